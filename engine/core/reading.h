/* What was read from one article: its cleaned sentences, their propositions and their names. */
#pragma once

#include "base/vector.h"
#include "core/proposition.h"

typedef enum { PSK_PASSAGE_TITLE, PSK_PASSAGE_LEAD } PskPassageKind;

/* One cleaned sentence. A post's first sentence is its title. */
typedef struct PskPassage {
    PskPassageKind kind;
    const char *text;
    PskProposition *propositions;
    guint n_propositions;
    PskSpan *names; /* each proper name, without titles, whether an argument or not */
    guint n_names;
    const struct PskReading *article; /* set in a day that was unpacked */
    /* Set by story/term-weights.h. */
    guint64 fingerprint;
    gboolean is_boilerplate;
    PskTermVector vector;
} PskPassage;

/* An article in another language has no passages. */
typedef struct PskReading {
    const char *id;
    const char *outlet;
    const char *url;
    gint64 published;
    PskPassage *passages;
    guint n_passages;
    /* Set by story/term-weights.h. */
    guint64 outlet_key;
    PskTermVector vector; /* of the passages that are not boilerplate */
    /* Set by story/tracker.h. */
    guint64 story;        /* its id, or 0 for none */
    gboolean is_copy;     /* another of the day's readings stands for its source */
    gboolean is_headline; /* its title is its story's headline, unless a later day gives another */
} PskReading;

/* Whether it comes after the first sentence of a lead. */
static inline gboolean psk_passage_is_late(const PskPassage *passage)
{
    return passage > passage->article->passages && passage[-1].kind == PSK_PASSAGE_LEAD;
}

/* Counting over the whole corpus cannot afford event/match.h. It takes two arguments for the same
 * if they have the same head word, or the same words, in any letter case. */
static inline guint64 psk_argument_hash_head(const PskProposition *proposition, guint slot)
{
    return psk_span_hash_folded(proposition->args[slot].head, proposition->sentence->text);
}

static inline guint64 psk_argument_hash_words(const PskProposition *proposition, guint slot)
{
    return psk_span_hash_folded(proposition->args[slot].core, proposition->sentence->text);
}
