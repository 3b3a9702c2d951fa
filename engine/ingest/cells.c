#include "ingest/cells.h"

/* Only a cell whose inner quotes are all doubled was quoted: `"No" means "no"` stays. */
static char *unquote(char *cell)
{
    gsize length = strlen(cell);
    if (length < 2 || cell[0] != '"' || cell[length - 1] != '"')
        return cell;
    const char *last = cell + length - 1;
    for (const char *at = cell + 1; at < last; at++)
        if (*at == '"' && (++at == last || *at != '"'))
            return cell;
    char *end = cell;
    for (const char *at = cell + 1; at < last; at += *at == '"' ? 2 : 1)
        *end++ = *at;
    *end = '\0';
    return g_strstrip(cell);
}

char **psk_line_split_cells(char *line, PskArena *arena, guint *n_cells)
{
    *n_cells = 1;
    for (const char *at = line; *at; at++)
        *n_cells += *at == '\t';
    char **cells = psk_arena_array(arena, char *, *n_cells);
    for (guint i = 0; i < *n_cells; i++) {
        char *cell = strsep(&line, "\t");
        cells[i] = unquote(g_strstrip(cell));
    }
    return cells;
}
