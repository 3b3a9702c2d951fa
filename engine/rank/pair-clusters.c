#include "rank/pair-clusters.h"

#include "base/buckets.h"
#include "base/map.h"

enum { MOST_MEMBERS = 24, MOST_NEIGHBOURS = 64 };
static const double LEAST_SHARE_PAIRED = 0.6;

/* A node is a phrase: twice its predicate's number, plus its slot map. A pair joins two nodes, and
 * so also the two with their slots crossed. */
typedef guint Node;

typedef struct {
    const PskPair *pair;
    gboolean is_covered;
} Edge;

typedef struct {
    const PskOpposites *opposites;
    GPtrArray *predicates;
    PskMap *numbers;
    PskMap *edges;
    PskBuckets *neighbours; /* best first */
} Network;

typedef struct {
    Node nodes[MOST_MEMBERS];
    guint size;
} Group;

static Node find_node(Network *network, const PskPair *pair, int side)
{
    guint *number = psk_map_get(network->numbers, pair->predicates[side]->id);
    if (*number == 0) {
        g_ptr_array_add(network->predicates, (gpointer)pair->predicates[side]);
        *number = network->predicates->len;
    }
    return 2 * (*number - 1) + (side ? pair->map : PSK_SLOTS_IN_LINE);
}

static PskPhrase get_phrase(const Network *network, Node node)
{
    return (PskPhrase){.predicate = network->predicates->pdata[node / 2], .map = node & 1};
}

static guint64 make_edge_key(Node first, Node second)
{
    Node low = MIN(first, second);
    return (guint64)(low & ~1U) << 32 | (MAX(first, second) ^ (low & 1));
}

static Edge *find_edge(const Network *network, Node first, Node second)
{
    return psk_map_find(network->edges, make_edge_key(first, second));
}

static void add_pair(Network *network, const PskPair *pair)
{
    Node nodes[2] = {find_node(network, pair, 0), find_node(network, pair, 1)};
    *(Edge *)psk_map_get(network->edges, make_edge_key(nodes[0], nodes[1])) = (Edge){pair};
    for (int i = 0; i < 2; i++)
        psk_buckets_add(network->neighbours, nodes[i] / 2, nodes[!i] ^ (nodes[i] & 1));
}

static guint count_partners(const Network *network, const Group *group, Node node)
{
    guint n_partners = 0;
    for (guint i = 0; i < group->size; i++) {
        if (group->nodes[i] / 2 == node / 2)
            return 0;
        n_partners += find_edge(network, group->nodes[i], node) != NULL;
    }
    return n_partners;
}

static gboolean contradicts_member(const Network *network, const Group *group, Node node)
{
    PskPhrase phrase = get_phrase(network, node);
    for (guint i = 0; i < group->size && network->opposites; i++) {
        PskPhrase member = get_phrase(network, group->nodes[i]);
        if (psk_phrases_contradict(network->opposites, &member, &phrase))
            return TRUE;
    }
    return FALSE;
}

/* Whatever joins is paired with both of the first two, or with most of the others and one of them.
 */
static void grow(const Network *network, Group *group, GArray *candidates)
{
    for (int seed = 0; seed < 2; seed++) {
        Node from = group->nodes[seed];
        g_array_set_size(candidates, 0);
        psk_buckets_collect(network->neighbours, from / 2, MOST_NEIGHBOURS, candidates);
        for (guint i = 0; i < candidates->len && group->size < MOST_MEMBERS; i++) {
            Node node = g_array_index(candidates, Node, i) ^ (from & 1);
            if (count_partners(network, group, node) >= MAX(2, LEAST_SHARE_PAIRED * group->size) &&
                !contradicts_member(network, group, node))
                group->nodes[group->size++] = node;
        }
    }
}

static void publish(const Network *network, const Group *group, PskClusterTable *clusters)
{
    PskPhrase members[MOST_MEMBERS] = {0};
    double merit = 0;
    for (guint i = 0; i < group->size; i++) {
        members[i] = get_phrase(network, group->nodes[i]);
        guint n_partners = 0;
        for (guint j = 0; j < group->size; j++) {
            Edge *edge = i == j ? NULL : find_edge(network, group->nodes[i], group->nodes[j]);
            if (!edge)
                continue;
            merit += edge->is_covered ? 0 : psk_pair_get_strength(edge->pair);
            edge->is_covered = TRUE;
            members[i].score +=
                (psk_pair_get_strength(edge->pair) - members[i].score) / ++n_partners;
            members[i].n_events = MAX(members[i].n_events, edge->pair->n_events);
        }
    }
    psk_cluster_table_add(clusters, members, group->size, merit);
}

void psk_pairs_cluster(const GPtrArray *ranked, guint n_pairs, const PskOpposites *opposites,
                       PskClusterTable *clusters)
{
    g_autoptr(GPtrArray) predicates = g_ptr_array_new();
    g_autoptr(PskMap) numbers = psk_map_new(sizeof(guint));
    g_autoptr(PskMap) edges = psk_map_new(sizeof(Edge));
    g_autoptr(PskBuckets) neighbours = psk_buckets_new();
    Network network = {opposites, predicates, numbers, edges, neighbours};
    for (guint i = n_pairs; i-- > 0;)
        add_pair(&network, ranked->pdata[i]);

    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Node));
    for (guint i = 0; i < n_pairs; i++) {
        const PskPair *pair = ranked->pdata[i];
        Group group = {{find_node(&network, pair, 0), find_node(&network, pair, 1)}, 2};
        if (find_edge(&network, group.nodes[0], group.nodes[1])->is_covered)
            continue;
        grow(&network, &group, candidates);
        publish(&network, &group, clusters);
    }
}
