#include "ingest/lines.h"

#include "ingest/source.h"

gboolean psk_for_each_line(const char *path, PskLineFunc visit, gpointer user_data, GError **error)
{
    g_autoptr(PskSource) source = psk_source_open(path, error);
    if (!source)
        return FALSE;
    GError *failure = NULL;
    guint64 number = 0;
    for (char *rest; (rest = psk_source_read_line(source, NULL, &failure));)
        for (char *line; (line = strsep(&rest, "\r"));) {
            number++;
            if (line[strspn(line, " \t")] && !visit(line, user_data, error)) {
                g_prefix_error(error, "%s, line %" G_GUINT64_FORMAT ": ",
                               psk_source_get_name(source), number);
                return FALSE;
            }
        }
    if (failure)
        g_propagate_error(error, failure);
    return !failure;
}

char *psk_line_dup_plain(const char *line)
{
    g_autofree char *valid = g_utf8_make_valid(line, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    return g_strdelimit(g_ascii_strdown(plain, -1), "\"", ' ');
}
