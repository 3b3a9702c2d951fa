#include "model/statistics/context-vectors.h"

#include "base/arena.h"
#include "base/buckets.h"
#include "base/map.h"
#include "base/order.h"
#include "base/vector.h"

#include <math.h>

enum { MOST_CONTEXTS = 160, MOST_WAITING = 32 };

typedef struct {
    guint32 context;
    float weight;
} Cell;

typedef struct {
    guint64 key;
    float count;
} Addition;

struct PskContextVectors {
    PskMap *counts;  /* thing and context -> float, until finished */
    PskMap *vectors; /* thing -> PskTermVector */
    PskArena *arena;
    /* The counts are far larger than the cache, so additions wait while their slots are fetched. */
    Addition waiting[MOST_WAITING];
    guint n_waiting;
};

PskContextVectors *psk_context_vectors_new(void)
{
    PskContextVectors *profiles = g_new0(PskContextVectors, 1);
    *profiles = (PskContextVectors){psk_map_new(sizeof(float)), psk_map_new(sizeof(PskTermVector)),
                                    psk_arena_new()};
    return profiles;
}

void psk_context_vectors_free(PskContextVectors *profiles)
{
    g_clear_pointer(&profiles->counts, psk_map_free);
    psk_map_free(profiles->vectors);
    psk_arena_free(profiles->arena);
    g_free(profiles);
}

static void add_waiting(PskContextVectors *profiles)
{
    for (guint i = 0; i < profiles->n_waiting; i++)
        *(float *)psk_map_get(profiles->counts, profiles->waiting[i].key) +=
            profiles->waiting[i].count;
    profiles->n_waiting = 0;
}

void psk_context_vectors_add(PskContextVectors *profiles, guint32 thing, guint32 context,
                             float count)
{
    if (profiles->n_waiting == MOST_WAITING)
        add_waiting(profiles);
    Addition addition = {(guint64)thing << 32 | context, count};
    psk_map_prefetch(profiles->counts, addition.key);
    profiles->waiting[profiles->n_waiting++] = addition;
}

static int compare_by_weight(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const Cell *)b)->weight, ((const Cell *)a)->weight);
}

static int compare_by_context(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const Cell *)a)->context, ((const Cell *)b)->context);
}

static PskTermVector make_vector(PskArena *arena, GArray *cells)
{
    if (cells->len > MOST_CONTEXTS) {
        g_array_sort(cells, compare_by_weight);
        g_array_set_size(cells, MOST_CONTEXTS);
    }
    g_array_sort(cells, compare_by_context);
    PskTermVector vector = {psk_arena_array(arena, PskTerm, cells->len),
                            psk_arena_array(arena, float, cells->len), cells->len};
    for (guint i = 0; i < cells->len; i++) {
        vector.terms[i] = g_array_index(cells, Cell, i).context;
        vector.weights[i] = g_array_index(cells, Cell, i).weight;
    }
    psk_vector_normalize(&vector);
    return vector;
}

/* Fills `cells`, and files each one's position under its thing. */
static void weigh_cells(const PskMap *counts, float least_count, GArray *cells, PskBuckets *rows,
                        PskMap *vectors)
{
    g_autoptr(PskMap) things = psk_map_new(sizeof(double));
    g_autoptr(PskMap) contexts = psk_map_new(sizeof(double));
    double total = 0;
    gsize cursor = 0;
    guint64 key;
    for (const float *count; (count = psk_map_next(counts, &cursor, &key));) {
        if (*count < least_count)
            continue;
        *(double *)psk_map_get(things, key >> 32) += *count;
        *(double *)psk_map_get(contexts, (guint32)key) += *count;
        total += *count;
    }
    cursor = 0;
    for (const float *count; (count = psk_map_next(counts, &cursor, &key));) {
        if (*count < least_count)
            continue;
        double information = log(*count * total / *(double *)psk_map_get(things, key >> 32) /
                                 *(double *)psk_map_get(contexts, (guint32)key));
        if (information > 0) {
            psk_map_add(vectors, key >> 32);
            psk_buckets_add(rows, key >> 32, cells->len);
            g_array_append_vals(cells, &(Cell){(guint32)key, (float)(information * log1pf(*count))},
                                1);
        }
    }
}

void psk_context_vectors_finish(PskContextVectors *profiles, float least_count)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_autoptr(PskBuckets) rows = psk_buckets_new();
    add_waiting(profiles);
    weigh_cells(profiles->counts, least_count, cells, rows, profiles->vectors);
    g_clear_pointer(&profiles->counts, psk_map_free);

    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) row = g_array_new(FALSE, FALSE, sizeof(Cell));
    gsize cursor = 0;
    guint64 thing;
    for (PskTermVector *vector; (vector = psk_map_next(profiles->vectors, &cursor, &thing));) {
        g_array_set_size(positions, 0);
        psk_buckets_collect(rows, thing, G_MAXUINT, positions);
        g_array_set_size(row, positions->len);
        for (guint i = 0; i < positions->len; i++)
            g_array_index(row, Cell, i) =
                g_array_index(cells, Cell, g_array_index(positions, guint, i));
        *vector = make_vector(profiles->arena, row);
    }
}

float psk_context_vectors_compare(const PskContextVectors *profiles, guint32 first, guint32 second)
{
    const PskTermVector *a = psk_map_find(profiles->vectors, first);
    const PskTermVector *b = psk_map_find(profiles->vectors, second);
    return a && b ? psk_vector_cosine(a, b) : 0;
}
