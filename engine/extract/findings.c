#include "extract/findings.h"

/* Bounds the work on a sentence that is one long list. */
enum { MOST_FINDINGS = 64 };

static const float least_confidence = 0.75F;
/* For the surest finding with the subject of a main clause, which is what the sentence is about. */
static const float least_main_confidence = 0.5F;
static const float least_headline_confidence = 0.4F;

typedef struct {
    PskProposition proposition;
    PskCues cues;
    PskCertainty certainty;
    const PskNode *arguments[2];
    const PskNode *last;
} Finding;

struct PskFindings {
    const PskConfidence *confidence;
    PskArena *arena;
    const PskSyntax *tree;
    GString *text;
    Finding items[MOST_FINDINGS];
    guint n_items;
};

PskFindings *psk_findings_new(const PskConfidence *confidence)
{
    PskFindings *findings = g_new0(PskFindings, 1);
    findings->confidence = confidence;
    findings->text = g_string_new(NULL);
    return findings;
}

void psk_findings_free(PskFindings *findings)
{
    g_string_free(findings->text, TRUE);
    g_free(findings);
}

void psk_findings_start(PskFindings *findings, PskArena *arena, const PskSyntax *tree)
{
    findings->arena = arena;
    findings->tree = tree;
    findings->n_items = 0;
}

static const char *keep_text(PskFindings *findings)
{
    return psk_arena_string(findings->arena, findings->text->str, (gssize)findings->text->len);
}

static gboolean overlap(PskSpan first, PskSpan second)
{
    return first.start < second.end && second.start < first.end;
}

/* A pattern sees only the "Bank" of "Bank of Ruritania". */
static gboolean is_same_argument(const Finding *item, guint slot, const PskNominal *nominal)
{
    return item->arguments[slot] == nominal->head ||
           item->proposition.args[slot].core.start == nominal->argument.core.start;
}

static Finding *find_equal(PskFindings *findings, const PskNominal *first, const PskNominal *second)
{
    for (Finding *item = findings->items; item < findings->items + findings->n_items; item++)
        if (is_same_argument(item, 0, first) && is_same_argument(item, 1, second) &&
            strcmp(item->proposition.template, findings->text->str) == 0)
            return item;
    return NULL;
}

static float find_core_certainty(const PskNominal *nominal)
{
    float certainty = 1;
    for (const PskNode *word = nominal->first; word <= nominal->last; word++)
        if (word->head >= nominal->first && word->head <= nominal->last)
            certainty = MIN(certainty, word->certainty);
    return certainty;
}

