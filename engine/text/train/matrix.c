#include "text/train/matrix.h"

#include <math.h>
#ifdef __x86_64__
#include <immintrin.h>

/* A tile of sums fills 12 of the 16 registers, and a panel of `right` a third of the L1 cache. */
enum { TILE_ROWS = 6, PANEL = 16, PANEL_DEPTH = 192, FEWEST_ROWS_TO_COPY = 48 };
enum { WIDE_PANEL = 2 * PANEL };

typedef struct {
    const float *values;
    gsize step;
    guint depth;
} Panel;

/* Inlined with a constant `n_rows`, so that the sums stay in registers. */
__attribute__((target("avx2,fma"), always_inline)) static inline void
add_tile(float *out, gsize out_step, PskMatrixView left, Panel panel, int n_rows)
{
    __m256 sums[TILE_ROWS][2];
#pragma GCC unroll 6
    for (int row = 0; row < n_rows; row++) {
        sums[row][0] = _mm256_loadu_ps(out + row * out_step);
        sums[row][1] = _mm256_loadu_ps(out + row * out_step + PANEL / 2);
    }
    for (guint k = 0; k < panel.depth; k++) {
        __m256 first = _mm256_loadu_ps(panel.values + k * panel.step);
        __m256 second = _mm256_loadu_ps(panel.values + k * panel.step + PANEL / 2);
#pragma GCC unroll 6
        for (int row = 0; row < n_rows; row++) {
            __m256 factor = _mm256_set1_ps(left.values[row * left.row_step + k * left.column_step]);
            sums[row][0] = _mm256_fmadd_ps(factor, first, sums[row][0]);
            sums[row][1] = _mm256_fmadd_ps(factor, second, sums[row][1]);
        }
    }
#pragma GCC unroll 6
    for (int row = 0; row < n_rows; row++) {
        _mm256_storeu_ps(out + row * out_step, sums[row][0]);
        _mm256_storeu_ps(out + row * out_step + PANEL / 2, sums[row][1]);
    }
}

/* The same for a panel of twice the width. Each sum is made in the same order, so the results
 * are the same. */
__attribute__((target("avx512f"), always_inline)) static inline void
add_wide_tile(float *out, gsize out_step, PskMatrixView left, Panel panel, int n_rows)
{
    __m512 sums[TILE_ROWS][2];
#pragma GCC unroll 6
    for (int row = 0; row < n_rows; row++) {
        sums[row][0] = _mm512_loadu_ps(out + row * out_step);
        sums[row][1] = _mm512_loadu_ps(out + row * out_step + PANEL);
    }
    for (guint k = 0; k < panel.depth; k++) {
        __m512 first = _mm512_loadu_ps(panel.values + k * panel.step);
        __m512 second = _mm512_loadu_ps(panel.values + k * panel.step + PANEL);
#pragma GCC unroll 6
        for (int row = 0; row < n_rows; row++) {
            __m512 factor = _mm512_set1_ps(left.values[row * left.row_step + k * left.column_step]);
            sums[row][0] = _mm512_fmadd_ps(factor, first, sums[row][0]);
            sums[row][1] = _mm512_fmadd_ps(factor, second, sums[row][1]);
        }
    }
#pragma GCC unroll 6
    for (int row = 0; row < n_rows; row++) {
        _mm512_storeu_ps(out + row * out_step, sums[row][0]);
        _mm512_storeu_ps(out + row * out_step + PANEL, sums[row][1]);
    }
}

static guint count_tile_rows(guint n_rows)
{
    return n_rows >= TILE_ROWS ? TILE_ROWS : n_rows >= 4 ? 4 : MIN(n_rows, 2);
}

__attribute__((target("avx512f"))) static void
add_wide_panel(float *out, gsize out_step, PskMatrixView left, Panel panel, guint n_rows)
{
    while (n_rows > 0) {
        guint taken = count_tile_rows(n_rows);
        if (taken == TILE_ROWS)
            add_wide_tile(out, out_step, left, panel, TILE_ROWS);
        else if (taken == 4)
            add_wide_tile(out, out_step, left, panel, 4);
        else if (taken == 2)
            add_wide_tile(out, out_step, left, panel, 2);
        else
            add_wide_tile(out, out_step, left, panel, 1);
        out += taken * out_step;
        left.values += taken * left.row_step;
        n_rows -= taken;
    }
}

__attribute__((target("avx2,fma"))) static void
add_panel(float *out, gsize out_step, PskMatrixView left, Panel panel, guint n_rows)
{
    while (n_rows > 0) {
        guint taken = count_tile_rows(n_rows);
        if (taken == TILE_ROWS)
            add_tile(out, out_step, left, panel, TILE_ROWS);
        else if (taken == 4)
            add_tile(out, out_step, left, panel, 4);
        else if (taken == 2)
            add_tile(out, out_step, left, panel, 2);
        else
            add_tile(out, out_step, left, panel, 1);
        out += taken * out_step;
        left.values += taken * left.row_step;
        n_rows -= taken;
    }
}

__attribute__((target("avx2,fma"))) static void
add_product_with_avx2(float *out, PskMatrixView left, const float *right, guint n_rows, guint depth,
                      gsize n_columns)
{
    _Alignas(64) float copy[PANEL_DEPTH * WIDE_PANEL];
    gboolean has_avx512 = __builtin_cpu_supports("avx512f");
    for (guint done = 0; done < depth; done += PANEL_DEPTH) {
        for (gsize column = 0; column < n_columns;) {
            gsize width = has_avx512 && column + WIDE_PANEL <= n_columns ? WIDE_PANEL : PANEL;
            Panel panel = {right + done * n_columns + column, n_columns,
                           MIN(PANEL_DEPTH, depth - done)};
            if (n_rows >= FEWEST_ROWS_TO_COPY) {
                for (guint k = 0; k < panel.depth; k++)
                    for (gsize part = 0; part < width; part += PANEL)
                        memcpy(copy + k * width + part, panel.values + k * n_columns + part,
                               PANEL * sizeof(float));
                panel = (Panel){copy, width, panel.depth};
            }
            (width == PANEL ? add_panel : add_wide_panel)(out + column, n_columns, left, panel,
                                                          n_rows);
            column += width;
        }
        left.values += PANEL_DEPTH * left.column_step;
    }
}
#endif

void psk_matrix_add_product(float *out, PskMatrixView left, const float *right, guint n_rows,
                            guint depth, guint n_columns)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        add_product_with_avx2(out, left, right, n_rows, depth, n_columns);
        return;
    }
#endif
    for (gsize row = 0; row < n_rows; row++, out += n_columns)
        for (gsize k = 0; k < depth; k++) {
            float factor = left.values[row * left.row_step + k * left.column_step];
            for (gsize column = 0; column < n_columns; column++)
                out[column] = fmaf(factor, right[k * n_columns + column], out[column]);
        }
}

void psk_matrix_transpose(float *out, const float *values, guint n_rows, guint n_columns)
{
    enum { BAND = 16 };
    for (gsize band = 0; band < n_rows; band += BAND)
        for (gsize column = 0; column < n_columns; column++)
            for (gsize row = band; row < MIN(band + BAND, n_rows); row++)
                out[column * n_rows + row] = values[row * n_columns + column];
}
