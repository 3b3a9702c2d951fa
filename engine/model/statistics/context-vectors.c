/* Few of the things are ever compared, so the cells are only grouped by thing at first, and a
 * vector is made when it is first asked for. */
#include "model/statistics/context-vectors.h"

#include "base/map.h"
#include "base/order.h"

#include <math.h>

enum { MOST_CONTEXTS = 160, FILTER_BITS = 2048 };

typedef struct {
    guint32 context;
    float count;
} Cell;

typedef struct {
    guint64 filter[FILTER_BITS / 64]; /* a bit for each context, by its hash */
    guint n_cells;
    Cell cells[]; /* by context, with weights for counts */
} Vector;

typedef struct {
    guint start, length;
    Vector *vector; /* or NULL as yet */
} Row;

struct PskContextVectors {
    Cell *cells;
    PskMap *rows;     /* by thing */
    PskMap *contexts; /* -> the sum of its counts, as a double */
    double total;
};

static int compare_by_context(const void *a, const void *b)
{
    return PSK_COMPARE(((const Cell *)a)->context, ((const Cell *)b)->context);
}

static int compare_by_count(const void *a, const void *b)
{
    int order = PSK_COMPARE(((const Cell *)b)->count, ((const Cell *)a)->count);
    return order ? order : compare_by_context(a, b);
}

/* Turns the row's counts into weights. */
static Vector *make_vector(const PskContextVectors *vectors, Cell *row, guint length)
{
    double own = 0;
    for (guint i = 0; i < length; i++)
        own += row[i].count;
    guint n = 0;
    for (guint i = 0; i < length; i++) {
        double information = log(row[i].count * vectors->total / own /
                                 *(double *)psk_map_find(vectors->contexts, row[i].context));
        if (information > 0)
            row[n++] = (Cell){row[i].context, (float)(information * log1pf(row[i].count))};
    }
    if (n > MOST_CONTEXTS) {
        qsort(row, n, sizeof *row, compare_by_count);
        n = MOST_CONTEXTS;
    }
    qsort(row, n, sizeof *row, compare_by_context);
    float square = 0;
    for (guint i = 0; i < n; i++)
        square += row[i].count * row[i].count;
    Vector *vector = g_malloc0(sizeof(Vector) + n * sizeof(Cell));
    vector->n_cells = n;
    for (guint i = 0; i < n; i++) {
        vector->cells[i] = (Cell){row[i].context, square > 0 ? row[i].count / sqrtf(square) : 0};
        vector->filter[row[i].context % FILTER_BITS / 64] |= (guint64)1 << row[i].context % 64;
    }
    return vector;
}

PskContextVectors *psk_context_vectors_new(const GArray *cells)
{
    PskContextVectors *vectors = g_new(PskContextVectors, 1);
    *vectors = (PskContextVectors){g_new(Cell, cells->len), psk_map_new(sizeof(Row)),
                                   psk_map_new(sizeof(double))};
    const PskContextCount *all = (const PskContextCount *)(gconstpointer)cells->data;
    for (guint i = 0; i < cells->len; i++) {
        ((Row *)psk_map_get(vectors->rows, all[i].thing))->length++;
        *(double *)psk_map_get(vectors->contexts, all[i].context) += all[i].count;
        vectors->total += all[i].count;
    }
    gsize cursor = 0;
    guint64 thing;
    guint end = 0;
    for (Row *row; (row = psk_map_next(vectors->rows, &cursor, &thing));)
        row->start = end += row->length;
    for (guint i = 0; i < cells->len; i++)
        vectors->cells[--((Row *)psk_map_find(vectors->rows, all[i].thing))->start] =
            (Cell){all[i].context, all[i].count};
    return vectors;
}

void psk_context_vectors_free(PskContextVectors *vectors)
{
    gsize cursor = 0;
    guint64 thing;
    for (Row *row; (row = psk_map_next(vectors->rows, &cursor, &thing));)
        g_free(row->vector);
    psk_map_free(vectors->rows);
    psk_map_free(vectors->contexts);
    g_free(vectors->cells);
    g_free(vectors);
}

static const Vector *get_vector(const PskContextVectors *vectors, Row *row)
{
    if (g_once_init_enter(&row->vector))
        g_once_init_leave(&row->vector,
                          make_vector(vectors, vectors->cells + row->start, row->length));
    return row->vector;
}

/* Copies the cells whose contexts the other may have, without a branch, and returns how many. */
static guint filter_cells(const Vector *own, const Vector *other, Cell *kept)
{
    guint n = 0;
    for (guint i = 0; i < own->n_cells; i++) {
        guint32 context = own->cells[i].context;
        kept[n] = own->cells[i];
        n += other->filter[context % FILTER_BITS / 64] >> context % 64 & 1 ? 1 : 0;
    }
    return n;
}

float psk_context_vectors_compare(const PskContextVectors *vectors, guint32 first, guint32 second)
{
    Row *rows[2] = {psk_map_find(vectors->rows, first), psk_map_find(vectors->rows, second)};
    if (!rows[0] || !rows[1])
        return 0;
    const Vector *one = get_vector(vectors, rows[0]), *other = get_vector(vectors, rows[1]);
    gboolean is_shorter = one->n_cells <= other->n_cells;
    const Vector *shorter = is_shorter ? one : other, *longer = is_shorter ? other : one;
    Cell a[MOST_CONTEXTS], b[MOST_CONTEXTS];
    guint n_a = filter_cells(shorter, longer, a), n_b = n_a ? filter_cells(longer, shorter, b) : 0;
    float sum = 0;
    for (guint i = 0, j = 0; i < n_a && j < n_b;) {
        guint32 own = a[i].context, theirs = b[j].context;
        if (own == theirs)
            sum += a[i].count * b[j].count;
        i += own <= theirs;
        j += theirs <= own;
    }
    return sum;
}
