#include "extract/findings.h"

/* Bounds the work on a sentence that is one long list. */
enum { MOST_FINDINGS = 64 };

static const float least_confidence = 0.6F;
/* Where capitals say nothing, the parser is less often right than it is sure. */
static const float least_title_case_confidence = 0.75F;
/* For the surest finding with the subject of a main clause, which is what the sentence is about. */
static const float least_main_confidence = 0.5F;

typedef struct {
    PskProposition proposition;
    PskCues cues;
    float certainty;
    const PskNode *arguments[2];
    const PskNode *last;
} Finding;

struct PskFindings {
    const PskConfidence *confidence;
    PskArena *arena;
    gboolean is_title_case;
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

void psk_findings_start(PskFindings *findings, PskArena *arena, gboolean is_title_case)
{
    findings->arena = arena;
    findings->is_title_case = is_title_case;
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
        .certainty = first->certainty * second->certainty * psk_wording_get_certainty(phrase),
        .arguments = {first->head, second->head},
        .last = MAX(first->last, second->last),
    };
    PskProposition *proposition = &item->proposition;
    proposition->flags |=
        phrase->cues & PSK_CUE_TREE ? PSK_PROPOSITION_BY_TREE : PSK_PROPOSITION_BY_PATTERN;
    item->cues |= phrase->flags & PSK_PROPOSITION_ADJUNCT ? PSK_CUE_ADJUNCT : 0;
    item->cues |= phrase->flags & PSK_PROPOSITION_PARTIAL ? PSK_CUE_PARTIAL : 0;
    proposition->predicate = psk_wording_write_surface(phrase, findings->text);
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
    /* "reports no cases" is "not report". */
    if (first->is_denied || second->is_denied)
        psk_wording_negate(&final);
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
        return winner->cues & PSK_CUE_TREE && won->confidence >= least_confidence &&
               (overlap(won->predicate, lost->predicate) || join_same_arguments(winner, loser));
    return join_same_arguments(winner, loser) &&
           (won->confidence > lost->confidence ||
            (won->confidence == lost->confidence && winner < loser));
}

static gboolean is_sure_enough(const PskFindings *findings, const Finding *item)
{
    float confidence = item->proposition.confidence;
    if (confidence >= (findings->is_title_case ? least_title_case_confidence : least_confidence))
        return TRUE;
    for (guint i = 0; i < findings->n_items; i++)
        if (findings->items[i].proposition.confidence > confidence &&
            !(findings->items[i].cues & PSK_CUE_GAPPED))
            return FALSE;
    return confidence >= least_main_confidence && item->cues & PSK_CUE_TREE &&
           !(item->cues & PSK_CUE_GAPPED) &&
           !(item->proposition.flags & PSK_PROPOSITION_SUBORDINATE);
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
