/* The names of the features. Vectors are indexed by the enums here; files go by name, so that they
 * outlive a change to these lists. model/features/ and rank/methods/combined.c compute the values.
 */
#pragma once

#include <glib.h>

/* What a feature describes. The first three are the factors of an event's graph. */
typedef enum {
    PSK_SCOPE_EVENT,    /* counts when Z is true */
    PSK_SCOPE_UNARY,    /* counts when a phrase's Y is true */
    PSK_SCOPE_PAIRWISE, /* counts when both phrases' Ys are true */
    PSK_SCOPE_PAIR,     /* a pair of templates over the whole corpus, for the combined method */
    PSK_N_SCOPES,
} PskFeatureScope;

/* Bias, and the six families of Zhang and Weld (2013), section 5.1. */
typedef enum {
    PSK_FAMILY_BIAS,
    PSK_FAMILY_SPIKE,
    PSK_FAMILY_TENSE,
    PSK_FAMILY_CAUSE,
    PSK_FAMILY_TEXT,
    PSK_FAMILY_SYNTAX,
    PSK_FAMILY_SEMANTIC,
    PSK_N_FAMILIES,
} PskFeatureFamily;

#include "model/feature-list.h"

/* clang-format off */
#define PSK_AS_EVENT(id, name, family, meaning) PSK_EVENT_##id,
#define PSK_AS_UNARY(id, name, family, meaning) PSK_UNARY_##id,
#define PSK_AS_PAIRWISE(id, name, family, meaning) PSK_PAIRWISE_##id,
#define PSK_AS_PAIR(id, name, family, meaning) PSK_PAIR_##id,
enum { PSK_EVENT_FEATURES(PSK_AS_EVENT) PSK_N_EVENT_FEATURES };
enum { PSK_UNARY_FEATURES(PSK_AS_UNARY) PSK_N_UNARY_FEATURES };
enum { PSK_PAIRWISE_FEATURES(PSK_AS_PAIRWISE) PSK_N_PAIRWISE_FEATURES };
enum { PSK_PAIR_FEATURES(PSK_AS_PAIR) PSK_N_OWN_PAIR_FEATURES };
/* clang-format on */

/* After its own features a pair has the means, over its events, of the graph's. Of the two phrases'
 * unary features it has the lesser and the greater, so that their order does not matter. */
enum {
    PSK_PAIR_EVENT_MEANS = PSK_N_OWN_PAIR_FEATURES,
    PSK_PAIR_LESSER_MEANS = PSK_PAIR_EVENT_MEANS + PSK_N_EVENT_FEATURES,
    PSK_PAIR_GREATER_MEANS = PSK_PAIR_LESSER_MEANS + PSK_N_UNARY_FEATURES,
    PSK_PAIR_PAIRWISE_MEANS = PSK_PAIR_GREATER_MEANS + PSK_N_UNARY_FEATURES,
    PSK_N_PAIR_FEATURES = PSK_PAIR_PAIRWISE_MEANS + PSK_N_PAIRWISE_FEATURES,
};

typedef struct {
    const char *name; /* unique within its scope */
    PskFeatureFamily family;
    const char *meaning;
} PskFeature;

guint psk_feature_count(PskFeatureScope scope);
const PskFeature *psk_feature_get(PskFeatureScope scope, guint index);

/* The index, or -1. */
int psk_feature_find(PskFeatureScope scope, const char *name);

const char *psk_feature_scope_get_name(PskFeatureScope scope);
const char *psk_feature_family_get_name(PskFeatureFamily family);

/* A hash of the lists. Stored vectors made under another are stale. */
guint64 psk_feature_get_stamp(void);
