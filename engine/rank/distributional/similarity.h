/* How alike two relations are, for the distributional methods. */
#pragma once

#include <glib.h>

typedef struct {
    guint sizes[2]; /* each side's argument pairs */
    guint n_shared;
    double spelling; /* psk_compare_spellings() */
} PskOverlap;

typedef struct {
    double (*score)(const PskOverlap *overlap);
    double threshold; /* from which two clusters merge */
} PskSimilarity;

/* 1 less the edit distance over the longer length, of two templates without their outer slots. */
double psk_compare_spellings(const char *first, const char *second);

/* The shared-property model's probability that two urns are one, where each holds `urn_multiple`
 * times what was drawn from it, and every size of their common part is equally likely at first. */
double psk_shared_property_probability(const PskOverlap *overlap, guint urn_multiple);

/* In rank/methods/. */
extern const PskSimilarity psk_resolver_similarity, psk_cosine_similarity;
