#include "lexicon/neighbourhoods.h"

#include "base/hash.h"
#include "base/order.h"
#include "model/statistics/association.h"

/* A set of bits for a predicate's stories may be this many times as large as their list. */
enum { BITS_OVER_LIST = 16 };

typedef struct {
    PskNeighbourhoods *all;
    const GPtrArray *pooled;
    GPtrArray *uses; /* by number; NULL for one without a candidate */
    guint n_stories;
    const PskWordNet *wordnet;
    PskThesaurus *thesaurus;
} Maker;

void psk_pooled_list_root_keys(const PskPooled *pooled, guint64 keys[3])
{
    keys[0] = pooled->uses[0]->predicate->verb_key;
    keys[1] = pooled->uses[1]->predicate->verb_key;
    keys[2] = psk_hash_mix(psk_pairing_key(keys[0], keys[1]));
}

static PskEdge get_edge(const PskPooled *pooled)
{
    return (PskEdge){pooled->strength, pooled->candidate.rule.n_stories};
}

static void add_edges(const Maker *maker)
{
    for (guint i = 0; i < maker->pooled->len; i++) {
        const PskPooled *pooled = maker->pooled->pdata[i];
        guint64 key = psk_edge_key(pooled->uses[0]->number, pooled->uses[1]->number,
                                   pooled->candidate.rule.map);
        *(PskEdge *)psk_map_get(maker->all->edges, key) = get_edge(pooled);
        guint64 keys[3];
        psk_pooled_list_root_keys(pooled, keys);
        /* A form's stories count once, with the most general that has them. */
        for (int k = 0; k < 3; k++) {
            PskRootSum *sum = psk_map_get(maker->all->roots, keys[k]);
            if (!pooled->general)
                *sum = (PskRootSum){sum->strength + pooled->strength,
                                    sum->n_stories + (float)pooled->candidate.rule.n_stories};
        }
    }
}

static int compare_strengths(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE((*(const PskPooled *const *)b)->strength,
                       (*(const PskPooled *const *)a)->strength);
}

static void describe_use(PskNeighbourhood *own, PskPredicateUse *use, guint n_stories,
                         PskArena *arena)
{
    g_ptr_array_sort(use->candidates, compare_strengths);
    own->n_partners = MIN(use->candidates->len, PSK_MOST_PARTNERS);
    own->partners = psk_arena_array(arena, PskPartner, own->n_partners);
    for (guint i = 0; i < own->n_partners; i++) {
        const PskPooled *pooled = use->candidates->pdata[i];
        own->partners[i] = (PskPartner){psk_pooled_get_partner(pooled, use)->number,
                                        pooled->candidate.rule.map, get_edge(pooled)};
        own->total += pooled->strength;
    }
    for (guint i = 0; i < own->n_partners; i++) {
        float share = own->partners[i].edge.strength / own->total;
        own->entropy -= share * logf(share);
    }
    own->norm = sqrtf(own->total);
    if ((gsize)use->stories->len * sizeof(guint) * BITS_OVER_LIST < n_stories / 8)
        return;
    own->stories = psk_arena_array(arena, guint8, n_stories / 8 + 1);
    for (guint i = 0; i < use->stories->len; i++) {
        guint story = g_array_index(use->stories, guint, i);
        own->stories[story / 8] |= 1 << story % 8;
    }
}

static void find_heads(const Maker *maker, PskArena *arena)
{
    g_autoptr(PskMap) known = psk_map_new(sizeof(gpointer));
    for (guint i = 0; i < maker->pooled->len; i++) {
        const PskPooled *pooled = maker->pooled->pdata[i];
        for (int side = 0; side < 2 && pooled->candidate.features; side++) {
            const PskHead **head = &maker->all->of_use[pooled->uses[side]->number].head;
            if (!*head)
                *head = psk_head_find(known, pooled->uses[side]->predicate, maker->wordnet,
                                      maker->thesaurus, arena);
        }
    }
}

typedef enum { FIND_HEADS, DESCRIBE_USES, ADD_EDGES, N_JOBS } Job;

static void do_job(guint job, guint worker, gpointer data)
{
    const Maker *maker = data;
    if (job == FIND_HEADS)
        find_heads(maker, maker->all->arenas[job]);
    else if (job == ADD_EDGES)
        add_edges(maker);
    for (guint i = 0; job == DESCRIBE_USES && i < maker->uses->len; i++)
        if (maker->uses->pdata[i])
            describe_use(&maker->all->of_use[i], maker->uses->pdata[i], maker->n_stories,
                         maker->all->arenas[job]);
}

gboolean psk_neighbourhoods_init(PskNeighbourhoods *all, const GPtrArray *pooled, guint n_stories,
                                 const PskWordNet *wordnet, PskThesaurus *thesaurus,
                                 const PskTask *task, GError **error)
{
    g_autoptr(GPtrArray) uses = g_ptr_array_new();
    for (guint i = 0; i < 2 * pooled->len; i++) {
        PskPredicateUse *use = ((PskPooled *)pooled->pdata[i / 2])->uses[i % 2];
        if (use->number >= uses->len)
            g_ptr_array_set_size(uses, (int)use->number + 1);
        uses->pdata[use->number] = use;
    }
    *all = (PskNeighbourhoods){g_new0(PskNeighbourhood, uses->len),
                               psk_map_new(sizeof(PskEdge)),
                               psk_map_new(sizeof(PskRootSum)),
                               {psk_arena_new(), psk_arena_new()}};
    Maker maker = {all, pooled, uses, n_stories, wordnet, thesaurus};
    return psk_task_for_each(task, N_JOBS, do_job, &maker, error);
}

void psk_neighbourhoods_clear(PskNeighbourhoods *all)
{
    g_free(all->of_use);
    g_clear_pointer(&all->edges, psk_map_free);
    g_clear_pointer(&all->roots, psk_map_free);
    for (gsize i = 0; i < G_N_ELEMENTS(all->arenas); i++)
        g_clear_pointer(&all->arenas[i], psk_arena_free);
}

static int compare_numbers(const void *first, const void *second)
{
    return PSK_COMPARE(*(const guint *)first, *(const guint *)second);
}

guint psk_neighbourhoods_count_shared(const PskNeighbourhoods *all, const PskPooled *pooled)
{
    const GArray *few = pooled->uses[0]->stories, *many = pooled->uses[1]->stories;
    const guint8 *bits = all->of_use[pooled->uses[1]->number].stories;
    guint n = 0;
    for (guint i = 0; i < few->len && many->len > 0; i++) {
        guint story = g_array_index(few, guint, i);
        n += bits ? bits[story / 8] >> story % 8 & 1
                  : bsearch(&story, many->data, many->len, sizeof story, compare_numbers) != NULL;
    }
    return n;
}
