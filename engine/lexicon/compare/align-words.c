/* A word that the other text has too is aligned with itself. Each of the rest takes the most
 * similar of the other text's rest: by spelling, by the lexicon or by WordNet. */
#include "event/match.h"
#include "lexicon/compare/alignment.h"

enum { MOST_KEYS = PSK_N_LEMMAS + 1, SHORTEST_STEM = 5, MOST_SENSES = 12 };
/* A pointer that the thesaurus has no use for. */
#define PERTAINYM ((PskWordNetRelation)'\\')
static const float SAME_STEM = 0.85F;
static const float SHORTER_NAME = 0.8F;
/* What WordNet's relations are worth between two commonest senses. */
static const float SYNONYM = 0.8F;
static const float HYPERNYM = 0.6F;
static const float ENTAILMENT = 0.45F;
static const float SISTER = 0.2F;

/* A content word that the other text lacks. */
typedef struct {
    PskWord *word;
    guint64 keys[MOST_KEYS]; /* those that the lexicon knows */
    guint n_keys;
} Leftover;

void psk_word_align(PskWord *word, guint side, const PskWord *partner, PskLikeness likeness)
{
    word->implied = MAX(word->implied, likeness.implies[!side]);
    if (likeness.similarity <= word->similarity)
        return;
    word->similarity = likeness.similarity;
    word->source = likeness.source;
    word->partner = partner;
}

static gboolean are_identical(const PskWord *first, const PskWord *second)
{
    if (first->amount.value != 0 && second->amount.value != 0)
        return psk_amounts_agree(first->amount, second->amount);
    const guint64 *a = first->type->keys, *b = second->type->keys;
    return first->type->term == second->type->term ||
           (first->type->is_stop_word == second->type->is_stop_word &&
            ((a[0] && (a[0] == b[0] || a[0] == b[1])) || (a[1] && (a[1] == b[0] || a[1] == b[1]))));
}

/* Of repeated words, the one that continues the run of the word before is preferred. */
static void align_identical(PskText *text, guint side, const PskText *other)
{
    for (PskWord *word = text->words; word < text->words + text->n_words; word++) {
        for (const PskWord *partner = other->words; partner < other->words + other->n_words;
             partner++) {
            if (!are_identical(word, partner))
                continue;
            word->is_identical = TRUE;
            psk_word_align(word, side, partner, psk_likeness_make(1, PSK_ALIGNED_BY_WORD));
            if (word > text->words && partner > other->words && word[-1].partner == partner - 1)
                word->partner = partner;
        }
    }
}

/* "WHO" and "World Health Organization"; "Halden" and "Ada Halden". */
static void align_names(const PskAligner *aligner, PskText *text, guint side, const PskText *other)
{
    const PskMatcher matcher = {aligner->resources->aliases, .by_entity = TRUE};
    for (const PskTextUnit *name = text->names; name < text->names + text->n_names; name++) {
        PskMatch best = PSK_MATCH_NONE;
        for (guint i = 0; i < other->n_names && name->entities->name.n_terms > 0; i++)
            if (other->names[i].entities->name.n_terms > 0)
                best = MAX(best,
                           psk_matcher_match(&matcher, name->entities, other->names[i].entities));
        PskLikeness likeness =
            psk_likeness_make(best == PSK_MATCH_SAME ? 1 : SHORTER_NAME, PSK_ALIGNED_BY_WORD);
        for (guint i = 0; i < text->n_words && best >= PSK_MATCH_SHORTER; i++)
            if (psk_word_is_in(&text->words[i], name->span))
                psk_word_align(&text->words[i], side, NULL, likeness);
    }
}

/* One stem with short endings, or long words one letter apart: "Mohamed" and "Mohammed". */
static gboolean are_spelled_alike(const char *first, const char *second)
{
    gsize shared = 0;
    while (first[shared] && first[shared] == second[shared])
        shared++;
    if (shared == 0)
        return FALSE;
    const char *a = first + shared, *b = second + shared;
    gsize shorter = MIN(strlen(a), strlen(b)), longer = MAX(strlen(a), strlen(b));
    if (shared >= SHORTEST_STEM && shorter <= shared / 3 && longer <= shared - 1)
        return TRUE;
    return shared + shorter > SHORTEST_STEM && shorter > 0 &&
           (g_str_equal(a + 1, b + 1) || g_str_equal(a + 1, b) || g_str_equal(a, b + 1));
}

