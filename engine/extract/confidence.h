/* How likely a proposition is to be right: a logistic function of the cues that its extractor saw.
 * The weights, in log-odds, are data/words/extract/cues.txt, which also says what each cue means.
 */
#pragma once

#include <glib.h>

/* clang-format off */
#define PSK_CUE_LIST(X) \
    X(TREE) X(PATTERN) X(BOTH) X(NAMED_SUBJECT) X(TIME_ARGUMENT) X(CONJUNCT) X(DISTANT_SUBJECT) \
    X(NUMBER_CLASH) X(SHARED_SUBJECT) X(IMPLIED_SUBJECT) X(CONTROLLED_SUBJECT) \
    X(RESOLVED_PRONOUN) X(PARTICIPLE) X(APPOSITION) X(LOOSE_CLAUSE) X(MISSING_COPULA) \
    X(BARE_COPULA) X(INLINED_NOUN) X(NOUN_MODIFIER) X(GAPPED) X(ADJUNCT) X(PARTIAL) X(EMPTY_VERB) \
    X(OPENS_SENTENCE) X(AFTER_PREPOSITION) X(SKIPPED_WORDS) X(VERB_FOLLOWS) X(NOT_FINITE) \
    X(LONG_PHRASE) X(ILL_FORMED) X(SHARED_HEAD) X(BARE_COMMA) X(LATER_OBLIQUE) X(UNASKED_GAP) \
    X(TITLE_CASE) X(DISTANT_PURPOSE) X(CUT_ARGUMENT) X(DOUBT) X(PHRASE_DOUBT) X(CORE_DOUBT) \
    X(ONE_SLOT) X(NOUN) X(UNLISTED) X(COMPOUND) X(NAME_AS_AGENT) X(SUPPORT_VERB)

typedef guint64 PskCues;

#define PSK_AS_CUE_INDEX(name) PSK_CUE_INDEX_##name,
#define PSK_AS_CUE(name) static const PskCues PSK_CUE_##name = (PskCues)1 << PSK_CUE_INDEX_##name;
enum { PSK_CUE_LIST(PSK_AS_CUE_INDEX) PSK_N_CUES };
PSK_CUE_LIST(PSK_AS_CUE)
/* clang-format on */

typedef struct {
    float weights[PSK_N_CUES];
} PskConfidence;

/* The parser's certainty, from 0 to 1. */
typedef struct {
    float arguments; /* in how both are attached */
    float phrase;    /* in the template's least certain word */
    float cores;     /* in the least certain modifier within the arguments */
} PskCertainty;

gboolean psk_confidence_load(PskConfidence *confidence, GError **error);

/* Each DOUBT cue is weighted by 1 minus its `certainty`. The result is rounded to
 * hundredths, so that it is the same with every C library. */
float psk_confidence_get(const PskConfidence *confidence, PskCues cues, PskCertainty certainty);
