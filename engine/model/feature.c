#include "model/feature.h"

#include "base/hash.h"

#define AS_FEATURE(id, name, family, meaning) {name, PSK_FAMILY_##family, meaning},
static const PskFeature event_features[] = {PSK_EVENT_FEATURES(AS_FEATURE)};
static const PskFeature unary_features[] = {PSK_UNARY_FEATURES(AS_FEATURE)};
static const PskFeature pairwise_features[] = {PSK_PAIRWISE_FEATURES(AS_FEATURE)};

#define AS_EVENT_MEAN(id, name, family, meaning) AS_FEATURE(id, "event." name, family, meaning)
#define AS_LESSER_MEAN(id, name, family, meaning) AS_FEATURE(id, "lesser." name, family, meaning)
#define AS_GREATER_MEAN(id, name, family, meaning) AS_FEATURE(id, "greater." name, family, meaning)
#define AS_PAIRWISE_MEAN(id, name, family, meaning) AS_FEATURE(id, "link." name, family, meaning)
/* clang-format off */
static const PskFeature pair_features[] = {
    PSK_PAIR_FEATURES(AS_FEATURE)
    PSK_EVENT_FEATURES(AS_EVENT_MEAN)
    PSK_UNARY_FEATURES(AS_LESSER_MEAN)
    PSK_UNARY_FEATURES(AS_GREATER_MEAN)
    PSK_PAIRWISE_FEATURES(AS_PAIRWISE_MEAN)
};
/* clang-format on */

static const struct {
    const char *name;
    const PskFeature *features;
    guint count;
} scopes[PSK_N_SCOPES] = {
    {"event", event_features, PSK_N_EVENT_FEATURES},
    {"unary", unary_features, PSK_N_UNARY_FEATURES},
    {"pairwise", pairwise_features, PSK_N_PAIRWISE_FEATURES},
    {"pair", pair_features, PSK_N_PAIR_FEATURES},
};

guint psk_feature_count(PskFeatureScope scope)
{
    return scopes[scope].count;
}

const PskFeature *psk_feature_get(PskFeatureScope scope, guint index)
{
    return &scopes[scope].features[index];
}

int psk_feature_find(PskFeatureScope scope, const char *name)
{
    for (guint i = 0; i < scopes[scope].count; i++)
        if (g_str_equal(scopes[scope].features[i].name, name))
            return (int)i;
    return -1;
}

const char *psk_feature_scope_get_name(PskFeatureScope scope)
{
    return scopes[scope].name;
}

const char *psk_feature_family_get_name(PskFeatureFamily family)
{
    static const char *const names[PSK_N_FAMILIES] = {
        "bias", "spike", "tense", "cause-effect", "text", "syntax", "semantic",
    };
    return names[family];
}

guint64 psk_feature_get_stamp(void)
{
    guint64 stamp = 0;
    for (PskFeatureScope scope = 0; scope < PSK_N_SCOPES; scope++)
        for (guint i = 0; i < scopes[scope].count; i++)
            stamp = psk_hash_join(stamp + scope, psk_hash_string(scopes[scope].features[i].name));
    return stamp;
}
