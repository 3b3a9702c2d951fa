/* The combined method: one calibrated confidence for each pair. */
#include "model/graph.h"
#include "model/statistics/association.h"
#include "rank/method.h"
#include "rank/senses.h"

enum { PAIRS_A_BATCH = 1024 };

/* The ways in which two phrases are looked at, from coarse to fine. */
typedef enum {
    BY_SHAPE,
    BY_OBJECT,
    BY_VERB,
    BY_FRAME,
    BY_ORDERED_FRAME,
    BY_TEMPLATE,
    N_VIEWS
} View;

typedef struct {
    guint32 keys[N_VIEWS][2];
    gboolean is_reversed;
    float features[PSK_N_PAIR_FEATURES]; /* sums over the events, until weighed */
} Dossier;

typedef struct {
    PskPairTable *pairs;
    PskArena *arena;
    GPtrArray *dossiers; /* one for each of the table's pairs */
    PskAssociations *associations[N_VIEWS];
} PskCombiner;

static PskCombiner *psk_combiner_new(PskPairTable *pairs)
{
    PskCombiner *combiner = g_new0(PskCombiner, 1);
    *combiner = (PskCombiner){pairs, psk_arena_new(), g_ptr_array_new()};
    for (View view = 0; view < N_VIEWS; view++)
        combiner->associations[view] = psk_associations_new();
    return combiner;
}

static void psk_combiner_free(PskCombiner *combiner)
{
    for (View view = 0; view < N_VIEWS; view++)
        psk_associations_free(combiner->associations[view]);
    g_ptr_array_unref(combiner->dossiers);
    psk_arena_free(combiner->arena);
    g_free(combiner);
}

static Dossier *open_dossier(PskCombiner *combiner, const PskEvent *event, const PskLink *link)
{
    Dossier *dossier = psk_arena_array(combiner->arena, Dossier, 1);
    for (int i = 0; i < 2; i++) {
        const PskPredicate *predicate = event->phrases[link->phrases[i]].predicate;
        dossier->is_reversed ^= event->phrases[link->phrases[i]].map;
        dossier->keys[BY_SHAPE][i] = predicate->shape_key;
        dossier->keys[BY_OBJECT][i] = psk_predicate_hash_objects(predicate);
        dossier->keys[BY_VERB][i] = predicate->verb_key;
        dossier->keys[BY_FRAME][i] = predicate->usage_key;
        dossier->keys[BY_TEMPLATE][i] = (guint32)predicate->id;
    }
    /* Two phrases with their slots crossed are another thing than the same two in line. */
    for (int i = 0; i < 2; i++) {
        dossier->keys[BY_SHAPE][i] += dossier->is_reversed;
        dossier->keys[BY_ORDERED_FRAME][i] = dossier->keys[BY_FRAME][i] + dossier->is_reversed;
        dossier->keys[BY_TEMPLATE][i] += dossier->is_reversed;
    }
    g_ptr_array_add(combiner->dossiers, dossier);
    return dossier;
}

static void add_graph_features(const PskGraph *graph, const PskLink *link, float *sums)
{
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
}

static void psk_combiner_add(PskCombiner *combiner, const PskEvent *event, const PskLink *link,
                             float probability)
{
    int index = psk_pair_table_add(combiner->pairs, event, link, probability);
    if (index < 0)
        return;
    Dossier *dossier = (guint)index < combiner->dossiers->len ? combiner->dossiers->pdata[index]
                                                              : open_dossier(combiner, event, link);
    add_graph_features(&event->graph, link, dossier->features);
    dossier->features[PSK_PAIR_CHOSEN] +=
        (float)(psk_phrase_set_has(event->assignment.y, link->phrases[0]) &&
                psk_phrase_set_has(event->assignment.y, link->phrases[1]));
    dossier->features[PSK_PAIR_MEAN_LINK] += probability;
    dossier->features[PSK_PAIR_BEST_LINK] = MAX(dossier->features[PSK_PAIR_BEST_LINK], probability);

    /* Words count once a day: two sentences give an event for each two of their arguments. */
    guint64 occasion = (guint64)event->day;
    for (View view = 0; view < N_VIEWS; view++)
        psk_associations_add(combiner->associations[view], dossier->keys[view][0],
                             dossier->keys[view][1], view == BY_SHAPE ? event->id : occasion,
                             probability);
}

