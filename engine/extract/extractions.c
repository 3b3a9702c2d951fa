#include "extract/extractions.h"

/* These bound the work on a sentence that is one long list. */
enum { MOST_BINARY_VERBS = 64, MOST_OTHERS = 32 };

static const float least_confidence = 0.75F;
/* For the surest extraction with the subject of a main clause, which is what the sentence is about.
 */
static const float least_main_confidence = 0.5F;
static const float least_headline_confidence = 0.4F;
static const float least_other_confidence = 0.7F; /* for one slot, or an event noun */

/* The second argument of a one-slot predicate. */
static const PskNominal absent = {.certainty = 1};

typedef struct {
    PskProposition proposition;
    PskCues cues;
    PskCertainty certainty;
    const PskNode *arguments[2];
    const PskNode *last;
} Extraction;

struct PskExtractions {
    const PskPredicateBuilder *builder;
    const PskConfidence *confidence;
    PskArena *arena;
    const PskSyntax *tree;
    GString *text;
    Extraction items[MOST_BINARY_VERBS + MOST_OTHERS];
    guint n_items;
    guint n_others;
};

PskExtractions *psk_extractions_new(const PskPredicateBuilder *builder,
                                    const PskConfidence *confidence)
{
    PskExtractions *found = g_new0(PskExtractions, 1);
    found->builder = builder;
    found->confidence = confidence;
    found->text = g_string_new(NULL);
    return found;
}

void psk_extractions_free(PskExtractions *found)
{
    g_string_free(found->text, TRUE);
    g_free(found);
}

void psk_extractions_start(PskExtractions *found, PskArena *arena, const PskSyntax *tree)
{
    found->arena = arena;
    found->tree = tree;
    found->n_items = found->n_others = 0;
}

static const char *keep_text(PskExtractions *found)
{
    return psk_arena_string(found->arena, found->text->str, (gssize)found->text->len);
}

/* Only these compete with each other. */
static gboolean is_binary_verb(const Extraction *item)
{
    return psk_predicate_is_binary_verb(item->proposition.predicate);
}

static gboolean overlap(PskSpan first, PskSpan second)
{
    return first.start < second.end && second.start < first.end;
}

/* Compares starts too, since a pattern sees only the "Bank" of "Bank of Ruritania". */
static gboolean is_same_argument(const Extraction *item, guint slot, const PskNominal *nominal)
{
    return item->arguments[slot] == nominal->head ||
           item->proposition.args[slot].core.start == nominal->argument.core.start;
}

static Extraction *find_equal(PskExtractions *found, const PskPredicate *predicate,
                              const PskNominal *first, const PskNominal *second)
{
    for (Extraction *item = found->items; item < found->items + found->n_items; item++)
        if (is_same_argument(item, 0, first) && is_same_argument(item, 1, second) &&
            item->proposition.predicate->id == predicate->id)
            return item;
    return NULL;
}

static float find_core_certainty(const PskNominal *nominal)
{
    float certainty = 1;
    for (const PskNode *word = nominal->first; word && word <= nominal->last; word++)
        if (word->head >= nominal->first && word->head <= nominal->last)
            certainty = MIN(certainty, word->certainty);
    return certainty;
}

/* Whether the noun phrase seems to go on after the core. */
static gboolean is_cut(const PskRelation *phrase, const PskNominal *nominal,
                       const PskNominal *other)
{
    if (nominal == &absent)
        return FALSE;
    const PskNode *next = nominal->last + 1;
    for (guint i = 0; i < phrase->n_words; i++)
        if (phrase->words[i].node && phrase->words[i].kind != PSK_RELATION_BE &&
            phrase->words[i].node >= next && psk_node_get_first(phrase->words[i].node) == next)
            return FALSE;
    return (next->upos == PSK_UPOS_NOUN || next->upos == PSK_UPOS_PROPN) &&
           !(next->classes & (PSK_WORD_DAY | PSK_WORD_TIME)) && next->dep != PSK_DEP_NSUBJ &&
           next->span.start != other->argument.whole.start;
}

static PskCues find_argument_cues(const PskNominal *first, const PskNominal *second)
{
    PskCues cues = first->argument.kind == PSK_ARGUMENT_NAME ? PSK_CUE_NAMED_SUBJECT : 0;
    if (first->argument.kind == PSK_ARGUMENT_TIME || second->argument.kind == PSK_ARGUMENT_TIME)
        cues |= PSK_CUE_TIME_ARGUMENT;
    return cues;
}

static void add_new(PskExtractions *found, const PskRelation *phrase, const PskPredicate *predicate,
                    const PskNominal *first, const PskNominal *second)
{
    Extraction *item = &found->items[found->n_items++];
    *item = (Extraction){
        .proposition = {.args = {first->argument, second->argument},
                        .predicate = predicate,
                        .tense = phrase->tense,
                        .flags = phrase->flags},
        .cues = phrase->cues | find_argument_cues(first, second),
        .certainty = {first->certainty * second->certainty, psk_relation_get_certainty(phrase),
                      MIN(find_core_certainty(first), find_core_certainty(second))},
        .arguments = {first->head, second->head},
        .last = second == &absent ? first->last : MAX(first->last, second->last),
    };
    PskProposition *proposition = &item->proposition;
    found->n_others += !is_binary_verb(item);
    item->cues |= second == &absent ? PSK_CUE_ONE_SLOT : 0;
    proposition->flags |=
        phrase->cues & PSK_CUE_PATTERN ? PSK_PROPOSITION_BY_PATTERN : PSK_PROPOSITION_BY_TREE;
    item->cues |=
        is_cut(phrase, first, second) || is_cut(phrase, second, first) ? PSK_CUE_CUT_ARGUMENT : 0;
    item->cues |= found->tree->hides_names ? PSK_CUE_TITLE_CASE : 0;
    item->cues |= phrase->flags & PSK_PROPOSITION_ADJUNCT ? PSK_CUE_ADJUNCT : 0;
    item->cues |= phrase->flags & PSK_PROPOSITION_PARTIAL ? PSK_CUE_PARTIAL : 0;
    const char *negations[] = {first->negation, second->negation};
    proposition->span = psk_relation_write_surface(phrase, negations, found->text);
    proposition->surface = keep_text(found);

    while (item->last->span.end < proposition->span.end)
        item->last++;
}

