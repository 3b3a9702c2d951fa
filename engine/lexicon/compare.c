#include "lexicon/compare.h"

#include "extract/reader.h"
#include "lexicon/compare/model.h"

struct PskComparer {
    PskReader *reader;
    PskWordResources *words;
    PskParaphraseTable *table;
    PskOpposites *opposites;
    PskCompareModel model;
    PskCompareOptions options;
};

struct PskCompareScratch {
    PskReaderScratch *reader;
    PskWordReader *words;
};

PskComparer *psk_comparer_new(const PskLexicon *lexicon, PskCompareOptions options, GError **error)
{
    g_autoptr(PskComparer) comparer = g_new0(PskComparer, 1);
    comparer->options = options;
    if (!options.without_model && !psk_compare_model_load(&comparer->model, error))
        return NULL;
    comparer->reader = psk_reader_new(error);
    comparer->words = comparer->reader ? psk_word_resources_load(error) : NULL;
    comparer->opposites =
        comparer->words ? psk_opposites_new(comparer->words->thesaurus, error) : NULL;
    if (!comparer->opposites)
        return NULL;
    comparer->table = psk_paraphrase_table_new(lexicon, options.discount_own_story);
    return g_steal_pointer(&comparer);
}

void psk_comparer_free(PskComparer *comparer)
{
    g_clear_pointer(&comparer->table, psk_paraphrase_table_free);
    g_clear_pointer(&comparer->opposites, psk_opposites_free);
    g_clear_pointer(&comparer->words, psk_word_resources_free);
    g_clear_pointer(&comparer->reader, psk_reader_free);
    g_free(comparer);
}

PskCompareScratch *psk_compare_scratch_new(const PskComparer *comparer, GError **error)
{
    PskWordReader *words = psk_word_reader_new(comparer->words, error);
    if (!words)
        return NULL;
    PskCompareScratch *scratch = g_new(PskCompareScratch, 1);
    *scratch = (PskCompareScratch){psk_reader_scratch_new(comparer->reader), words};
    return scratch;
}

void psk_compare_scratch_free(PskCompareScratch *scratch)
{
    psk_reader_scratch_free(scratch->reader);
    psk_word_reader_free(scratch->words);
    g_free(scratch);
}

/* Its start, with each accent in one form. */
static const char *prepare_text(const char *text, PskArena *arena)
{
    if (!g_str_is_ascii(text)) {
        g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
        text = psk_arena_string(arena, composed ? composed : "", -1);
    }
    if (strlen(text) <= PSK_MOST_COMPARED_BYTES)
        return text;
    return psk_arena_string(arena, text,
                            g_utf8_find_prev_char(text, text + PSK_MOST_COMPARED_BYTES) - text);
}

void psk_comparer_compare(const PskComparer *comparer, PskCompareScratch *scratch,
                          const char *const *texts, guint n_pairs, PskArena *arena,
                          PskComparison *results)
{
    gsize n_texts = (gsize)2 * n_pairs;
    const char **starts = psk_arena_array(arena, const char *, n_texts);
    for (gsize i = 0; i < n_texts; i++)
        starts[i] = prepare_text(texts[i], arena);
    PskPassage *passages = psk_arena_array(arena, PskPassage, n_texts);
    psk_reader_read_lines(comparer->reader, scratch->reader, starts, n_texts, arena, passages);
    psk_word_reader_start_batch(scratch->words);
    const PskAligner aligner = {comparer->words, comparer->table, comparer->opposites,
                                !comparer->options.without_wordnet};
    g_autoptr(PskArena) work = psk_arena_new();
    for (gsize i = 0; i < n_pairs; i++) {
        PskAlignment alignment = {
            {psk_word_reader_read(scratch->words, &passages[2 * i], work),
             psk_word_reader_read(scratch->words, &passages[2 * i + 1], work)}};
        psk_align_words(&aligner, &alignment);
        psk_align_propositions(&aligner, &alignment, work);
        PskComparison *result = &results[i];
        *result = (PskComparison){.features = psk_compare_features_measure(&alignment),
                                  .texts = {passages[2 * i].text, passages[2 * i + 1].text}};
        result->same_event =
            psk_compare_model_predict(&comparer->model, PSK_QUESTION_SAME_EVENT, &result->features);
        result->entails =
            psk_compare_model_predict(&comparer->model, PSK_QUESTION_ENTAILS, &result->features);
        result->matches =
            psk_matches_list(&alignment, result->same_event, arena, &result->n_matches);
    }
}