static void look_up_senses(const PskWordResources *resources, PskWordType *type)
{
    if (type->has_senses || !type->is_known)
        return;
    type->has_senses = TRUE;
    for (int i = 0; i < PSK_N_LEMMAS; i++)
        if (type->lemmas[i])
            type->senses[i] =
                psk_thesaurus_look_up(resources->thesaurus, type->lemmas[i], i == PSK_WORDNET_VERB);
}

/* "China" and "Chinese". */
static gboolean pertain(const PskWordNet *wordnet, PskWordType *first, PskWordType *second)
{
    PskWordType *const types[] = {first, second};
    for (int i = 0; i < 2; i++) {
        PskWordType *type = types[i];
        if (type->has_pertainym)
            continue;
        type->has_pertainym = TRUE;
        PskSynset adjective;
        psk_wordnet_find_synsets(wordnet, PSK_WORDNET_NOUN, type->form, &type->noun, 1);
        if (psk_wordnet_find_synsets(wordnet, PSK_WORDNET_ADJECTIVE, type->form, &adjective, 1))
            psk_wordnet_follow(wordnet, adjective, PERTAINYM, &type->pertainym, 1);
    }
    return (first->noun && first->noun == second->pertainym) ||
           (second->noun && second->noun == first->pertainym);
}

/* Whether a sense of the first word points to one of the second. */
static gboolean points_to(const PskWordNet *wordnet, const PskWordType *first,
                          const PskWordType *second, PskWordNetClass class,
                          PskWordNetRelation relation)
{
    PskSynset from[MOST_SENSES], to[MOST_SENSES], targets[MOST_SENSES];
    guint n_from =
        psk_wordnet_find_synsets(wordnet, class, first->lemmas[class], from, MOST_SENSES);
    guint n_to = psk_wordnet_find_synsets(wordnet, class, second->lemmas[class], to, MOST_SENSES);
    for (guint i = 0; i < n_from; i++)
        for (guint n = psk_wordnet_follow(wordnet, from[i], relation, targets, MOST_SENSES);
             n-- > 0;)
            for (guint j = 0; j < n_to; j++)
                if (targets[n] == to[j])
                    return TRUE;
    return FALSE;
}

/* The thesaurus tells how close two words are, and WordNet itself which implies which. */
static PskLikeness direct(const PskWordNet *wordnet, const PskWordType *first,
                          const PskWordType *second, PskWordNetClass class,
                          PskWordNetRelation relation, float degree)
{
    return (PskLikeness){degree,
                         {points_to(wordnet, first, second, class, relation) ? degree : 0,
                          points_to(wordnet, second, first, class, relation) ? degree : 0},
                         PSK_ALIGNED_BY_WORDNET};
}

/* Returns how far they are opposites. */
static float relate_in_wordnet(const PskWordResources *resources, PskWordType *first,
                               PskWordType *second, PskLikeness *likeness)
{
    look_up_senses(resources, first);
    look_up_senses(resources, second);
    PskRelatedness across = {0};
    float antonyms = 0;
    for (int i = 0; i < PSK_N_LEMMAS; i++) {
        PskRelatedness within = {0};
        psk_relatedness_raise(&within, first->senses[i], second->senses[i], 1);
        psk_relatedness_raise(&across, first->senses[i], second->senses[!i], 1);
        antonyms = MAX(antonyms, within.antonyms);
        psk_likeness_raise(likeness, psk_likeness_make(within.synonyms, PSK_ALIGNED_BY_WORDNET),
                           SYNONYM);
        psk_likeness_raise(likeness, (PskLikeness){within.sisters, {0}, PSK_ALIGNED_BY_WORDNET},
                           SISTER);
        if (within.hypernym > 0)
            psk_likeness_raise(
                likeness,
                direct(resources->wordnet, first, second, i, PSK_WORDNET_HYPERNYM, within.hypernym),
                HYPERNYM);
        if (within.cause > 0)
            psk_likeness_raise(
                likeness,
                direct(resources->wordnet, first, second, i, PSK_WORDNET_ENTAILMENT, within.cause),
                ENTAILMENT);
        across.derived = MAX(across.derived, within.derived);
    }
    psk_likeness_raise(likeness, psk_likeness_make(across.derived, PSK_ALIGNED_BY_WORDNET),
                       SYNONYM);
    return antonyms;
}

