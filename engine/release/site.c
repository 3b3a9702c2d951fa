#include "release/site.h"

enum { PAIRS_SHOWN = 200 };

gboolean psk_site_write(const PskRelease *release, const PskTask *task, GError **error)
{
    g_autoptr(GString) page = g_string_new(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
        "<title>Paraphrases from the news</title>\n<h1>Paraphrases from the news</h1>\n"
        "<p><a href=\"paraphrases.tsv\">All pairs</a></p>\n<ol>\n");
    for (guint i = 0; i < MIN(psk_ranking_get_length(release->pairs), PAIRS_SHOWN); i++) {
        const PskPairRow *pair = psk_ranking_get_row(release->pairs, i);
        g_autofree char *item =
            g_markup_printf_escaped("<li>%s = %s</li>\n", pair->templates[0], pair->templates[1]);
        g_string_append(page, item);
    }
    g_string_append(page, "</ol>\n</html>\n");
    return psk_folder_write(release->folder, "index.html", page->str, -1, error);
}
