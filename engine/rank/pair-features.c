#include "rank/pair-features.h"

#include "model/feature.h"
#include "model/pool.h"

/* The tables are far larger than the cache, so this many slots are fetched at a time. */
enum { BATCH = 16 };

struct PskPairFeatures {
    const PskPairTable *pairs;
    const PskAlignmentCounts *aligned;
    PskDistributionCounts *distribution_counts;
    PskPool *pool; /* while it counts */
    PskMap *pairings[PSK_N_PAIRINGS];
    PskMap *candidates;
    PskAssociations associations[PSK_N_PAIRINGS];
    PskContextVectors *partners[PSK_N_PAIRINGS]; /* of verbs and of usages only */
    PskDistribution distribution;
};

void psk_pair_features_free(PskPairFeatures *self)
{
    for (PskPairingView view = 0; view < PSK_N_PAIRINGS; view++) {
        psk_associations_clear(&self->associations[view]);
        g_clear_pointer(&self->pairings[view], psk_map_free);
        g_clear_pointer(&self->partners[view], psk_context_vectors_free);
    }
    for (guint table = 0; table < PSK_N_DISTRIBUTION_TABLES; table++)
        g_clear_pointer(&self->distribution.vectors[table], psk_context_vectors_free);
    g_clear_pointer(&self->candidates, psk_map_free);
    g_free(self);
}

/* Two phrases with their slots crossed are another thing than the same two in line. */
static inline guint32 get_key(const PskPair *pair, int side, PskPairingView view)
{
    const PskPredicate *predicate = pair->predicates[side];
    switch (view) {
    case PSK_BY_SHAPE:
        return predicate->shape_key + pair->map;
    case PSK_BY_OBJECT:
        return psk_predicate_hash_objects(predicate);
    case PSK_BY_VERB:
        return predicate->verb_key;
    case PSK_BY_USAGE:
        return predicate->usage_key;
    case PSK_BY_MAPPED_USAGE:
        return predicate->usage_key + pair->map;
    default:
        return (guint32)predicate->id + pair->map;
    }
}

/* Words count once a day: two sentences give an event for each two of their arguments. */
static void count_pairings(PskPairFeatures *self, PskPairingView view)
{
    guint table = PSK_PRIOR_PAIRINGS + view, n_supports;
    const PskSupport *supports = psk_pair_table_get_supports(self->pairs, &n_supports);
    PskMap *pairings = self->pairings[view] = psk_pool_make_table(self->pool, table);
    g_autoptr(PskMap) counted = NULL;
    PskDate day = 0;
    for (guint first = 0, n; (n = MIN(n_supports - first, BATCH)) > 0; first += n) {
        guint64 keys[BATCH];
        for (guint i = first + n; i < MIN(first + n + BATCH, n_supports); i++)
            __builtin_prefetch(psk_pair_table_get(self->pairs, supports[i].pair)->predicates);
        for (guint i = 0; i < n; i++) {
            const PskPair *pair = psk_pair_table_get(self->pairs, supports[first + i].pair);
            keys[i] = psk_pairing_key(get_key(pair, 0, view), get_key(pair, 1, view));
        }
        for (guint i = 0; i < n; i++)
            psk_pool_prefetch(self->pool, table, keys[i]);
        for (guint i = 0; i < n; i++) {
            const PskSupport *support = &supports[first + i];
            const PskSupportEvent *event = psk_pair_table_get_event(self->pairs, support);
            if (!counted || event->day != day) {
                g_clear_pointer(&counted, psk_map_free);
                counted = psk_map_new(0);
                day = event->day;
            }
            if (psk_map_add(counted,
                            view == PSK_BY_SHAPE ? psk_hash_join(keys[i], event->id) : keys[i]))
                psk_pool_add(self->pool, table, day, keys[i], psk_pairing_count(support->strength));
        }
    }
    self->associations[view] = psk_associations_make(pairings);
    if (view == PSK_BY_VERB || view == PSK_BY_USAGE)
        self->partners[view] = psk_pairings_make_vectors(pairings);
}

