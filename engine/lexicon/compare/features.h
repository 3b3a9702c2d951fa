/* What the models of `compare` know of two aligned texts. Each feature has a name and the sign that
 * its weight must keep, or 0. Shares of words are weighted by inverse document frequency. */
#pragma once

#include "lexicon/compare/alignment.h"

/* clang-format off */
#define PSK_JOINT_FEATURES(X) \
    X(BRIEF, "brief", 0)                     /* 1 up to four content words, 0 from nine */ \
    X(COSINE, "cosine", 1)                   /* of the identical words */ \
    X(SOFT_COSINE, "soft_cosine", 1)         /* of all aligned words, by their similarity */ \
    X(NEAR_COPY, "near_copy", 1)             /* how far that is above 0.7 */ \
    X(UNRELATED, "unrelated", -1)            /* and how far below 0.3 */ \
    X(BIGRAMS, "bigrams", 0)                 /* the share of words aligned in runs */ \
    X(SHARED_NAMES, "shared_names", 1) \
    X(SHARED_COMMON, "shared_common", 1)     /* the weight of shared words that are no names */ \
    X(SHARED_RAREST, "shared_rarest", 1) \
    X(SHARED_RUNS, "shared_runs", 1)         /* how many separate runs are aligned */ \
    X(SHARED_NUMBERS, "shared_numbers", 1) \
    X(BEST_RULE, "best_rule", 1) \
    X(BEST_WORDNET, "best_wordnet", 1) \
    X(BEST_LINK, "best_link", 1)             /* like predicates over like arguments */ \
    X(BEST_ARGUMENTS, "best_arguments", 0) \
    X(CONTRADICTION, "contradiction", -1)    /* these count for more in a near copy */ \
    X(SWAPPED_ROLES, "swapped_roles", -1) \
    X(OTHER_ARGUMENT, "other_argument", -1) \
    X(OTHER_PREPOSITION, "other_preposition", -1) \
    X(ANTONYMS, "antonyms", -1) \
    X(NEGATION, "negation", -1)              /* in one text only */ \
    X(OTHER_NAME, "other_name", -1)          /* each has one that the other lacks */ \
    X(OTHER_NUMBER, "other_number", -1) \
    X(OTHER_DATE, "other_date", -1) \
    X(OTHER_MAIN_WORD, "other_main_word", -1) \
    X(REPLACED_NAME, "replaced_name", -1)    /* the two stand in the same place */ \
    X(REPLACED_NUMBER, "replaced_number", -1) \
    X(REPLACED_WORD, "replaced_word", -1)

/* Of one text, against the other. */
#define PSK_SIDE_FEATURES(X) \
    X(IDENTICAL, "identical", 1)             /* the share of its words that the other has */ \
    X(ALIGNED, "aligned", 1) \
    X(IMPLIED, "implied", 1) \
    X(ALL_IMPLIED, "all_implied", 1)         /* the product over its words */ \
    X(ALIGNED_START, "aligned_start", 1)     /* early words count for more */ \
    X(ALIGNED_COMMON, "aligned_common", 1) \
    X(MAIN_WORD, "main_word", 1)             /* how far that of its first statement is implied */ \
    X(PROPOSITIONS, "propositions", 1)       /* and its propositions, on average */ \
    X(MISSING, "missing", -1)                /* the weight of its unaligned words */ \
    X(MISSING_NAMES, "missing_names", -1) \
    X(MISSING_SUBJECT, "missing_subject", -1) /* its first name */ \
    X(MISSING_NUMBERS, "missing_numbers", -1) \
    X(MISSING_PREDICATES, "missing_predicates", -1) \
    X(MISSING_LINKS, "missing_links", -1)    /* prepositions and the like */ \
    X(MISSING_RUN, "missing_run", -1)        /* the longest */ \
    X(HEDGE, "hedge", 0)                     /* where the other has none */ \
    X(LENGTH, "length", 0) \
    X(ASSERTS, "asserts", 0) \
    X(QUESTION, "question", 0) \
    X(LISTING, "listing", 0)

#define PSK_AS_JOINT(id, name, sign) PSK_JOINT_##id,
#define PSK_AS_SIDE(id, name, sign) PSK_SIDE_##id,
enum { PSK_JOINT_FEATURES(PSK_AS_JOINT) PSK_N_JOINT_FEATURES };
enum { PSK_SIDE_FEATURES(PSK_AS_SIDE) PSK_N_SIDE_FEATURES };
/* clang-format on */

typedef struct {
    float joint[PSK_N_JOINT_FEATURES];
    float sides[2][PSK_N_SIDE_FEATURES];
} PskCompareFeatures;

/* Exchanging the texts exchanges the sides. */
PskCompareFeatures psk_compare_features_measure(const PskAlignment *alignment);
