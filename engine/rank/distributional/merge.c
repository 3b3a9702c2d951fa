#include "rank/distributional/merge.h"

#include "base/map.h"
#include "base/order.h"
#include "rank/distributional/similarity.h"

/* An argument pair that more clusters share says little, and would make a round quadratic. */
enum { ROUNDS = 5, MOST_SHARERS = 50, LEAST_SHARED = 2 };

typedef struct {
    GArray *members; /* PskSynonym; empty once merged into another */
    GArray *arguments;
    guint last_round; /* in which it merged */
} Cluster;

typedef struct {
    guint64 arguments;
    guint cluster;
} Posting;

typedef struct {
    guint clusters[2];
    double score;
} Merge;

static void cluster_clear(gpointer cluster)
{
    g_array_unref(((Cluster *)cluster)->members);
    g_array_unref(((Cluster *)cluster)->arguments);
}

static Cluster *get_cluster(const GArray *clusters, guint index)
{
    return &g_array_index(clusters, Cluster, index);
}

static int compare_postings(gconstpointer a, gconstpointer b)
{
    const Posting *first = a, *second = b;
    int order = PSK_COMPARE(first->arguments, second->arguments);
    return order ? order : PSK_COMPARE(first->cluster, second->cluster);
}

static GArray *list_postings(const GArray *clusters)
{
    GArray *postings = g_array_new(FALSE, FALSE, sizeof(Posting));
    for (guint i = 0; i < clusters->len; i++) {
        const GArray *arguments = get_cluster(clusters, i)->arguments;
        for (guint j = 0; j < arguments->len; j++)
            g_array_append_vals(postings, &(Posting){g_array_index(arguments, guint64, j), i}, 1);
    }
    g_array_sort(postings, compare_postings);
    return postings;
}

/* Maps two clusters' indexes, in the halves of a key, to the argument pairs that they share. */
static PskMap *count_shared(const GArray *clusters)
{
    g_autoptr(GArray) postings = list_postings(clusters);
    const Posting *all = (const Posting *)(gpointer)postings->data;
    PskMap *counts = psk_map_new(sizeof(guint));
    for (guint start = 0, end = 0; start < postings->len; start = end) {
        while (end < postings->len && all[end].arguments == all[start].arguments)
            end++;
        for (guint i = start; i < end && end - start <= MOST_SHARERS; i++)
            for (guint j = i + 1; j < end; j++)
                ++*(guint *)psk_map_get(counts, (guint64)all[i].cluster << 32 | all[j].cluster);
    }
    return counts;
}

static double compare_spellings(const GArray *first, const GArray *second)
{
    double sum = 0;
    for (guint i = 0; i < first->len; i++)
        for (guint j = 0; j < second->len; j++)
            sum += psk_compare_spellings(
                g_array_index(first, PskSynonym, i).extension->predicate->template,
                g_array_index(second, PskSynonym, j).extension->predicate->template);
    return sum / first->len / second->len;
}

static int compare_merges(gconstpointer a, gconstpointer b)
{
    const Merge *first = a, *second = b;
    int order = PSK_COMPARE(second->score, first->score);
    order = order ? order : PSK_COMPARE(first->clusters[0], second->clusters[0]);
    return order ? order : PSK_COMPARE(first->clusters[1], second->clusters[1]);
}

static GArray *propose_merges(const GArray *clusters, const PskSimilarity *similarity)
{
    g_autoptr(PskMap) counts = count_shared(clusters);
    GArray *merges = g_array_new(FALSE, FALSE, sizeof(Merge));
    gsize cursor = 0;
    guint64 key = 0;
    for (const guint *n_shared; (n_shared = psk_map_next(counts, &cursor, &key));) {
        if (*n_shared < LEAST_SHARED)
            continue;
        Merge merge = {{key >> 32, (guint32)key}};
        const Cluster *first = get_cluster(clusters, merge.clusters[0]);
        const Cluster *second = get_cluster(clusters, merge.clusters[1]);
        PskOverlap overlap = {{first->arguments->len, second->arguments->len},
                              *n_shared,
                              compare_spellings(first->members, second->members)};
        merge.score = similarity->score(&overlap);
        if (merge.score >= similarity->threshold)
            g_array_append_val(merges, merge);
    }
    g_array_sort(merges, compare_merges);
    return merges;
}

static void move_all(GArray *from, GArray *to)
{
    g_array_append_vals(to, from->data, from->len);
    g_array_set_size(from, 0);
}

static void apply_merge(const GArray *clusters, const Merge *merge, guint round)
{
    Cluster *both[2] = {get_cluster(clusters, merge->clusters[0]),
                        get_cluster(clusters, merge->clusters[1])};
    if (both[0]->last_round == round || both[1]->last_round == round)
        return;
    for (guint i = 0; i < 2; i++) {
        both[i]->last_round = round;
        if (both[i]->members->len == 1)
            g_array_index(both[i]->members, PskSynonym, 0).score = merge->score;
    }
    move_all(both[1]->members, both[0]->members);
    move_all(both[1]->arguments, both[0]->arguments);
    psk_hashes_make_set(both[0]->arguments);
}

GPtrArray *psk_extensions_merge(const GPtrArray *extensions, const PskSimilarity *similarity,
                                const PskTask *task, GError **error)
{
    g_autoptr(GArray) clusters = g_array_new(FALSE, FALSE, sizeof(Cluster));
    g_array_set_clear_func(clusters, cluster_clear);
    for (guint i = 0; i < extensions->len; i++) {
        const PskExtension *extension = extensions->pdata[i];
        Cluster cluster = {g_array_new(FALSE, FALSE, sizeof(PskSynonym)),
                           g_array_copy(extension->arguments)};
        g_array_append_vals(cluster.members, &(PskSynonym){extension}, 1);
        g_array_append_val(clusters, cluster);
    }
    for (guint round = 1; round <= ROUNDS; round++) {
        if (!psk_task_report(task, "Clustering", round - 1, ROUNDS, error))
            return NULL;
        g_autoptr(GArray) merges = propose_merges(clusters, similarity);
        for (guint i = 0; i < merges->len; i++)
            apply_merge(clusters, &g_array_index(merges, Merge, i), round);
    }
    GPtrArray *merged = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < clusters->len; i++)
        if (get_cluster(clusters, i)->members->len >= 2)
            g_ptr_array_add(merged, g_array_ref(get_cluster(clusters, i)->members));
    return merged;
}

double psk_extensions_score(const PskSimilarity *similarity, const PskExtension *first,
                            const PskExtension *second)
{
    PskOverlap overlap = {
        {first->arguments->len, second->arguments->len},
        psk_hashes_count_shared(first->arguments, second->arguments),
        psk_compare_spellings(first->predicate->template, second->predicate->template)};
    return similarity->score(&overlap);
}
