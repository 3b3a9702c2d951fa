/* The two similarities of section 5.3 of Zhang and Weld (2013).
 *
 * Resolver (Yates and Etzioni, 2009) joins two pieces of evidence by naive Bayes. Its Extracted
 * Shared Property model takes a relation's argument pairs as draws from an urn of many more, and
 * asks how likely it is that two relations have one urn, given how many of their draws agree. Its
 * string model favours relations that are spelled alike. Unlike the original, ours does not cluster
 * the arguments too. */
#pragma once

#include "core/method.h"

typedef struct {
    guint sizes[2]; /* each side's argument pairs */
    guint n_shared;
    double spelling; /* psk_compare_spellings() */
} PskOverlap;

/* For Resolver the odds that the two are synonyms, and for Cosine the cosine of their sets. */
double psk_overlap_score(PskMethodKind method, const PskOverlap *overlap);

/* The score from which two clusters merge. */
double psk_overlap_get_threshold(PskMethodKind method);

/* 1 less the edit distance over the longer length, of two templates without their outer slots. */
double psk_compare_spellings(const char *first, const char *second);

/* The shared-property model's probability that two urns are one, where each holds `urn_multiple`
 * times what was drawn from it, and every size of their common part is equally likely at first. */
double psk_shared_property_probability(const PskOverlap *overlap, guint urn_multiple);
