#include "lexicon/rule-features.h"

#include "base/hash.h"
#include "lexicon/neighbourhoods.h"

enum { CANDIDATES_A_BATCH = 512 };

/* Added to a count or a strength, so that little evidence gives no extreme value. */
static const float SMOOTHING = 0.5F;

/* A candidate of one story can be no rule, and supports a member of a sense only if it is this
 * sure. */
static const float LEAST_LONE_STRENGTH = 0.4F;

#define AS_FEATURE(id, name, sign, meaning) {name, PSK_FAMILY_SEMANTIC, meaning},
#define AS_MEAN(name, sign, index) {"pair." name, PSK_FAMILY_SEMANTIC, "mean of its pairs' " name},
#define AS_SIGN(id, name, sign, meaning) sign,
#define AS_MEAN_SIGN(name, sign, index) sign,
#define AS_INDEX(name, sign, index) index,
static const guint pair_features[] = {PSK_RULE_PAIR_FEATURES(AS_INDEX)};
G_STATIC_ASSERT(PSK_N_RULE_FEATURES == PSK_N_OWN_RULE_FEATURES + G_N_ELEMENTS(pair_features));

const guint *psk_rule_features_list_inputs(guint *n_inputs)
{
    *n_inputs = G_N_ELEMENTS(pair_features);
    return pair_features;
}

PskConstraints psk_rule_features_get_constraints(PskRuleRelation relation)
{
    static const PskFeature features[] = {PSK_RULE_FEATURES(AS_FEATURE)
                                              PSK_RULE_PAIR_FEATURES(AS_MEAN)};
    PskConstraints constraints = {{PSK_RULE_FEATURES(AS_SIGN) PSK_RULE_PAIR_FEATURES(AS_MEAN_SIGN)},
                                  .features = {features, PSK_N_RULE_FEATURES}};
    /* What is implied is often said without what implies it. */
    if (relation != PSK_RELATION_SAME) {
        guint implied =
            relation == PSK_RELATION_ENTAILS ? PSK_RULE_SECOND_STORIES - PSK_RULE_FIRST_STORIES : 0;
        constraints.signs[PSK_RULE_FIRST_LOYALTY + implied] =
            constraints.signs[PSK_RULE_FIRST_CHOICE + implied] = 0;
        constraints.signs[PSK_RULE_SHARE] = constraints.signs[PSK_RULE_MISSED] = 0;
    }
    return constraints;
}

typedef struct {
    const GPtrArray *pooled;
    float n_stories;
    const PskNeighbourhoods *around;
} Corpus;

static float get_log_odds(double chance)
{
    const double margin = 0.005;
    return (float)log((chance + margin) / (1 - chance + margin));
}

static float get_mean(PskEdge edge)
{
    return edge.strength / ((float)edge.n_stories + SMOOTHING);
}

static void fill_from_pairs(const PskPooled *pooled, float *features)
{
    float n_events = 0, total_weight = 0, own = 0;
    for (guint b = 0; b < pooled->n_backings; b++) {
        const PskBacking *backing = &pooled->backings[b];
        const PskPair *pair = backing->pair;
        n_events += (float)pair->n_events;
        features[PSK_RULE_MEAN_PAIR] += (float)(pair->n_events * pair->confidence);
        own = backing->kind == PSK_FORM_AS_SEEN ? MAX(own, (float)pair->confidence) : own;
        for (gsize i = 0; backing->features && i < G_N_ELEMENTS(pair_features); i++)
            features[PSK_N_OWN_RULE_FEATURES + i] += (float)pair->n_days * backing->features[i];
        total_weight += (float)pair->n_days;
    }
    for (guint i = PSK_N_OWN_RULE_FEATURES; i < PSK_N_RULE_FEATURES; i++)
        features[i] /= MAX(total_weight, 1);
    features[PSK_RULE_MEAN_PAIR] /= n_events;
    features[PSK_RULE_PAIRS] = logf((float)pooled->n_backings);
    features[PSK_RULE_BEST_PAIR] = get_log_odds(pooled->backings[0].pair->confidence);
    features[PSK_RULE_OWN_PAIR] = get_log_odds(own);
}

