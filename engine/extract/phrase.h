/* A predicate on its way to becoming a template: words and slots in order.
 *
 * Both extractors build phrases with these functions, which is why the same wording gives the same
 * template from either. A phrase is a small value: copy it to try a continuation. */
#pragma once

#include "core/proposition.h"
#include "extract/confidence.h"
#include "extract/tree.h"

enum { PSK_PHRASE_MOST_WORDS = 12 };

typedef enum {
    PSK_PHRASE_LEMMA,
    PSK_PHRASE_FORM, /* a participle in a passive, or an adjective in its degree */
    PSK_PHRASE_BE,
    PSK_PHRASE_NOT,
    PSK_PHRASE_SLOT,
} PskPhraseWordKind;

typedef struct {
    const PskNode *node; /* NULL for a word that the sentence does not have just here */
    PskPhraseWordKind kind;
} PskPhraseWord;

typedef struct {
    PskPhraseWord words[PSK_PHRASE_MOST_WORDS];
    guint n_words;
    gboolean is_overlong; /* a word did not fit, so it makes no template */
    const PskNode *head;  /* NULL while the only verb is "be" */
    PskTense tense;
    PskPropositionFlags flags;
    PskCues cues;
} PskPhrase;

void psk_phrase_add(PskPhrase *phrase, PskPhraseWordKind kind, const PskNode *node);

/* "buy", or "be bought". */
void psk_phrase_add_verb(PskPhrase *phrase, const PskNode *verb, gboolean is_passive);

/* A noun that is part of the predicate, with the one modifier that it may need. */
void psk_phrase_add_noun(PskPhrase *phrase, const PskTree *tree, const PskNode *noun);

/* Puts "not" before the first word, or takes it away again. */
void psk_phrase_negate(PskPhrase *phrase);

/* The same words without the subject's slot, to go on as a gapped template. */
PskPhrase psk_phrase_without_subject(const PskPhrase *phrase);

/* These replace the text in `out`. */
void psk_phrase_write_template(const PskPhrase *phrase, GString *out);
void psk_phrase_write_head(const PskPhrase *phrase, GString *out);

/* The words as they stand, with their auxiliaries and articles. Returns their span. */
PskSpan psk_phrase_write_surface(const PskPhrase *phrase, GString *out);
