/* Labelled pairs of texts, from our own files and from those that people have published. */
#pragma once

#include "lexicon/compare/labels.h"

/* Columns are parted by tabs. */
typedef enum {
    PSK_PAIRS_HEADLINES, /* id, verdict, two texts, and perhaps their two main words */
    PSK_PAIRS_LEVY_HOLT, /* conclusion and premise as arg,predicate,arg, and True or False */
    PSK_PAIRS_STS,       /* a similarity, which is empty for a pair without one, and two texts */
    PSK_PAIRS_SIMVERB,   /* two verbs, V, a similarity, and perhaps their relation */
} PskPairFormat;

typedef struct {
    const char *id;
    const char *texts[2];
    const char *main_words[2]; /* or NULL */
    PskVerdict verdict;        /* of headlines */
    double gold;               /* a similarity, or 1 for true and 0 for false */
} PskTextPair;

/* Returns at least one PskTextPair. Lines above the first pair are skipped as a heading. */
GArray *psk_text_pairs_load(const char *path, PskPairFormat format, PskArena *arena,
                            GError **error);
