#include "rank/senses.h"

#include "base/buckets.h"
#include "base/map.h"
#include "core/template.h"

enum { MOST_MEMBERS = 24, MOST_NEIGHBOURS = 64 };
static const double LEAST_SHARE_PAIRED = 0.6;

/* A node is a template with an order of its slots: twice the template's number, plus 1 if {a1}
 * comes first. A pair joins two nodes, and so also their mirror images. */
typedef guint Node;

typedef struct {
    const PskPair *pair;
    gboolean is_covered;
} Edge;

typedef struct {
    GPtrArray *templates;
    PskMap *numbers;
    PskMap *edges;
    PskBuckets *neighbours; /* best first */
} Network;

typedef struct {
    Node nodes[MOST_MEMBERS];
    guint size;
} Sense;

static Node find_node(Network *network, const char *template)
{
    g_autofree char *forward = psk_template_dup_forward(template);
    guint *number = psk_map_get(network->numbers, psk_hash_string(forward));
    if (*number == 0) {
        g_ptr_array_add(network->templates, g_steal_pointer(&forward));
        *number = network->templates->len;
    }
    return 2 * (*number - 1) + psk_template_is_reversed(template);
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
    Node nodes[2] = {find_node(network, pair->templates[0]),
                     find_node(network, pair->templates[1])};
    *(Edge *)psk_map_get(network->edges, make_edge_key(nodes[0], nodes[1])) = (Edge){pair};
    for (int i = 0; i < 2; i++)
        psk_buckets_add(network->neighbours, nodes[i] / 2, nodes[!i] ^ (nodes[i] & 1));
}

static guint count_partners(const Network *network, const Sense *sense, Node node)
{
    guint n_partners = 0;
    for (guint i = 0; i < sense->size; i++) {
        if (sense->nodes[i] / 2 == node / 2)
            return 0;
        n_partners += find_edge(network, sense->nodes[i], node) != NULL;
    }
    return n_partners;
}

/* Whatever joins is paired with both of the first two, or with most of the others and one of them.
 */
static void grow(const Network *network, Sense *sense, GArray *candidates)
{
    for (int seed = 0; seed < 2; seed++) {
        Node from = sense->nodes[seed];
        g_array_set_size(candidates, 0);
        psk_buckets_collect(network->neighbours, from / 2, MOST_NEIGHBOURS, candidates);
        for (guint i = 0; i < candidates->len && sense->size < MOST_MEMBERS; i++) {
            Node node = g_array_index(candidates, Node, i) ^ (from & 1);
            if (count_partners(network, sense, node) >= MAX(2, LEAST_SHARE_PAIRED * sense->size))
                sense->nodes[sense->size++] = node;
        }
    }
}

static void publish(const Network *network, const Sense *sense, PskClusterTable *clusters)
{
    PskClusterMember members[MOST_MEMBERS] = {0};
    g_autoptr(GPtrArray) templates = g_ptr_array_new_with_free_func(g_free);
    double merit = 0;
    for (guint i = 0; i < sense->size; i++) {
        char *template = g_strdup(network->templates->pdata[sense->nodes[i] / 2]);
        if (sense->nodes[i] & 1)
            psk_template_swap_slots(template);
        g_ptr_array_add(templates, template);
        members[i].template = template;
        guint n_partners = 0;
        for (guint j = 0; j < sense->size; j++) {
            Edge *edge = i == j ? NULL : find_edge(network, sense->nodes[i], sense->nodes[j]);
            if (!edge)
                continue;
            merit += edge->is_covered ? 0 : psk_pair_get_strength(edge->pair);
            edge->is_covered = TRUE;
            members[i].score +=
                (psk_pair_get_strength(edge->pair) - members[i].score) / ++n_partners;
            members[i].n_events = MAX(members[i].n_events, edge->pair->n_events);
        }
    }
    psk_cluster_table_add(clusters, members, sense->size, merit);
}

void psk_senses_cluster(const GPtrArray *ranked, guint n_pairs, PskClusterTable *clusters)
{
    g_autoptr(GPtrArray) templates = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(PskMap) numbers = psk_map_new(sizeof(guint));
    g_autoptr(PskMap) edges = psk_map_new(sizeof(Edge));
    g_autoptr(PskBuckets) neighbours = psk_buckets_new();
    Network network = {templates, numbers, edges, neighbours};
    for (guint i = n_pairs; i-- > 0;)
        add_pair(&network, ranked->pdata[i]);

    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Node));
    for (guint i = 0; i < n_pairs; i++) {
        const PskPair *pair = ranked->pdata[i];
        Sense sense = {
            {find_node(&network, pair->templates[0]), find_node(&network, pair->templates[1])}, 2};
        if (find_edge(&network, sense.nodes[0], sense.nodes[1])->is_covered)
            continue;
        grow(&network, &sense, candidates);
        publish(&network, &sense, clusters);
    }
}