typedef struct {
    const PskCombiner *combiner;
    const PskPairTable *chirps;
    const PskDistribution *distribution;
    const PskForest *forest;
    PskContextVectors *verb_partners;
    PskContextVectors *frame_partners;
} Scales;

static void fill_counts(const Scales *scales, guint index, const PskPair *pair, float *features)
{
    const PskPair *aligned = psk_pair_table_find(scales->chirps, pair->id);
    for (guint i = PSK_N_OWN_PAIR_FEATURES; i < PSK_N_PAIR_FEATURES; i++)
        features[i] /= (float)pair->n_events;
    features[PSK_PAIR_CHOSEN] /= (float)pair->n_events;
    features[PSK_PAIR_MEAN_LINK] /= (float)pair->n_events;
    features[PSK_PAIR_CORPUS] = logf((float)scales->combiner->dossiers->len);
    features[PSK_PAIR_EVENTS] = logf((float)pair->n_events);
    features[PSK_PAIR_DAYS] = logf((float)pair->n_days);
    features[PSK_PAIR_OUTLETS] = logf((float)pair->n_outlets);
    features[PSK_PAIR_ARGUMENTS] =
        logf((float)psk_pair_table_count_arguments(scales->combiner->pairs, index));
    features[PSK_PAIR_CHIRPS_COUNT] = aligned ? log1pf((float)aligned->n_instances) : 0;
    features[PSK_PAIR_CHIRPS_DAYS] = aligned ? log1pf((float)aligned->n_days) : 0;
}

static PskAssociation measure(const Scales *scales, const Dossier *dossier, View view)
{
    /* A pair's first day is no evidence for itself, but its others are. */
    return psk_associations_measure(scales->combiner->associations[view], dossier->keys[view][0],
                                    dossier->keys[view][1], 1,
                                    dossier->features[PSK_PAIR_MEAN_LINK]);
}

static void fill_associations(const Scales *scales, Dossier *dossier)
{
    float *features = dossier->features;
    const guint32 *objects = dossier->keys[BY_OBJECT];
    PskAssociation templates = measure(scales, dossier, BY_TEMPLATE);
    PskAssociation verbs = measure(scales, dossier, BY_VERB);
    features[PSK_PAIR_ASSOCIATION] = sqrtf(templates.share);
    features[PSK_PAIR_LOYALTY] = sqrtf(templates.loyalty);
    features[PSK_PAIR_VERB_EVENTS] = log1pf(verbs.strength);
    features[PSK_PAIR_VERB_ASSOCIATION] = sqrtf(verbs.share);
    features[PSK_PAIR_VERB_LOYALTY] = sqrtf(verbs.loyalty);
    features[PSK_PAIR_VERB_LINK] = verbs.strength / (verbs.count + 1);
    float in_any_order = measure(scales, dossier, BY_FRAME).strength;
    float in_order = measure(scales, dossier, BY_ORDERED_FRAME).strength;
    features[PSK_PAIR_FRAME_EVENTS] = log1pf(in_order);
    features[PSK_PAIR_OTHER_ORDER] = MAX(0, in_any_order - in_order) / (in_any_order + 1);
    features[PSK_PAIR_SHAPE_ASSOCIATION] = measure(scales, dossier, BY_SHAPE).lift;
    if (objects[0] && objects[1] && objects[0] != objects[1])
        features[PSK_PAIR_OBJECT_ASSOCIATION] = sqrtf(measure(scales, dossier, BY_OBJECT).share);
    features[PSK_PAIR_SHARED_PARTNERS] = psk_context_vectors_compare(
        scales->verb_partners, dossier->keys[BY_VERB][0], dossier->keys[BY_VERB][1]);
    features[PSK_PAIR_FRAME_PARTNERS] = psk_context_vectors_compare(
        scales->frame_partners, dossier->keys[BY_FRAME][0], dossier->keys[BY_FRAME][1]);
}