/* Whether the noun phrase seems to go on after the core. */
static gboolean is_cut(const PskWording *phrase, const PskNominal *nominal, const PskNominal *other)
{
    const PskNode *next = nominal->last + 1;
    for (guint i = 0; i < phrase->n_words; i++)
        if (phrase->words[i].node && phrase->words[i].kind != PSK_WORDING_BE &&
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

static void add_new(PskFindings *findings, const PskWording *phrase, const PskNominal *first,
                    const PskNominal *second)
{
    Finding *item = &findings->items[findings->n_items++];
    *item = (Finding){
        .proposition = {.args = {first->argument, second->argument},
                        .template = keep_text(findings),
                        .tense = phrase->tense,
                        .flags = phrase->flags},
        .cues = phrase->cues | find_argument_cues(first, second),
        .certainty = {first->certainty * second->certainty, psk_wording_get_certainty(phrase),
                      MIN(find_core_certainty(first), find_core_certainty(second))},
        .arguments = {first->head, second->head},
        .last = MAX(first->last, second->last),
    };
    PskProposition *proposition = &item->proposition;
    proposition->flags |=
        phrase->cues & PSK_CUE_TREE ? PSK_PROPOSITION_BY_TREE : PSK_PROPOSITION_BY_PATTERN;
    item->cues |=
        is_cut(phrase, first, second) || is_cut(phrase, second, first) ? PSK_CUE_CUT_ARGUMENT : 0;
    item->cues |= findings->tree->hides_names ? PSK_CUE_TITLE_CASE : 0;
    item->cues |= phrase->flags & PSK_PROPOSITION_ADJUNCT ? PSK_CUE_ADJUNCT : 0;
    item->cues |= phrase->flags & PSK_PROPOSITION_PARTIAL ? PSK_CUE_PARTIAL : 0;
    const char *negations[] = {first->negation, second->negation};
    proposition->predicate = psk_wording_write_surface(phrase, negations, findings->text);
    proposition->surface = keep_text(findings);
    psk_wording_write_head(phrase, findings->text);
    proposition->head = keep_text(findings);
    while (item->last->span.end < proposition->predicate.end)
        item->last++;
}

/* A core that was widened over bound words may have taken in a word of the phrase. */
static gboolean repeats_bound_word(const PskWording *phrase, const PskNominal *nominal)
{
    for (guint i = 0; i < phrase->n_words; i++) {
        const PskNode *word = phrase->words[i].node;
        if (word && word >= nominal->first && word <= nominal->last &&
            (word->is_bound || word[1].is_bound))
            return TRUE;
    }
    return FALSE;
}

void psk_findings_add(PskFindings *findings, const PskWording *phrase, const PskNominal *first,
                      const PskNominal *second)
{
    PskWording final = *phrase;
    psk_wording_negate_by(&final, first->negation ? first->negation : second->negation);
    if (final.is_overlong || overlap(first->argument.core, second->argument.core) ||
        repeats_bound_word(phrase, first) || repeats_bound_word(phrase, second))
        return;
    psk_wording_write_template(&final, findings->text);
    Finding *equal = find_equal(findings, first, second);
    if (equal && equal->cues & PSK_CUE_TREE && final.cues & PSK_CUE_PATTERN) {
        equal->cues |= PSK_CUE_BOTH;
        equal->proposition.flags |= PSK_PROPOSITION_BY_PATTERN;
    } else if (!equal && findings->n_items < MOST_FINDINGS) {
        add_new(findings, &final, first, second);
    }
}

static gboolean join_same_arguments(const Finding *item, const Finding *other)
{
    return (item->arguments[0] == other->arguments[0] &&
            item->arguments[1] == other->arguments[1]) ||
           (item->arguments[0] == other->arguments[1] && item->arguments[1] == other->arguments[0]);
}

static gboolean overrules(const Finding *winner, const Finding *loser)
{
    const PskProposition *won = &winner->proposition;
    const PskProposition *lost = &loser->proposition;
    if ((winner->cues ^ loser->cues) & PSK_CUE_TREE)
        return winner->cues & PSK_CUE_TREE && won->confidence >= least_main_confidence &&
               (overlap(won->predicate, lost->predicate) || join_same_arguments(winner, loser));
    return join_same_arguments(winner, loser) &&
           (won->confidence > lost->confidence ||
            (won->confidence == lost->confidence && winner < loser));
}

/* Whether it could stand for its sentence. A headline may say all in a subordinate clause. */
static gboolean may_lead(const PskFindings *findings, const Finding *item)
{
    return item->cues & PSK_CUE_TREE && !(item->cues & PSK_CUE_GAPPED) &&
           (findings->tree->is_headline ||
            !(item->proposition.flags & PSK_PROPOSITION_SUBORDINATE));
}

/* A main clause goes before a subordinate one, and then the surer before the less sure. */
static gboolean leads_before(const Finding *item, const Finding *other)
{
    gboolean is_main = !(item->proposition.flags & PSK_PROPOSITION_SUBORDINATE);
    gboolean is_other_main = !(other->proposition.flags & PSK_PROPOSITION_SUBORDINATE);
    if (is_main != is_other_main)
        return is_main && item->proposition.confidence >= least_main_confidence;
    return item->proposition.confidence > other->proposition.confidence;
}

static gboolean is_sure_enough(const PskFindings *findings, const Finding *item)
{
    float confidence = item->proposition.confidence;
    if (confidence >= least_confidence)
        return TRUE;
    for (const Finding *other = findings->items; other < findings->items + findings->n_items;
         other++)
        if (may_lead(findings, other) && leads_before(other, item))
            return FALSE;
    gboolean is_main_headline =
        findings->tree->is_headline && !(item->proposition.flags & PSK_PROPOSITION_SUBORDINATE);
    return may_lead(findings, item) &&
           confidence >= (is_main_headline ? least_headline_confidence : least_main_confidence);
}

void psk_findings_finish(PskFindings *findings, const PskNode *limit, GArray *propositions)
{
    Finding *end = findings->items + findings->n_items;
    for (Finding *item = findings->items; item < end; item++)
        item->proposition.confidence =
            psk_confidence_get(findings->confidence, item->cues, item->certainty);
    for (Finding *item = findings->items; item < end; item++) {
        gboolean is_overruled = !is_sure_enough(findings, item);
        for (const Finding *other = findings->items; other < end && !is_overruled; other++)
            is_overruled = overrules(other, item);
        item->proposition.flags |= is_overruled ? PSK_PROPOSITION_OVERRULED : 0;
        if (item->last < limit)
            g_array_append_val(propositions, item->proposition);
    }
}
