/* The matrix product that training spends its time in. */
#pragma once

#include <glib.h>

/* Element (row, column) is values[row * row_step + column * column_step], so swapping the steps
 * transposes the matrix. */
typedef struct {
    const float *values;
    gsize row_step;
    gsize column_step;
} PskMatrixView;

/* out += left x right. `right` and `out` lie row by row, and `n_columns` is a multiple of 16.
 * Products are added in order, each with one rounding, so every processor gives the same sums. */
void psk_matrix_add_product(float *out, PskMatrixView left, const float *right, guint n_rows,
                            guint depth, guint n_columns);

void psk_matrix_transpose(float *out, const float *values, guint n_rows, guint n_columns);
