/* A predicate with its arguments, in one sentence. Spans count from the start of the sentence. */
#pragma once

#include "core/predicate.h"

typedef enum { PSK_TENSE_PAST, PSK_TENSE_PRESENT, PSK_TENSE_FUTURE } PskTense;

typedef enum {
    PSK_ARGUMENT_NAME,   /* Norvik */
    PSK_ARGUMENT_COMMON, /* two men, chat app */
    PSK_ARGUMENT_AMOUNT, /* 90, $400 million, 5% */
    PSK_ARGUMENT_TIME,   /* Friday, June 1, next year */
} PskArgumentKind;

typedef struct {
    PskArgumentKind kind;
    PskSpan whole; /* unreduced: the chat app Tellwave, which has 2m users */
    PskSpan core;  /* reduced: Tellwave. No article, title, possessor, apposition or clause. */
    PskSpan head;  /* the head word; of a name, its last word */
    const struct PskEntity *entity; /* what it refers to; set by event/selection.h */
    gboolean is_plural; /* though its head is written singular: the "job" of "job cuts" */
} PskArgument;

typedef enum {
    PSK_PROPOSITION_ASSERTED = 1 << 0,
    PSK_PROPOSITION_NEGATED = 1 << 1,
    PSK_PROPOSITION_PASSIVE = 1 << 2,
    PSK_PROPOSITION_COPULAR = 1 << 3,
    PSK_PROPOSITION_MODAL = 1 << 4,       /* may, could, should */
    PSK_PROPOSITION_COMPLEMENT = 1 << 5,  /* in a clausal complement */
    PSK_PROPOSITION_SUBORDINATE = 1 << 6, /* in a relative, adverbial or participial clause */
    PSK_PROPOSITION_ADJUNCT = 1 << 7,     /* an argument is a circumstance, not a participant */
    PSK_PROPOSITION_PARTIAL = 1 << 8,     /* the verb has a further complement, left out here */
    PSK_PROPOSITION_BY_PATTERN = 1 << 9,
    PSK_PROPOSITION_BY_TREE = 1 << 10,
    /* Lost when the extractors' results were merged. Only a run of one extractor uses it. */
    PSK_PROPOSITION_OVERRULED = 1 << 11,
} PskPropositionFlags;

/* What it points to belongs to whatever holds the proposition. */
typedef struct {
    const PskPredicate *predicate;
    PskArgument args[PSK_MOST_SLOTS]; /* one for each of the predicate's slots */
    const char *surface;              /* {a0} has agreed to buy {a1} */
    PskSpan span; /* of the predicate's words, first to last; an argument may lie inside */
    const struct PskPassage *sentence; /* set in a day that was unpacked */
    PskTense tense;
    PskPropositionFlags flags;
    float confidence;
} PskProposition;

static inline const char *psk_tense_get_name(PskTense tense)
{
    return tense == PSK_TENSE_PAST ? "past" : tense == PSK_TENSE_PRESENT ? "present" : "future";
}