static guint count_arguments(const PskCandidate *candidate)
{
    guint least = candidate->n_supports;
    for (guint slot = 0; least > 1 && slot < candidate->rule.predicates[0]->n_slots; slot++) {
        g_autoptr(PskMap) seen = psk_map_new(0);
        for (guint i = 0; i < candidate->n_supports; i++)
            psk_map_add(seen, psk_hash_string(candidate->supports[i].args[slot]));
        least = MIN(least, psk_map_get_size(seen));
    }
    return least;
}

static void fill_counts(const Corpus *corpus, const PskPooled *pooled, float *features)
{
    const PskRule *rule = &pooled->candidate.rule;
    float n_stories = (float)rule->n_stories, strength = pooled->strength;
    float first = MAX((float)pooled->uses[0]->stories->len, n_stories),
          second = MAX((float)pooled->uses[1]->stories->len, n_stories);
    float both = (float)psk_neighbourhoods_count_shared(corpus->around, pooled);
    both = MAX(both, n_stories);
    features[PSK_RULE_CORPUS] = logf(corpus->n_stories);
    features[PSK_RULE_STORIES] = logf(n_stories);
    features[PSK_RULE_STRENGTH] = logf(strength);
    features[PSK_RULE_DIRECT] = log1pf(pooled->direct_strength);
    features[PSK_RULE_ARGUMENTS] = logf((float)count_arguments(&pooled->candidate));
    features[PSK_RULE_MEAN_STORY] = strength / n_stories;
    features[PSK_RULE_MISSED] = log1pf(both - n_stories);
    features[PSK_RULE_MET] = n_stories / (both + 1);
    features[PSK_RULE_LIFT] = logf(strength / (first * second / corpus->n_stories + SMOOTHING));
    features[PSK_RULE_SHARE] = logf(strength / sqrtf((first + 1) * (second + 1)));
    const PskEdge *crossed = psk_map_find(
        corpus->around->edges, psk_edge_key(pooled->uses[0]->number, pooled->uses[1]->number,
                                            psk_slot_map_compose(rule->map, PSK_SLOTS_CROSSED)));
    features[PSK_RULE_OTHER_ORDER] =
        crossed ? crossed->strength / (crossed->strength + strength) : 0;

    guint64 keys[3];
    psk_pooled_list_root_keys(pooled, keys);
    const PskRootSum *sums[3];
    for (int i = 0; i < 3; i++)
        sums[i] = psk_map_find(corpus->around->roots, keys[i]);
    features[PSK_RULE_ROOT_STRENGTH] = log1pf(MAX(sums[2]->strength - strength, 0));
    features[PSK_RULE_ROOT_SHARE] = logf((sums[2]->strength + SMOOTHING) /
                                         sqrtf((sums[0]->strength + 2) * (sums[1]->strength + 2)));
    features[PSK_RULE_ROOT_MEAN] = sums[2]->strength / (sums[2]->n_stories + 1);

    const PskType types[] = {PSK_TYPE_AMOUNT, PSK_TYPE_TIME, PSK_TYPE_PLACE, PSK_TYPE_PERSON};
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
        features[PSK_RULE_AMOUNT + i] =
            psk_type_counts_get_share(&pooled->types, rule->predicates[0]->n_slots - 1, types[i]);
    features[PSK_RULE_TYPES] =
        psk_type_counts_compare(&pooled->uses[0]->types, &pooled->uses[1]->types, rule->map);
}

