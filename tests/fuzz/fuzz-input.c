/* Every format that `import` reads, since one entry point tells them apart: JSON, posts, tables,
 * feeds, pages, web archives, exports, CoNLL-U and archives, with their dates, markup and outlets.
 */
#include "fuzz.h"
#include "ingest/input.h"

static gboolean check_article(PskArticle *taken, gpointer data, GError **error)
{
    g_autoptr(PskArticle) article = taken;
    const char *strings[] = {article->id,   article->outlet,   article->url,   article->title,
                             article->text, article->language, article->conllu};
    for (guint i = 0; i < G_N_ELEMENTS(strings); i++)
        g_assert_true(g_utf8_validate(strings[i], -1, NULL));
    g_assert_true(*article->id && (*article->title || *article->text));
    g_assert_cmpstr(psk_time_format(article->published).text, !=, "");
    return TRUE;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static PskSink *sink;
    if (!sink)
        sink = psk_sink_new(NULL, NULL, check_article, NULL, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(PskSource) source = psk_source_open_bytes("in", bytes, &error);
    gboolean was_read = source && psk_input_read_source(source, sink, &error);
    g_assert_true(was_read == (error == NULL));
    return 0;
}
