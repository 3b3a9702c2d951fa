#include "base/vector.h"

#include <math.h>

static float sum_shared(const PskTermVector *first, const PskTermVector *second, guint *n_shared)
{
    float sum = 0;
    *n_shared = 0;
    for (guint i = 0, j = 0; i < first->n_terms && j < second->n_terms;) {
        PskTerm a = first->terms[i];
        PskTerm b = second->terms[j];
        if (a == b) {
            sum += first->weights[i] * second->weights[j];
            ++*n_shared;
        }
        i += a <= b;
        j += b <= a;
    }
    return sum;
}

float psk_vector_cosine(const PskTermVector *first, const PskTermVector *second)
{
    guint n_shared;
    return sum_shared(first, second, &n_shared);
}

guint psk_vector_count_shared(const PskTermVector *first, const PskTermVector *second)
{
    guint n_shared;
    sum_shared(first, second, &n_shared);
    return n_shared;
}

float psk_vector_get_weight(const PskTermVector *vector, PskTerm term)
{
    guint low = 0;
    guint high = vector->n_terms;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (vector->terms[middle] < term)
            low = middle + 1;
        else
            high = middle;
    }
    return low < vector->n_terms && vector->terms[low] == term ? vector->weights[low] : 0;
}

float psk_vector_cosine_without(const PskTermVector *first, const PskTermVector *second,
                                const GArray *ignored)
{
    const float next_to_nothing = 1e-3F;
    float product = psk_vector_cosine(first, second);
    float squares[2] = {1, 1};
    for (guint i = 0; i < ignored->len; i++) {
        float a = psk_vector_get_weight(first, g_array_index(ignored, PskTerm, i));
        float b = psk_vector_get_weight(second, g_array_index(ignored, PskTerm, i));
        product -= a * b;
        squares[0] -= a * a;
        squares[1] -= b * b;
    }
    if (MIN(product, MIN(squares[0], squares[1])) < next_to_nothing)
        return 0;
    return MIN(1, product / sqrtf(squares[0] * squares[1]));
}

void psk_vector_normalize(PskTermVector *vector)
{
    float square = 0;
    for (guint i = 0; i < vector->n_terms; i++)
        square += vector->weights[i] * vector->weights[i];
    for (guint i = 0; square > 0 && i < vector->n_terms; i++)
        vector->weights[i] /= sqrtf(square);
}