static void count_candidates(PskPairFeatures *self)
{
    guint n_supports;
    const PskSupport *supports = psk_pair_table_get_supports(self->pairs, &n_supports);
    self->candidates = psk_pool_make_table(self->pool, PSK_PRIOR_CANDIDATES);
    for (guint i = 0; i < n_supports; i++)
        if (!supports[i].earlier)
            psk_pool_add(self->pool, PSK_PRIOR_CANDIDATES,
                         psk_pair_table_get_event(self->pairs, &supports[i])->day, 0,
                         (PskCount){1});
}

/* The largest come first. */
static void count_table(guint item, guint worker, gpointer data)
{
    PskPairFeatures *self = data;
    if (item < PSK_N_DISTRIBUTION_TABLES)
        self->distribution.vectors[item] =
            psk_distribution_counts_finish(self->distribution_counts, item);
    else if (item < PSK_N_DISTRIBUTION_TABLES + PSK_N_PAIRINGS)
        count_pairings(self, PSK_N_DISTRIBUTION_TABLES + PSK_N_PAIRINGS - 1 - item);
    else
        count_candidates(self);
}

PskPairFeatures *psk_pair_features_new(const PskPairTable *pairs, const PskAlignmentCounts *aligned,
                                       PskDistributionCounts *distribution, const PskPrior *prior,
                                       const PskTask *task, GError **error)
{
    g_autoptr(PskPool) pool = psk_pool_new(prior);
    g_autoptr(PskPairFeatures) self = g_new(PskPairFeatures, 1);
    *self = (PskPairFeatures){pairs, aligned, distribution, pool};
    if (!psk_task_for_each(task, PSK_N_DISTRIBUTION_TABLES + PSK_N_PAIRINGS + 1, count_table, self,
                           error))
        return NULL;
    self->pool = NULL;
    return g_steal_pointer(&self);
}

void psk_pair_features_fill_prior(const PskPairFeatures *self, PskPrior *prior)
{
    for (PskPairingView view = 0; view < PSK_N_PAIRINGS; view++)
        psk_prior_keep(prior, PSK_PRIOR_PAIRINGS + view, self->pairings[view]);
    psk_prior_keep(prior, PSK_PRIOR_CANDIDATES, self->candidates);
}

static void fill_counts(const PskPairFeatures *self, guint index, float *features)
{
    const PskPairTable *pairs = self->pairs;
    const PskPair *pair = psk_pair_table_get(pairs, index);
    for (guint i = PSK_N_OWN_PAIR_FEATURES; i < PSK_N_PAIR_FEATURES; i++)
        features[i] /= (float)pair->n_events;
    features[PSK_PAIR_CHOSEN] /= (float)pair->n_events;
    features[PSK_PAIR_MEAN_LINK] /= (float)pair->n_events;
    features[PSK_PAIR_CORPUS] = logf((float)psk_counts_get(self->candidates, 0).n);
    /* Each further day on which the prior has the pair is taken for one more of all these. */
    guint64 key =
        psk_pairing_key(get_key(pair, 0, PSK_BY_TEMPLATE), get_key(pair, 1, PSK_BY_TEMPLATE));
    guint n_days = MAX(psk_counts_get(self->pairings[PSK_BY_TEMPLATE], key).n, pair->n_days);
    guint more = n_days - pair->n_days;
    features[PSK_PAIR_EVENTS] = logf((float)(pair->n_events + more));
    features[PSK_PAIR_STORIES] = logf((float)(psk_pair_table_count_stories(pairs, index) + more));
    features[PSK_PAIR_DAYS] = logf((float)n_days);
    features[PSK_PAIR_OUTLETS] = logf((float)(pair->n_outlets + more));
    features[PSK_PAIR_ARGUMENTS] =
        logf((float)(psk_pair_table_count_arguments(pairs, index) + more));
    PskAlignmentCount aligned = psk_alignment_counts_get(self->aligned, pair->id);
    features[PSK_PAIR_CHIRPS_COUNT] = log1pf((float)aligned.n_instances);
    features[PSK_PAIR_CHIRPS_DAYS] = log1pf((float)aligned.n_days);
}

