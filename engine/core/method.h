/* Names a way of finding paraphrases. A project keeps the latest result of each. rank/method.h has
 * the methods themselves. */
#pragma once

#include "core/proposition.h"

#define PSK_DEFAULT_METHOD "combined"

typedef struct {
    const char *name;      /* NULL for the default. It is not owned. */
    gboolean as_published; /* with its paper's settings in place of ours */
} PskMethod;

static inline const char *psk_method_get_name(PskMethod method)
{
    return method.name ? method.name : PSK_DEFAULT_METHOD;
}

/* Whether the two find the same events, so that labels drawn from one hold for the other. */
static inline gboolean psk_methods_share_events(PskMethod first, PskMethod second)
{
    return !first.as_published == !second.as_published;
}

static inline gboolean psk_method_equal(PskMethod first, PskMethod second)
{
    return g_str_equal(psk_method_get_name(first), psk_method_get_name(second)) &&
           psk_methods_share_events(first, second);
}

/* Where we depart from the papers. The stages read these, and never ask which method runs. */
typedef struct {
    /* PSK_PROPOSITION_BY_PATTERN or PSK_PROPOSITION_BY_TREE for that extractor alone, or 0. */
    PskPropositionFlags extractor;
    gboolean matches_entities;    /* aliases, short names and amounts, beside the paper's rule */
    gboolean groups_loosely;      /* in either order and over midnight, if the articles are alike */
    gboolean lead_restates_title; /* so one article may hold two true phrases */
    gboolean rules_out_conflicts;
    gboolean uses_stories; /* for one-slot predicates, event nouns and freer matching */
    gboolean needs_two_outlets;
    gboolean ranks_by_mean; /* a cluster by its objective for each two phrases, not by the whole */
} PskMethodSettings;
