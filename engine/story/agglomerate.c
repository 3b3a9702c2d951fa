/* Only groups that hold near neighbours are compared, so the work is linear in the sources:
 *
 * 1. An inverted index gives each source its nearest earlier sources of other outlets.
 * 2. A threshold falls in steps. At each, the neighbours are visited, nearest first, and their
 *    groups merge if their centroids are that alike. */
#include "story/agglomerate.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"

#include <math.h>

#define FIRST_THRESHOLD 0.6F
#define THRESHOLD_STEP 0.8F
#define LAST_THRESHOLD 0.165F

/* Neighbours count once their plain product is this share of the threshold. */
#define EDGE_SHARE 0.6F

/* At 0 two groups are compared by average link, which splits a story that is told in many ways. At
 * 1 it is by the cosine of their centroids, which lets a large group grow into a topic. */
#define COSINE_SHARE 0.25F

enum { NEIGHBOURS = 5, MOST_POSTINGS = 32 };

typedef struct {
    guint first, second;
    float similarity;
} Edge;

typedef struct {
    guint source;
    float weight;
} Posting;

static int compare_edges(gconstpointer a, gconstpointer b)
{
    const Edge *first = a, *second = b;
    return PSK_COMPARE(second->similarity, first->similarity); /* g_array_sort() is stable */
}

/* Keeps `nearest` sorted, with the nearest first. */
static void offer(Edge *nearest, Edge edge)
{
    for (guint i = NEIGHBOURS; i > 0 && edge.similarity > nearest[i - 1].similarity; i--) {
        if (i < NEIGHBOURS)
            nearest[i] = nearest[i - 1];
        nearest[i - 1] = edge;
    }
}

/* Of a frequent term only the latest MOST_POSTINGS sources are read. */
static GArray *find_neighbours(const PskDaySources *day)
{
    g_autofree guint *starts = g_new0(guint, day->n_terms + 1);
    for (const PskSourceVector *source = day->sources; source < day->sources + day->n_sources;
         source++)
        for (guint i = 0; i < source->n_terms; i++)
            starts[source->terms[i].term + 1]++;
    for (guint i = 0; i < day->n_terms; i++)
        starts[i + 1] += starts[i];
    g_autofree guint *ends = g_memdup2(starts, day->n_terms * sizeof(guint));
    g_autofree Posting *postings = g_new0(Posting, starts[day->n_terms]);
    g_autofree float *sums = g_new0(float, day->n_sources);
    g_autofree guint *met = g_new0(guint, day->n_sources + 1);

    GArray *edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (guint t = 0; t < day->n_sources; t++) {
        const PskSourceVector *source = &day->sources[t];
        guint n_met = 0;
        for (const PskWeightedTerm *term = source->terms; term < source->terms + source->n_terms;
             term++) {
            guint end = ends[term->term]++;
            for (guint i = end - MIN(end - starts[term->term], MOST_POSTINGS); i < end; i++) {
                met[n_met] = postings[i].source;
                n_met += sums[postings[i].source] == 0;
                sums[postings[i].source] += term->weight * postings[i].weight;
            }
            postings[end] = (Posting){t, term->weight};
        }
        Edge nearest[NEIGHBOURS] = {0};
        for (guint i = 0; i < n_met; i++) {
            if (sums[met[i]] >= LAST_THRESHOLD * EDGE_SHARE &&
                day->sources[met[i]].outlet != source->outlet)
                offer(nearest, (Edge){met[i], t, sums[met[i]]});
            sums[met[i]] = 0;
        }
        for (guint i = 0; i < NEIGHBOURS && nearest[i].similarity > 0; i++)
            g_array_append_val(edges, nearest[i]);
    }
    g_array_sort(edges, compare_edges);
    return edges;
}

typedef struct {
    PskCentroidSpace *space;
    guint *parents; /* a union-find forest */
    PskCentroid *centroids;
    float *scales; /* of each group's similarities */
} Groups;

static guint find_root(guint *parents, guint source)
{
    while (parents[source] != source)
        source = parents[source] = parents[parents[source]];
    return source;
}

static float find_scale(const PskCentroid *centroid)
{
    return powf(psk_centroid_get_square(centroid), -COSINE_SHARE / 2);
}

static void merge_down_to(Groups *groups, const GArray *edges, float threshold)
{
    g_autoptr(PskMap) tried = psk_map_new(0);
    for (guint i = 0; i < edges->len; i++) {
        Edge edge = g_array_index(edges, Edge, i);
        if (edge.similarity < threshold * EDGE_SHARE)
            break;
        guint a = find_root(groups->parents, edge.first);
        guint b = find_root(groups->parents, edge.second);
        guint root = MIN(a, b), other = MAX(a, b);
        if (a == b || !psk_map_add(tried, psk_hash_join(root, other)))
            continue;
        PskCentroid *sum = &groups->centroids[root], *part = &groups->centroids[other];
        float scale = groups->scales[a] * groups->scales[b];
        if (scale * psk_centroid_compare(groups->space, sum, part) >= threshold) {
            psk_centroid_add(groups->space, sum, part);
            groups->scales[root] = find_scale(sum);
            groups->parents[other] = root;
        }
    }
}

PskCentroid *psk_agglomerate(PskCentroidSpace *space, guint *parents)
{
    guint n = space->day->n_sources;
    Groups groups = {space, parents, psk_arena_array(space->arena, PskCentroid, n),
                     psk_arena_array(space->arena, float, n)};
    for (guint t = 0; t < n; t++) {
        parents[t] = t;
        groups.centroids[t] = psk_centroid_of_source(&space->day->sources[t]);
        groups.scales[t] = 1;
    }
    g_autoptr(GArray) edges = find_neighbours(space->day);
    /* The last threshold comes twice, for groups that were compared before they had grown. */
    float threshold = FIRST_THRESHOLD;
    for (guint n_last = 0; n_last < 2; threshold *= THRESHOLD_STEP) {
        merge_down_to(&groups, edges, MAX(threshold, LAST_THRESHOLD));
        n_last += threshold <= LAST_THRESHOLD;
    }
    for (guint t = 0; t < n; t++)
        parents[t] = find_root(parents, t);
    return groups.centroids;
}