/* `own` is where the side's features would be if it were the first. */
static void fill_side(const Corpus *corpus, const PskPooled *pooled, int side, float *features,
                      float *own)
{
    const PskPredicateUse *use = pooled->uses[side], *other = pooled->uses[!side];
    const PskNeighbourhood *ours = &corpus->around->of_use[use->number];
    const PskNeighbourhood *theirs = &corpus->around->of_use[other->number];
    const PskRule *rule = &pooled->candidate.rule;
    float n_stories = (float)MAX(use->stories->len, rule->n_stories);
    own[PSK_RULE_FIRST_STORIES] = logf(n_stories / corpus->n_stories);
    own[PSK_RULE_FIRST_LOYALTY] = logf(pooled->strength / (n_stories + 1));
    own[PSK_RULE_FIRST_CHOICE] = logf(pooled->strength / ours->partners[0].edge.strength);
    own[PSK_RULE_FIRST_SPREAD] = ours->entropy;
    own[PSK_RULE_FIRST_MEAN] = (use->sure_pairings + SMOOTHING) / (use->n_pairings + 1);
    own[PSK_RULE_FIRST_TYPICAL] =
        psk_type_counts_compare(&pooled->types, &use->types, side ? rule->map : PSK_SLOTS_IN_LINE);

    guint64 keys[PSK_MOST_PARTNERS];
    for (guint i = 0; i < ours->n_partners; i++) {
        const PskPartner *partner = &ours->partners[i];
        keys[i] = psk_edge_key(partner->number, other->number,
                               psk_slot_map_compose(partner->map, rule->map));
        psk_map_prefetch(corpus->around->edges, keys[i]);
    }
    float included = 0, paths = 0, product = 0;
    for (guint i = 0; i < ours->n_partners; i++) {
        const PskEdge *near = &ours->partners[i].edge;
        const PskEdge *far = psk_map_find(corpus->around->edges, keys[i]);
        /* One event joins all of its predicates, which shows nothing. */
        if (!far || (near->n_stories == 1 && far->n_stories == 1))
            continue;
        included += near->strength * MIN(1, far->strength / near->strength);
        paths += MIN(near->strength, far->strength);
        product += sqrtf(near->strength * far->strength);
        features[PSK_RULE_BEST_PATH] =
            MAX(features[PSK_RULE_BEST_PATH], get_mean(*near) * get_mean(*far));
    }
    own[PSK_RULE_FIRST_INCLUDED] = included / (MAX(ours->total - pooled->strength, 0) + 1);
    features[PSK_RULE_PATHS] = MAX(features[PSK_RULE_PATHS], log1pf(paths));
    features[PSK_RULE_PARTNERS] =
        MAX(features[PSK_RULE_PARTNERS], product / (ours->norm * theirs->norm));
}

static void fill_batch(guint batch, guint worker, gpointer data)
{
    const Corpus *corpus = data;
    for (guint i = batch * CANDIDATES_A_BATCH;
         i < MIN((batch + 1) * CANDIDATES_A_BATCH, corpus->pooled->len); i++) {
        const PskPooled *pooled = corpus->pooled->pdata[i];
        float *features = pooled->candidate.features;
        if (!features)
            continue;
        fill_from_pairs(pooled, features);
        fill_counts(corpus, pooled, features);
        const PskHead *heads[2];
        for (int side = 0; side < 2; side++) {
            fill_side(corpus, pooled, side, features, psk_rule_features_get_side(features, side));
            heads[side] = corpus->around->of_use[pooled->uses[side]->number].head;
        }
        psk_form_features_fill(&pooled->candidate.rule, heads, features);
    }
}

gboolean psk_rule_features_fill(const GPtrArray *pooled, guint n_stories, const PskWordNet *wordnet,
                                PskThesaurus *thesaurus, PskArena *arena, const PskTask *task,
                                GError **error)
{
    for (guint i = 0; i < pooled->len; i++) {
        PskPooled *each = pooled->pdata[i];
        if (each->candidate.rule.n_stories >= PSK_LEAST_RULE_STORIES ||
            each->strength >= LEAST_LONE_STRENGTH)
            each->candidate.features = psk_arena_array(arena, float, PSK_N_RULE_FEATURES);
    }
    g_auto(PskNeighbourhoods) around = {0};
    if (!psk_neighbourhoods_init(&around, pooled, n_stories, wordnet, thesaurus, task, error))
        return FALSE;
    Corpus corpus = {pooled, (float)n_stories, &around};
    return psk_task_for_each(task, (pooled->len + CANDIDATES_A_BATCH - 1) / CANDIDATES_A_BATCH,
                             fill_batch, &corpus, error);
}
