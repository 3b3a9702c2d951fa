/* CSV and TSV. The search for the header (rows.h) also settles the separator.
 *
 * Each row is first read strictly by RFC 4180. Headlines are full of quotation marks that their
 * writer did not escape, so a row that fails is read again from its first line alone, more loosely,
 * and kept if that gives the header's number of cells. One stray mark thus never swallows the rows
 * after it. */
#include "base/error.h"
#include "ingest/formats/formats.h"
#include "ingest/formats/rows.h"
#include "ingest/limits.h"

#include <csv.h>

enum { HEAD_BYTES = 256 * 1024, CELL_GROWTH = 16384, NEVER_IN_UTF8 = 0xff };

typedef enum { QUOTES_STRICT, QUOTES_LOOSE, QUOTES_AS_TEXT } Quoting;

typedef struct {
    PskSource *source;
    PskSink *sink;
    struct csv_parser parser;
    char separator;
    GPtrArray *cells; /* of the row last parsed */
    gboolean row_ended;
    PskRows *rows;
    guint64 line;
} Table;

static void add_cell(void *bytes, size_t length, void *data)
{
    Table *table = data;
    char *cell = g_malloc0(length + 1);
    /* Fixed-width exports pad with NUL. */
    for (gsize i = 0; i < length; i++)
        cell[i] = ((char *)bytes)[i] ? ((char *)bytes)[i] : ' ';
    /* One cell past the limit is enough for the row to be refused. */
    if (table->cells->len <= PSK_MOST_COLUMNS)
        g_ptr_array_add(table->cells, cell);
    else
        g_free(cell);
}

static void end_row(int ending, void *data)
{
    ((Table *)data)->row_ended = TRUE;
}

static void start_row(Table *table, Quoting quoting)
{
    csv_set_opts(&table->parser, 0);
    csv_fini(&table->parser, NULL, NULL, NULL);
    csv_set_opts(&table->parser, CSV_REPALL_NL | (quoting == QUOTES_STRICT ? CSV_STRICT : 0));
    csv_set_delim(&table->parser, table->separator);
    csv_set_quote(&table->parser, quoting == QUOTES_AS_TEXT ? NEVER_IN_UTF8 : '"');
    g_ptr_array_set_size(table->cells, 0);
    table->row_ended = FALSE;
}

/* Parses a line without its ending, which then ends the row unless a quoted cell is open. */
static gboolean parse_line(Table *table, const char *line, gsize length)
{
    return csv_parse(&table->parser, line, length, add_cell, end_row, table) == length &&
           csv_parse(&table->parser, "\n", 1, add_cell, end_row, table) == 1;
}

static gboolean parse_alone(Table *table, Quoting quoting, const char *line, gsize length)
{
    start_row(table, quoting);
    return parse_line(table, line, length) && table->row_ended;
}

/* The line that starts `offset` bytes into the source. `next` is where the one after it starts,
 * and equals `offset` at the end. A line ends in LF, CRLF or CR. */
static const char *peek_line(Table *table, gsize offset, gsize *length, gsize *next, GError **error)
{
    for (gsize end = offset;;) {
        gsize wanted = end + 2, available;
        const char *text = psk_source_peek(table->source, wanted, &available, error);
        if (!text)
            return NULL;
        while (end < available && text[end] != '\n' && text[end] != '\r')
            end += MAX(strcspn(text + end, "\r\n"), 1);
        if (end - offset > PSK_MOST_RECORD_BYTES) {
            psk_fail(error, PSK_ERROR_INPUT,
                     "%s:%" G_GUINT64_FORMAT ": the row is longer than the limit of %d MB",
                     psk_source_get_name(table->source), table->line,
                     PSK_MOST_RECORD_BYTES / PSK_MEGABYTE);
            return NULL;
        }
        if (end + 2 <= available || available < wanted) {
            *length = end - offset;
            *next = end + (end < available) + g_str_has_prefix(text + end, "\r\n");
            return text + offset;
        }
    }
}

static gboolean add_row(Table *table, GError **error)
{
    return psk_rows_add(table->rows, table->line, (char **)table->cells->pdata, table->cells->len,
                        error);
}

/* Each line is offered as the header under each separator. */
static gboolean read_header(Table *table, GError **error)
{
    for (; psk_rows_count_columns(table->rows) == 0; table->line++) {
        gsize length, next;
        const char *line = peek_line(table, 0, &length, &next, error);
        if (!line)
            return FALSE;
        if (next == 0 || table->line > PSK_MOST_LINES_ABOVE_HEADER)
            return psk_rows_finish(table->rows, error);
        psk_source_skip(table->source, next);
        for (const char *separator = "\t,;|";
             *separator && length < HEAD_BYTES && psk_rows_count_columns(table->rows) == 0;
             separator++) {
            table->separator = *separator;
            if (parse_alone(table, QUOTES_LOOSE, line, length) && !add_row(table, error))
                return FALSE;
        }
    }
    return TRUE;
}

/* Empty cells may follow the header's last. */
static gboolean fits_header(const Table *table)
{
    guint n_columns = psk_rows_count_columns(table->rows);
    for (guint i = n_columns; i < table->cells->len; i++) {
        if (*(char *)table->cells->pdata[i] != '\0')
            return FALSE;
    }
    return table->cells->len >= n_columns;
}

/* Sets `size` and `n_lines` to what the row takes up; `size` stays 0 if no row can be read so. */
static gboolean parse_strictly(Table *table, gsize *size, guint *n_lines, GError **error)
{
    start_row(table, QUOTES_STRICT);
    gsize offset = 0, length, next;
    for (guint lines = 1; offset <= PSK_MOST_RECORD_BYTES; lines++, offset = next) {
        const char *line = peek_line(table, offset, &length, &next, error);
        if (!line)
            return FALSE;
        if (next == offset || !parse_line(table, line, length))
            break;
        if (table->row_ended) {
            *size = next;
            *n_lines = lines;
            break;
        }
    }
    return TRUE;
}

static gboolean parse_loosely(Table *table, const char *line, gsize length)
{
    guint quotes = 0;
    for (gsize i = 0; i < length; i++)
        quotes += line[i] == '"';
    gboolean has_tabs = table->separator == '\t';
    if (!has_tabs && parse_alone(table, QUOTES_LOOSE, line, length) && fits_header(table))
        return TRUE;
    return (has_tabs || quotes % 2 == 0) && parse_alone(table, QUOTES_AS_TEXT, line, length) &&
           fits_header(table);
}

static gboolean read_rows(Table *table, GError **error)
{
    for (;;) {
        gsize size = 0, length;
        guint n_lines = 1;
        if (!parse_strictly(table, &size, &n_lines, error))
            return FALSE;
        gboolean is_row = size > 0;
        if (!is_row) {
            const char *line = peek_line(table, 0, &length, &size, error);
            if (!line || size == 0)
                return line != NULL;
            is_row = parse_loosely(table, line, length);
            if (!is_row)
                psk_sink_skip(table->sink, table->line, "its quotation marks do not pair up");
        }
        if (is_row && !add_row(table, error))
            return FALSE;
        psk_source_skip(table->source, size);
        table->line += n_lines;
    }
}

gboolean psk_read_table(PskSource *source, PskSink *sink, GError **error)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(PskRows) rows = psk_rows_new(sink, "table");
    Table table = {source, sink, .cells = cells, .rows = rows, .line = 1};
    csv_init(&table.parser, 0);
    csv_set_blk_size(&table.parser, CELL_GROWTH);
    gboolean done = read_header(&table, error) && read_rows(&table, error);
    csv_free(&table.parser);
    return done;
}
