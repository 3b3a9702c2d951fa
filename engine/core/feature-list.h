/* Every feature: its id, its name in files, its family and its meaning. See core/feature.h. */
#pragma once

/* clang-format off */
#define PSK_EVENT_FEATURES(X) \
    X(BIAS, "bias", BIAS, "always 1") \
    X(PAIR_SPIKE, "pair_spike", SPIKE, "how far the two arguments together rise above their usual level")

#define PSK_UNARY_FEATURES(X) \
    X(BIAS, "bias", BIAS, "always 1") \
    X(PAST, "past", TENSE, "share of the mentions in the past tense") \
    X(COMPLEMENT, "complement", SYNTAX, "share of the mentions in a clausal complement")

#define PSK_PAIRWISE_FEATURES(X) \
    X(BIAS, "bias", BIAS, "always 1") \
    X(SAME_TENSE, "same_tense", TENSE, "chance that a mention of each has the same tense") \
    X(SUCCESSIVE, "successive", CAUSE, "how often the two verbs follow each other within articles") \
    X(SENTENCE_SIMILARITY, "sentence_similarity", TEXT, "cosine of the closest two sentences") \
    X(NEGATION_DIFFERS, "negation_differs", SEMANTIC, "only one phrase is negative")

#define PSK_PAIR_FEATURES(X) \
    X(EVENTS, "events", SPIKE, "log of the number of events")
/* clang-format on */
