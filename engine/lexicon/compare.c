#include "lexicon/compare.h"

#include "extract/reader.h"
#include "lexicon/compare/model.h"

static const double LEAST_CONFIDENCE = 0.2;
static const double LEAST_SAME_EVENT = 0.5; /* for a match that rests on the arguments alone */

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

static void add_match(PskComparison *result, PskPredicateMatch match)
{
    if (match.confidence < LEAST_CONFIDENCE)
        return;
    guint place = 0;
    for (; place < result->n_matches; place++)
        if (g_str_equal(result->matches[place].templates[0], match.templates[0]) &&
            g_str_equal(result->matches[place].templates[1], match.templates[1]))
            break;
    if (place < result->n_matches && result->matches[place].confidence >= match.confidence)
        return;
    result->n_matches += place == result->n_matches;
    for (; place > 0 && result->matches[place - 1].confidence < match.confidence; place--)
        result->matches[place] = result->matches[place - 1];
    result->matches[place] = match;
}

/* Two predicates that share their arguments in reports of one event are often a paraphrase: that is
 * how pairs are mined. So they match even where nothing relates them, with less confidence. */
static void add_propositions(PskComparison *result, const PskPropositionLink *link, PskArena *arena)
{
    static const double BY_ARGUMENTS[] = {0, 0.4, 0.6}; /* by the number of slots that meet */
    double by_predicates = link->predicates.similarity * (1 + link->arguments) / 2;
    double by_arguments = result->same_event < LEAST_SAME_EVENT
                              ? 0
                              : result->same_event * link->arguments * BY_ARGUMENTS[link->n_slots];
    const char *second = psk_predicate_write(link->propositions[1]->predicate, link->map, arena);
    add_match(result, (PskPredicateMatch){{link->propositions[0]->predicate->template, second},
                                          1 - (1 - by_predicates) * (1 - by_arguments),
                                          link->predicates.source});
}

static const char *write_word(const PskWord *word, PskArena *arena)
{
    if (word->proposition)
        return word->proposition->predicate->template;
    const char *noun = word->type->lemmas[PSK_WORDNET_NOUN];
    return psk_arena_string(arena, noun ? noun : word->type->lemmas[PSK_WORDNET_VERB], -1);
}

static void list_matches(PskComparison *result, const PskAlignment *alignment, PskArena *arena)
{
    static const double WITHOUT_ARGUMENTS = 0.7;
    const PskText *first = &alignment->texts[0];
    result->matches =
        psk_arena_array(arena, PskPredicateMatch, alignment->n_links + first->n_words);
    for (guint i = 0; i < alignment->n_links; i++)
        add_propositions(result, &alignment->links[i], arena);
    for (const PskWord *word = first->words; word < first->words + first->n_words; word++) {
        const PskWord *partner = word->partner;
        if (!partner || word->is_in_link || word->is_denied || partner->is_denied ||
            !(word->proposition || partner->proposition || word->source == PSK_ALIGNED_BY_LEXICON))
            continue;
        add_match(result, (PskPredicateMatch){{write_word(word, arena), write_word(partner, arena)},
                                              WITHOUT_ARGUMENTS * word->similarity,
                                              word->source});
    }
}

static const char *take_start(const char *text, PskArena *arena)
{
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
        starts[i] = take_start(texts[i], arena);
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
        *result = (PskComparison){.features = psk_compare_features_measure(&alignment)};
        result->same_event =
            psk_compare_model_predict(&comparer->model, PSK_QUESTION_SAME_EVENT, &result->features);
        result->entails =
            psk_compare_model_predict(&comparer->model, PSK_QUESTION_ENTAILS, &result->features);
        list_matches(result, &alignment, arena);
    }
}
