#include "rank/pair-features.h"

#include "model/graph.h"
#include "model/pool.h"

struct PskPairFeatures {
    PskPairTable *pairs;
    PskArena *arena;
    PskPool *pool;
    PskMap *pairings[PSK_N_PAIRINGS];
    PskMap *candidates;
    PskDate day;
    PskMap *counted; /* the pairings of that day */
    /* Made by the finish. */
    PskAssociations associations[PSK_N_PAIRINGS];
    PskContextVectors *verb_partners;
    PskContextVectors *usage_partners;
};

PskPairFeatures *psk_pair_features_new(PskPairTable *pairs, const PskPrior *prior)
{
    PskPairFeatures *self = g_new(PskPairFeatures, 1);
    *self =
        (PskPairFeatures){pairs, psk_arena_new(), psk_pool_new(prior), .counted = psk_map_new(0)};
    for (PskPairingView view = 0; view < PSK_N_PAIRINGS; view++)
        self->pairings[view] = psk_pool_make_table(self->pool, PSK_PRIOR_PAIRINGS + view);
    self->candidates = psk_pool_make_table(self->pool, PSK_PRIOR_CANDIDATES);
    return self;
}

void psk_pair_features_free(PskPairFeatures *self)
{
    for (PskPairingView view = 0; view < PSK_N_PAIRINGS; view++) {
        psk_associations_clear(&self->associations[view]);
        psk_map_free(self->pairings[view]);
    }
    g_clear_pointer(&self->verb_partners, psk_context_vectors_free);
    g_clear_pointer(&self->usage_partners, psk_context_vectors_free);
    psk_map_free(self->candidates);
    psk_pool_free(self->pool);
    psk_map_free(self->counted);
    psk_arena_free(self->arena);
    g_free(self);
}

/* Two phrases with their slots crossed are another thing than the same two in line. */
static guint32 get_key(const PskPair *pair, int side, PskPairingView view)
{
    const PskPredicate *predicate = pair->predicates[side];
    const guint32 keys[PSK_N_PAIRINGS] = {
        [PSK_BY_SHAPE] = predicate->shape_key + pair->map,
        [PSK_BY_VERB] = predicate->verb_key,
        [PSK_BY_USAGE] = predicate->usage_key,
        [PSK_BY_MAPPED_USAGE] = predicate->usage_key + pair->map,
        [PSK_BY_TEMPLATE] = (guint32)predicate->id + pair->map,
    };
    return view == PSK_BY_OBJECT ? psk_predicate_hash_objects(predicate) : keys[view];
}

/* Until they are filled, a pair's features are sums over its events. */
static void add_to_sums(const PskEvent *event, const PskLink *link, float *sums)
{
    const PskGraph *graph = &event->graph;
    const float *first = psk_graph_get_unary(graph, link->phrases[0]);
    const float *second = psk_graph_get_unary(graph, link->phrases[1]);
    const float *pairwise = psk_graph_get_pairwise(graph, link->phrases[0], link->phrases[1]);
    for (guint i = 0; i < PSK_N_EVENT_FEATURES; i++)
        sums[PSK_PAIR_EVENT_MEANS + i] += graph->event[i];
    for (guint i = 0; i < PSK_N_UNARY_FEATURES; i++) {
        sums[PSK_PAIR_LESSER_MEANS + i] += MIN(first[i], second[i]);
        sums[PSK_PAIR_GREATER_MEANS + i] += MAX(first[i], second[i]);
    }
    for (guint i = 0; i < PSK_N_PAIRWISE_FEATURES; i++)
        sums[PSK_PAIR_PAIRWISE_MEANS + i] += pairwise[i];
    sums[PSK_PAIR_CHOSEN] += (float)psk_event_holds_both(event, link);
    sums[PSK_PAIR_MEAN_LINK] += link->probability;
    sums[PSK_PAIR_BEST_LINK] = MAX(sums[PSK_PAIR_BEST_LINK], link->probability);
}

void psk_pair_features_add_event(PskPairFeatures *self, const PskEvent *event)
{
    if (event->day != self->day) {
        psk_map_free(self->counted);
        self->counted = psk_map_new(0);
        self->day = event->day;
    }
    for (const PskLink *link = event->links; link < event->links + event->n_links; link++) {
        int index = psk_pair_table_add(self->pairs, event, link, link->probability);
        if (index < 0)
            continue;
        PskPair *pair = psk_pair_table_get(self->pairs, index);
        if (!pair->features) {
            pair->features = psk_arena_array(self->arena, float, PSK_N_PAIR_FEATURES);
            psk_pool_add(self->pool, PSK_PRIOR_CANDIDATES, event->day, 0, (PskCount){1});
        }
        add_to_sums(event, link, pair->features);
        /* Words count once a day: two sentences give an event for each two of their arguments. */
        for (PskPairingView view = 0; view < PSK_N_PAIRINGS; view++) {
            guint64 key = psk_pairing_key(get_key(pair, 0, view), get_key(pair, 1, view));
            if (psk_map_add(self->counted,
                            psk_hash_join(key, view == PSK_BY_SHAPE ? event->id : view)))
                psk_pool_add(self->pool, PSK_PRIOR_PAIRINGS + view, event->day, key,
                             psk_pairing_count(link->probability));
        }
    }
}

