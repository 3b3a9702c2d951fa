#include "story/centroid.h"

#include "base/order.h"

#include <math.h>

#define BOTH_KINDS_BONUS 0.7F
#define TOP_TERM_DISCOUNT 0.5F

/* A sum that grows past twice this is cut back to it, so that no step costs more as it grows. */
enum { MOST_TERMS = 128 };

PskCentroidSpace psk_centroid_space_make(PskArena *arena, const PskDaySources *day)
{
    return (PskCentroidSpace){day, psk_arena_array(arena, float, day->n_terms), arena};
}

static int compare_weights(const void *a, const void *b)
{
    const PskWeightedTerm *first = a, *second = b;
    int order = PSK_COMPARE(second->weight, first->weight);
    return order ? order : PSK_COMPARE(first->term, second->term);
}

void psk_centroid_cut(PskCentroid *sum, guint most)
{
    if (sum->n_terms > 0)
        qsort(sum->terms, sum->n_terms, sizeof(PskWeightedTerm), compare_weights);
    sum->n_terms = MIN(sum->n_terms, most);
}

void psk_centroid_add(PskCentroidSpace *space, PskCentroid *sum, const PskCentroid *part)
{
    if (sum->n_terms + part->n_terms > sum->capacity) {
        sum->capacity = 2 * (sum->n_terms + part->n_terms);
        PskWeightedTerm *terms = psk_arena_array(space->arena, PskWeightedTerm, sum->capacity);
        for (guint i = 0; i < sum->n_terms; i++)
            terms[i] = sum->terms[i];
        sum->terms = terms;
    }
    for (guint i = 0; i < part->n_terms; i++)
        space->weights[part->terms[i].term] = part->terms[i].weight;
    for (guint i = 0; i < sum->n_terms; i++) {
        sum->terms[i].weight += space->weights[sum->terms[i].term];
        space->weights[sum->terms[i].term] = 0;
    }
    for (guint i = 0; i < part->n_terms; i++) {
        if (space->weights[part->terms[i].term] != 0)
            sum->terms[sum->n_terms++] = part->terms[i];
        space->weights[part->terms[i].term] = 0;
    }
    sum->size += part->size;
    if (sum->n_terms > 2 * MOST_TERMS)
        psk_centroid_cut(sum, MOST_TERMS);
}

float psk_centroid_compare(PskCentroidSpace *space, const PskCentroid *first,
                           const PskCentroid *second)
{
    for (guint i = 0; i < first->n_terms; i++)
        space->weights[first->terms[i].term] = first->terms[i].weight;
    float all = 0, names = 0, top = 0;
    for (const PskWeightedTerm *at = second->terms; at < second->terms + second->n_terms; at++) {
        float product = at->weight * space->weights[at->term];
        all += product;
        names += product * (float)space->day->is_name[at->term];
        top = MAX(top, product);
    }
    for (guint i = 0; i < first->n_terms; i++)
        space->weights[first->terms[i].term] = 0;
    float bonus = BOTH_KINDS_BONUS * sqrtf(names * MAX(0, all - names));
    return (all + bonus - TOP_TERM_DISCOUNT * top) / (first->size * second->size);
}

float psk_centroid_get_square(const PskCentroid *centroid)
{
    float square = 0;
    for (guint i = 0; i < centroid->n_terms; i++)
        square += centroid->terms[i].weight * centroid->terms[i].weight;
    return square / (centroid->size * centroid->size);
}
