#include "model/statistics/context-vectors.h"

#include "base/arena.h"
#include "base/map.h"
#include "base/order.h"
#include "base/vector.h"

#include <math.h>

enum { MOST_CONTEXTS = 160 };

struct PskContextVectors {
    PskMap *by_thing; /* -> PskTermVector */
    PskArena *arena;
};

static int compare_by_key(const void *a, const void *b)
{
    const PskContextCount *first = a, *second = b;
    int order = PSK_COMPARE(first->thing, second->thing);
    return order ? order : PSK_COMPARE(first->context, second->context);
}

static int compare_by_count(const void *a, const void *b)
{
    int order =
        PSK_COMPARE(((const PskContextCount *)b)->count, ((const PskContextCount *)a)->count);
    return order ? order : compare_by_key(a, b);
}

/* `row` is one thing's cells, whose counts it turns into weights. */
static PskTermVector make_vector(PskArena *arena, PskContextCount *row, guint length,
                                 const PskMap *contexts, double total)
{
    double own = 0;
    for (guint i = 0; i < length; i++)
        own += row[i].count;
    guint n = 0;
    for (guint i = 0; i < length; i++) {
        double information =
            log(row[i].count * total / own / *(double *)psk_map_find(contexts, row[i].context));
        if (information > 0)
            row[n++] =
                (PskContextCount){0, row[i].context, (float)(information * log1pf(row[i].count))};
    }
    if (n > MOST_CONTEXTS) {
        qsort(row, n, sizeof *row, compare_by_count);
        qsort(row, n = MOST_CONTEXTS, sizeof *row, compare_by_key);
    }
    PskTermVector vector = {psk_arena_array(arena, PskTerm, n), psk_arena_array(arena, float, n),
                            n};
    for (guint i = 0; i < n; i++) {
        vector.terms[i] = row[i].context;
        vector.weights[i] = row[i].count;
    }
    psk_vector_normalize(&vector);
    return vector;
}

PskContextVectors *psk_context_vectors_new(GArray *cells)
{
    PskContextVectors *vectors = g_new(PskContextVectors, 1);
    *vectors = (PskContextVectors){psk_map_new(sizeof(PskTermVector)), psk_arena_new()};
    g_array_sort(cells, compare_by_key);
    PskContextCount *all = (PskContextCount *)(gpointer)cells->data;
    g_autoptr(PskMap) contexts = psk_map_new(sizeof(double));
    double total = 0;
    for (guint i = 0; i < cells->len; i++) {
        *(double *)psk_map_get(contexts, all[i].context) += all[i].count;
        total += all[i].count;
    }
    for (guint start = 0, end = 0; start < cells->len; start = end) {
        guint32 thing = all[start].thing;
        while (end < cells->len && all[end].thing == thing)
            end++;
        PskTermVector vector =
            make_vector(vectors->arena, all + start, end - start, contexts, total);
        *(PskTermVector *)psk_map_get(vectors->by_thing, thing) = vector;
    }
    return vectors;
}

void psk_context_vectors_free(PskContextVectors *vectors)
{
    psk_map_free(vectors->by_thing);
    psk_arena_free(vectors->arena);
    g_free(vectors);
}

float psk_context_vectors_compare(const PskContextVectors *vectors, guint32 first, guint32 second)
{
    const PskTermVector *a = psk_map_find(vectors->by_thing, first);
    const PskTermVector *b = psk_map_find(vectors->by_thing, second);
    return a && b ? psk_vector_cosine(a, b) : 0;
}
