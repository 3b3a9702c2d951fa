/* A relation phrase: the words and slots of a predicate, in order, as nodes of the sentence.
 *
 * Both extractors build phrases with these functions, which is why the same words give the same
 * template from either. A phrase is a small value: copy it to try a continuation. */
#pragma once

#include "core/proposition.h"
#include "extract/confidence.h"
#include "extract/predicate.h"
#include "extract/syntax.h"

enum { PSK_RELATION_MOST_WORDS = 12 };

typedef enum {
    PSK_RELATION_LEMMA,
    PSK_RELATION_FORM, /* a participle in a passive, or an adjective in its degree */
    PSK_RELATION_BE,
    PSK_RELATION_NOT,
    PSK_RELATION_SLOT,
    PSK_RELATION_POSSESSOR, /* the first slot, with "'s" */
    PSK_RELATION_TEXT,
} PskRelationWordKind;

typedef struct {
    const PskNode *node; /* NULL for a word that the sentence does not have just here */
    PskRelationWordKind kind;
    const char *text; /* of TEXT */
} PskRelationWord;

typedef struct {
    PskRelationWord words[PSK_RELATION_MOST_WORDS];
    guint n_words;
    gboolean is_overlong; /* a word did not fit, so it makes no template */
    const PskNode *head;  /* NULL while the only verb is "be" */
    const char *verb;     /* what the head comes from if it is an event noun, and else NULL */
    PskSlotRole roles[2]; /* of an event noun's slots */
    PskTense tense;
    PskPropositionFlags flags;
    PskCues cues;
} PskRelation;

void psk_relation_add(PskRelation *phrase, PskRelationWordKind kind, const PskNode *node);

/* A word that the sentence may lack, such as the "of" that "Halden's death" gets. */
void psk_relation_add_text(PskRelation *phrase, const char *text);

/* "buy", or "be bought". */
void psk_relation_add_verb(PskRelation *phrase, const PskNode *verb, gboolean is_passive);

/* A noun that is part of the predicate, with the one modifier that it may need. */
void psk_relation_add_noun(PskRelation *phrase, const PskSyntax *tree, const PskNode *noun);

/* With the "less" or "too" that turns its sense, or the "more" that a "than" needs. */
void psk_relation_add_adjective(PskRelation *phrase, const PskNode *adjective);

/* Puts "not" before the first word, or takes it away again. */
void psk_relation_negate(PskRelation *phrase);

/* Negates the phrase for a noun's negative determiner, which may be NULL: "reports no cases" is
 * "not report". A second negation does not cancel the first, and only "nor" leaves it asserted. */
void psk_relation_negate_by(PskRelation *phrase, const char *determiner);

/* The same words without the subject's slot, to go on as a gapped template. */
PskRelation psk_relation_without_subject(const PskRelation *phrase);

/* The parser's certainty in the least certain word. */
float psk_relation_get_certainty(const PskRelation *phrase);

/* The record lives in `arena`. */
const PskPredicate *psk_relation_make_predicate(const PskRelation *phrase,
                                                const PskPredicateBuilder *builder,
                                                GString *scratch, PskArena *arena);

/* The words as they stand, with their auxiliaries and articles. `negations` holds each slot's
 * negative determiner, or NULL. A negated phrase always shows a negation. Returns the words' span.
 */
PskSpan psk_relation_write_surface(const PskRelation *phrase, const char *const *negations,
                                   GString *out);
