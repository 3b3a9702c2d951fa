/* The CoNLL-U parser and writer, and extraction from whatever trees a user may bring. */
#include "extract/reader.h"
#include "fuzz.h"
#include "text/conllu.h"

static void extract(const char *conllu)
{
    static PskReader *reader;
    static PskReaderScratch *scratch;
    if (!reader) {
        reader = psk_reader_new(NULL);
        scratch = psk_reader_scratch_new(reader);
    }
    PskArticle article = {"1", 0, "", "", "The ferry is in the harbour", "", "en", (char *)conllu};
    PskArticle *articles[] = {&article};
    g_autoptr(PskDayContext) context = psk_day_context_new(articles, 1);
    g_autoptr(PskArena) arena = psk_arena_new();
    PskReading reading;
    psk_reader_read(reader, scratch, context, articles, 1, arena, &reading);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GPtrArray) entries = psk_conllu_parse((const char *)data, (gssize)size, 1, NULL);
    g_autoptr(GString) written = g_string_new(NULL);
    gboolean has_trees = entries && entries->len > 0;
    for (guint i = 0; entries && i < entries->len; i++) {
        const PskConlluSentence *entry = entries->pdata[i];
        psk_conllu_append(written, entry->sentence, entry->comments);
        has_trees &= entry->has_tree;
    }
    g_autofree char *text = g_strndup((const char *)data, size);
    if (has_trees && g_utf8_validate(text, -1, NULL))
        extract(text);
    return 0;
}