/* A core that was widened over bound words may have taken in a word of the phrase. */
static gboolean repeats_bound_word(const PskRelation *phrase, const PskNominal *nominal)
{
    for (guint i = 0; i < phrase->n_words; i++) {
        const PskNode *word = phrase->words[i].node;
        if (word && nominal->first && word >= nominal->first && word <= nominal->last &&
            (word->is_bound || word[1].is_bound))
            return TRUE;
    }
    return FALSE;
}

void psk_extractions_add(PskExtractions *found, const PskRelation *phrase, const PskNominal *first,
                         const PskNominal *second)
{
    PskRelation final = *phrase;
    gboolean has_room = second && !phrase->verb
                            ? found->n_items - found->n_others < MOST_BINARY_VERBS
                            : found->n_others < MOST_OTHERS;
    second = second ? second : &absent;
    /* "no bank's takeover" has no template. */
    if (phrase->verb && (first->negation || second->negation))
        return;
    psk_relation_negate_by(&final, first->negation ? first->negation : second->negation);
    if (final.is_overlong || overlap(first->argument.core, second->argument.core) ||
        repeats_bound_word(phrase, first) || repeats_bound_word(phrase, second))
        return;
    const PskPredicate *predicate =
        psk_relation_make_predicate(&final, found->builder, found->text, found->arena);
    Extraction *equal = find_equal(found, predicate, first, second);
    if (equal && equal->cues & PSK_CUE_TREE && final.cues & PSK_CUE_PATTERN) {
        equal->cues |= PSK_CUE_BOTH;
        equal->proposition.flags |= PSK_PROPOSITION_BY_PATTERN;
    } else if (!equal && has_room) {
        add_new(found, &final, predicate, first, second);
    }
}

static gboolean join_same_arguments(const Extraction *item, const Extraction *other)
{
    return (item->arguments[0] == other->arguments[0] &&
            item->arguments[1] == other->arguments[1]) ||
           (item->arguments[0] == other->arguments[1] && item->arguments[1] == other->arguments[0]);
}

static gboolean overrules(const Extraction *winner, const Extraction *loser)
{
    const PskProposition *won = &winner->proposition;
    const PskProposition *lost = &loser->proposition;
    if (!is_binary_verb(winner) || !is_binary_verb(loser))
        return FALSE;
    if ((winner->cues ^ loser->cues) & PSK_CUE_TREE)
        return winner->cues & PSK_CUE_TREE && won->confidence >= least_main_confidence &&
               (overlap(won->span, lost->span) || join_same_arguments(winner, loser));
    return join_same_arguments(winner, loser) &&
           (won->confidence > lost->confidence ||
            (won->confidence == lost->confidence && winner < loser));
}

/* Whether it could be the sentence's main extraction. In a headline a subordinate clause can. */
static gboolean may_be_main(const PskExtractions *found, const Extraction *item)
{
    return is_binary_verb(item) && item->cues & PSK_CUE_TREE && !(item->cues & PSK_CUE_GAPPED) &&
           (found->tree->is_headline || !(item->proposition.flags & PSK_PROPOSITION_SUBORDINATE));
}

/* A main clause goes before a subordinate one, and then the surer before the less sure. */
static gboolean ranks_before(const Extraction *item, const Extraction *other)
{
    gboolean is_main = !(item->proposition.flags & PSK_PROPOSITION_SUBORDINATE);
    gboolean is_other_main = !(other->proposition.flags & PSK_PROPOSITION_SUBORDINATE);
    if (is_main != is_other_main)
        return is_main && item->proposition.confidence >= least_main_confidence;
    return item->proposition.confidence > other->proposition.confidence;
}

static gboolean is_sure_enough(const PskExtractions *found, const Extraction *item)
{
    float confidence = item->proposition.confidence;
    if (confidence >= (is_binary_verb(item) ? least_confidence : least_other_confidence))
        return TRUE;
    for (const Extraction *other = found->items; other < found->items + found->n_items; other++)
        if (may_be_main(found, other) && ranks_before(other, item))
            return FALSE;
    gboolean is_main_headline =
        found->tree->is_headline && !(item->proposition.flags & PSK_PROPOSITION_SUBORDINATE);
    return may_be_main(found, item) &&
           confidence >= (is_main_headline ? least_headline_confidence : least_main_confidence);
}

void psk_extractions_finish(PskExtractions *found, const PskNode *limit, GArray *propositions)
{
    Extraction *end = found->items + found->n_items;
    for (Extraction *item = found->items; item < end; item++)
        item->proposition.confidence =
            psk_confidence_get(found->confidence, item->cues, item->certainty);
    for (Extraction *item = found->items; item < end; item++) {
        gboolean is_overruled = !is_sure_enough(found, item);
        for (const Extraction *other = found->items; other < end && !is_overruled; other++)
            is_overruled = overrules(other, item);
        item->proposition.flags |= is_overruled ? PSK_PROPOSITION_OVERRULED : 0;
        if (item->last < limit)
            g_array_append_val(propositions, item->proposition);
    }
}