static void fill_distribution(const Scales *scales, Dossier *dossier)
{
    const guint32 *predicates = dossier->keys[BY_FRAME];
    float in_line[2], crossed[2];
    for (int slot = 0; slot < 2; slot++) {
        int partner = slot ^ dossier->is_reversed;
        in_line[slot] = psk_distribution_compare_slots(scales->distribution, predicates[0], slot,
                                                       predicates[1], partner);
        crossed[slot] = psk_distribution_compare_slots(scales->distribution, predicates[0], slot,
                                                       predicates[1], !partner);
    }
    float *features = dossier->features;
    features[PSK_PAIR_DISTRIBUTION] = MIN(in_line[0], in_line[1]);
    features[PSK_PAIR_DISTRIBUTION_BEST] = MAX(in_line[0], in_line[1]);
    features[PSK_PAIR_DISTRIBUTION_CROSSED] =
        (crossed[0] + crossed[1] - in_line[0] - in_line[1]) / 2;
    features[PSK_PAIR_VERB_DISTRIBUTION] = psk_distribution_compare_verbs(
        scales->distribution, dossier->keys[BY_VERB][0], dossier->keys[BY_VERB][1]);
}

static void weigh_batch(guint batch, guint worker, gpointer data)
{
    const Scales *scales = data;
    const GPtrArray *dossiers = scales->combiner->dossiers;
    for (guint i = batch * PAIRS_A_BATCH; i < MIN((batch + 1) * PAIRS_A_BATCH, dossiers->len);
         i++) {
        Dossier *dossier = dossiers->pdata[i];
        PskPair *pair = psk_pair_table_get(scales->combiner->pairs, i);
        fill_counts(scales, i, pair, dossier->features);
        fill_associations(scales, dossier);
        fill_distribution(scales, dossier);
        pair->features = dossier->features;
        pair->score = psk_forest_score(scales->forest, pair->features);
        pair->confidence = psk_forest_calibrate(scales->forest, pair->score);
    }
}

static gboolean psk_combiner_weigh(PskCombiner *combiner, const PskPairTable *chirps,
                                   const PskDistribution *distribution, const PskForest *forest,
                                   const PskTask *task, GError **error)
{
    g_autoptr(PskContextVectors) verbs =
        psk_associations_make_vectors(combiner->associations[BY_VERB]);
    g_autoptr(PskContextVectors) predicates =
        psk_associations_make_vectors(combiner->associations[BY_FRAME]);
    Scales scales = {combiner, chirps, distribution, forest, verbs, predicates};
    guint n_batches = (combiner->dossiers->len + PAIRS_A_BATCH - 1) / PAIRS_A_BATCH;
    return psk_task_for_each(task, n_batches, weigh_batch, &scales, error);
}

static void add_event(PskRanker *ranker, const PskEvent *event)
{
    if (!ranker->state) {
        ranker->state = psk_combiner_new(ranker->pairs);
        ranker->free_state = (GDestroyNotify)psk_combiner_free;
    }
    for (const PskLink *link = event->links; link < event->links + event->n_links; link++)
        psk_combiner_add(ranker->state, event, link, link->probability);
}

static GPtrArray *finish(PskRanker *ranker, GError **error)
{
    if (ranker->state &&
        !psk_combiner_weigh(ranker->state, ranker->aligned, ranker->statistics->distribution,
                            ranker->forest, ranker->task, error))
        return NULL;
    GPtrArray *pairs = psk_pair_table_rank(ranker->pairs);
    if (!ranker->keeps_all)
        g_ptr_array_set_size(pairs, (int)psk_pairs_count_at_least(pairs, 0.2));
    psk_senses_cluster(pairs, psk_pairs_count_at_least(pairs, 0.7), ranker->opposites,
                       ranker->clusters);
    return pairs;
}

const PskMethodClass psk_combined_method = {
    .name = PSK_DEFAULT_METHOD,
    .title = N_("Combined"),
    .summary = N_("Weighs the evidence of NewsSpike and Chirps over all events."),
    .decide = psk_decide_jointly,
    .is_joint = TRUE,
    .uses_pair_weights = TRUE,
    .add_event = add_event,
    .finish = finish,
};
