/* A predicate on its way to becoming a template: words and slots in order.
 *
 * Both extractors build phrases with these functions, which is why the same wording gives the same
 * template from either. A phrase is a small value: copy it to try a continuation. */
#pragma once

#include "core/proposition.h"
#include "extract/confidence.h"
#include "extract/syntax.h"

enum { PSK_WORDING_MOST_WORDS = 12 };

typedef enum {
    PSK_WORDING_LEMMA,
    PSK_WORDING_FORM, /* a participle in a passive, or an adjective in its degree */
    PSK_WORDING_BE,
    PSK_WORDING_NOT,
    PSK_WORDING_SLOT,
} PskWordingWordKind;

typedef struct {
    const PskNode *node; /* NULL for a word that the sentence does not have just here */
    PskWordingWordKind kind;
} PskWordingWord;

typedef struct {
    PskWordingWord words[PSK_WORDING_MOST_WORDS];
    guint n_words;
    gboolean is_overlong; /* a word did not fit, so it makes no template */
    const PskNode *head;  /* NULL while the only verb is "be" */
    PskTense tense;
    PskPropositionFlags flags;
    PskCues cues;
} PskWording;

void psk_wording_add(PskWording *phrase, PskWordingWordKind kind, const PskNode *node);

/* "buy", or "be bought". */
void psk_wording_add_verb(PskWording *phrase, const PskNode *verb, gboolean is_passive);

/* A noun that is part of the predicate, with the one modifier that it may need. */
void psk_wording_add_noun(PskWording *phrase, const PskSyntax *tree, const PskNode *noun);

/* With the "less" or "too" that turns its sense, or the "more" that a "than" needs. */
void psk_wording_add_adjective(PskWording *phrase, const PskNode *adjective);

/* Puts "not" before the first word, or takes it away again. */
void psk_wording_negate(PskWording *phrase);

/* Negates the phrase for a noun's negative determiner, which may be NULL: "reports no cases" is
 * "not report". A second negation does not cancel the first, and only "nor" leaves it asserted. */
void psk_wording_negate_by(PskWording *phrase, const char *determiner);

/* The same words without the subject's slot, to go on as a gapped template. */
PskWording psk_wording_without_subject(const PskWording *phrase);

/* The parser's certainty in the least certain word. */
float psk_wording_get_certainty(const PskWording *phrase);

/* These replace the text in `out`. */
void psk_wording_write_template(const PskWording *phrase, GString *out);
void psk_wording_write_head(const PskWording *phrase, GString *out);

/* The words as they stand, with their auxiliaries and articles. `negations` holds each slot's
 * negative determiner, or NULL. A negated phrase always shows a negation. Returns the words' span.
 */
PskSpan psk_wording_write_surface(const PskWording *phrase, const char *const *negations,
                                  GString *out);