void psk_pair_features_finish(PskPairFeatures *self)
{
    for (PskPairingView view = 0; view < PSK_N_PAIRINGS; view++)
        self->associations[view] = psk_associations_make(self->pairings[view]);
    self->verb_partners = psk_pairings_make_vectors(self->pairings[PSK_BY_VERB]);
    self->usage_partners = psk_pairings_make_vectors(self->pairings[PSK_BY_USAGE]);
}

void psk_pair_features_fill_prior(const PskPairFeatures *self, PskPrior *prior)
{
    for (PskPairingView view = 0; view < PSK_N_PAIRINGS; view++)
        psk_prior_keep(prior, PSK_PRIOR_PAIRINGS + view, self->pairings[view]);
    psk_prior_keep(prior, PSK_PRIOR_CANDIDATES, self->candidates);
}

static void fill_counts(const PskPairFeatures *self, guint index, const PskPair *aligned)
{
    const PskPairTable *pairs = self->pairs;
    const PskPair *pair = psk_pair_table_get(pairs, index);
    float *features = pair->features;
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
    features[PSK_PAIR_CHIRPS_COUNT] = aligned ? log1pf((float)aligned->n_instances) : 0;
    features[PSK_PAIR_CHIRPS_DAYS] = aligned ? log1pf((float)aligned->n_days) : 0;
}

static PskAssociation measure(const PskPairFeatures *self, const PskPair *pair, PskPairingView view)
{
    /* A pair's first day is no evidence for itself, but its others are. */
    return psk_associations_measure(&self->associations[view], get_key(pair, 0, view),
                                    get_key(pair, 1, view), 1, pair->features[PSK_PAIR_MEAN_LINK]);
}

static void fill_associations(const PskPairFeatures *self, const PskPair *pair)
{
    float *features = pair->features;
    const PskPredicate *first = pair->predicates[0], *second = pair->predicates[1];
    PskAssociation templates = measure(self, pair, PSK_BY_TEMPLATE);
    PskAssociation verbs = measure(self, pair, PSK_BY_VERB);
    features[PSK_PAIR_ASSOCIATION] = sqrtf(templates.share);
    features[PSK_PAIR_LOYALTY] = sqrtf(templates.loyalty);
    features[PSK_PAIR_VERB_EVENTS] = log1pf(verbs.strength);
    features[PSK_PAIR_VERB_ASSOCIATION] = sqrtf(verbs.share);
    features[PSK_PAIR_VERB_LOYALTY] = sqrtf(verbs.loyalty);
    features[PSK_PAIR_VERB_LINK] = verbs.strength / (verbs.count + 1);
    float in_any_order = measure(self, pair, PSK_BY_USAGE).strength;
    float in_order = measure(self, pair, PSK_BY_MAPPED_USAGE).strength;
    features[PSK_PAIR_FRAME_EVENTS] = log1pf(in_order);
    features[PSK_PAIR_OTHER_ORDER] = MAX(0, in_any_order - in_order) / (in_any_order + 1);
    features[PSK_PAIR_SHAPE_ASSOCIATION] = measure(self, pair, PSK_BY_SHAPE).lift;
    if (first->objects.n && second->objects.n &&
        get_key(pair, 0, PSK_BY_OBJECT) != get_key(pair, 1, PSK_BY_OBJECT))
        features[PSK_PAIR_OBJECT_ASSOCIATION] = sqrtf(measure(self, pair, PSK_BY_OBJECT).share);
    features[PSK_PAIR_SHARED_PARTNERS] =
        psk_context_vectors_compare(self->verb_partners, first->verb_key, second->verb_key);
    features[PSK_PAIR_FRAME_PARTNERS] =
        psk_context_vectors_compare(self->usage_partners, first->usage_key, second->usage_key);
}

static void fill_distribution(const PskDistribution *distribution, const PskPair *pair)
{
    const PskPredicate *first = pair->predicates[0], *second = pair->predicates[1];
    float *features = pair->features;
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

void psk_pair_features_fill(const PskPairFeatures *self, guint index, const PskPairTable *aligned,
                            const PskDistribution *distribution)
{
    const PskPair *pair = psk_pair_table_get(self->pairs, index);
    fill_counts(self, index, psk_pair_table_find(aligned, pair->id));
    fill_associations(self, pair);
    fill_distribution(distribution, pair);
}