static PskAssociation measure(const PskPairFeatures *self, const PskPair *pair,
                              const float *features, PskPairingView view)
{
    /* A pair's first day is no evidence for itself, but its others are. */
    return psk_associations_measure(&self->associations[view], get_key(pair, 0, view),
                                    get_key(pair, 1, view), 1, features[PSK_PAIR_MEAN_LINK]);
}

static void fill_associations(const PskPairFeatures *self, const PskPair *pair, float *features)
{
    const PskPredicate *first = pair->predicates[0], *second = pair->predicates[1];
    PskAssociation templates = measure(self, pair, features, PSK_BY_TEMPLATE);
    PskAssociation verbs = measure(self, pair, features, PSK_BY_VERB);
    features[PSK_PAIR_ASSOCIATION] = sqrtf(templates.share);
    features[PSK_PAIR_LOYALTY] = sqrtf(templates.loyalty);
    features[PSK_PAIR_VERB_EVENTS] = log1pf(verbs.strength);
    features[PSK_PAIR_VERB_ASSOCIATION] = sqrtf(verbs.share);
    features[PSK_PAIR_VERB_LOYALTY] = sqrtf(verbs.loyalty);
    features[PSK_PAIR_VERB_LINK] = verbs.strength / (verbs.count + 1);
    float in_any_order = measure(self, pair, features, PSK_BY_USAGE).strength;
    float in_order = measure(self, pair, features, PSK_BY_MAPPED_USAGE).strength;
    features[PSK_PAIR_FRAME_EVENTS] = log1pf(in_order);
    features[PSK_PAIR_OTHER_ORDER] = MAX(0, in_any_order - in_order) / (in_any_order + 1);
    features[PSK_PAIR_SHAPE_ASSOCIATION] = measure(self, pair, features, PSK_BY_SHAPE).lift;
    if (first->objects.n && second->objects.n &&
        get_key(pair, 0, PSK_BY_OBJECT) != get_key(pair, 1, PSK_BY_OBJECT))
        features[PSK_PAIR_OBJECT_ASSOCIATION] =
            sqrtf(measure(self, pair, features, PSK_BY_OBJECT).share);
    features[PSK_PAIR_SHARED_PARTNERS] =
        psk_context_vectors_compare(self->partners[PSK_BY_VERB], first->verb_key, second->verb_key);
    features[PSK_PAIR_FRAME_PARTNERS] = psk_context_vectors_compare(
        self->partners[PSK_BY_USAGE], first->usage_key, second->usage_key);
}

static void fill_distribution(const PskDistribution *distribution, const PskPair *pair,
                              float *features)
{
    const PskPredicate *first = pair->predicates[0], *second = pair->predicates[1];
    features[PSK_PAIR_DISTRIBUTION] = 1;
    for (guint slot = 0; slot < first->n_slots; slot++) {
        guint partner = psk_slot_map_apply(pair->map, slot);
        float likeness = psk_distribution_compare_slots(distribution, first, slot, second, partner);
        features[PSK_PAIR_DISTRIBUTION] = MIN(features[PSK_PAIR_DISTRIBUTION], likeness);
        features[PSK_PAIR_DISTRIBUTION_BEST] = MAX(features[PSK_PAIR_DISTRIBUTION_BEST], likeness);
        if (first->n_slots > 1)
            features[PSK_PAIR_DISTRIBUTION_CROSSED] +=
                (psk_distribution_compare_slots(distribution, first, slot, second,
                                                psk_slot_map_apply(PSK_SLOTS_CROSSED, partner)) -
                 likeness) /
                2;
    }
    features[PSK_PAIR_VERB_DISTRIBUTION] =
        psk_distribution_compare_verbs(distribution, first, second);
}

void psk_pair_features_fill(const PskPairFeatures *self, guint index, float *features)
{
    const PskPair *pair = psk_pair_table_get(self->pairs, index);
    for (PskPairingView view = PSK_BY_VERB; view < PSK_N_PAIRINGS; view++)
        psk_map_prefetch(self->pairings[view],
                         psk_pairing_key(get_key(pair, 0, view), get_key(pair, 1, view)));
    fill_distribution(&self->distribution, pair, features);
    fill_counts(self, index, features);
    fill_associations(self, pair, features);
}