static void align_leftovers(const PskAligner *aligner, PskAlignment *alignment,
                            const Leftover *first, const Leftover *second)
{
    PskWord *a = first->word, *b = second->word;
    PskLikeness likeness = {0};
    /* Two words of the dictionary that differ in a letter are two words: "affect" and "effect". */
    if (are_spelled_alike(a->type->form, b->type->form) &&
        (!a->type->is_known || !b->type->is_known ||
         strncmp(a->type->form, b->type->form, SHORTEST_STEM) == 0))
        likeness = psk_likeness_make(SAME_STEM, PSK_ALIGNED_BY_ROOT);
    for (guint i = 0; i < first->n_keys; i++)
        for (guint j = 0; j < second->n_keys; j++)
            psk_likeness_raise(
                &likeness,
                psk_paraphrase_table_relate_words(aligner->table, first->keys[i], second->keys[j]),
                1);
    gboolean in_wordnet = aligner->with_wordnet && a->type->is_known && b->type->is_known;
    /* As nouns, "France" and "Spain" are sisters, and "Turkey" is a bird. */
    if (in_wordnet && (a->is_name || b->is_name)) {
        if (pertain(aligner->resources->wordnet, a->type, b->type))
            likeness = psk_likeness_make(SAME_STEM, PSK_ALIGNED_BY_ROOT);
    } else if (in_wordnet) {
        float antonyms = relate_in_wordnet(aligner->resources, a->phrasal ? a->phrasal : a->type,
                                           b->phrasal ? b->phrasal : b->type, &likeness);
        if (antonyms > likeness.similarity) {
            alignment->antonyms = MAX(alignment->antonyms, antonyms);
            return;
        }
    }
    psk_word_align(a, 0, b, likeness);
    psk_word_align(b, 1, a, likeness);
}

static guint list_leftovers(const PskAligner *aligner, const PskText *text, Leftover *leftovers)
{
    guint n = 0;
    for (guint i = 0; i < text->n_words; i++) {
        PskWord *word = &text->words[i];
        if (word->weight == 0 || word->similarity > 0 || word->amount.value != 0 ||
            word->type->cues & (word->phrasal ? PSK_CUE_DATE : PSK_CUE_DATE | PSK_CUE_VAGUE))
            continue;
        const guint64 *keys = word->type->keys;
        guint64 next = i + 1 < text->n_words ? psk_hash_string(word[1].type->form) : 0;
        const guint64 candidates[MOST_KEYS] = {keys[0] == keys[1] ? 0 : keys[0], keys[1],
                                               psk_hash_join(keys[PSK_WORDNET_VERB], next)};
        Leftover *leftover = &leftovers[n++];
        *leftover = (Leftover){word};
        for (guint j = 0; j < MOST_KEYS && !word->is_name; j++)
            if (candidates[j] && psk_paraphrase_table_knows(aligner->table, candidates[j]))
                leftover->keys[leftover->n_keys++] = candidates[j];
    }
    return n;
}

void psk_align_words(const PskAligner *aligner, PskAlignment *alignment)
{
    PskText *texts = alignment->texts;
    for (guint side = 0; side < 2; side++) {
        align_identical(&texts[side], side, &texts[!side]);
        align_names(aligner, &texts[side], side, &texts[!side]);
    }
    g_autofree Leftover *leftovers = g_new(Leftover, texts[0].n_words + texts[1].n_words + 1);
    guint n_first = list_leftovers(aligner, &texts[0], leftovers);
    guint n = n_first + list_leftovers(aligner, &texts[1], leftovers + n_first);
    for (guint i = 0; i < n_first; i++)
        for (guint j = n_first; j < n; j++)
            align_leftovers(aligner, alignment, &leftovers[i], &leftovers[j]);
}
