/* Intel's matrix unit. One instruction multiplies a tile of up to 16 rows of up to 64 inputs by a
 * panel's weights, which lie just as it wants them. */
#include "text/kernels/kernel.h"

#ifdef __x86_64__
#include <cpuid.h>
#include <immintrin.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { PANEL = PSK_KERNEL_PANEL, RUN = PSK_KERNEL_RUN };
enum { TILE_ROWS = 16, TILE_BYTES = 64, FEWEST_ROWS = 4 };

/* A row of inputs is cut into equal parts. Tiles 0 to 2 hold the parts, tiles 3 to 5 their weights,
 * and tiles 6 and 7 take turns with the sums. */
enum { MOST_PARTS = 3, FIRST_SUMS_TILE = 2 * MOST_PARTS, N_TILES = FIRST_SUMS_TILE + 2 };

/* As LDTILECFG reads it. */
typedef struct {
    guint8 palette;
    guint8 reserved[15];
    guint16 row_bytes[16];
    guint8 n_rows[16];
} TileShapes;

/* GCC 12's intrinsics do not tell the compiler which memory they touch. */
/* clang-format off */
#define LOAD_TILE(tile, from, stride) \
    __asm__ volatile("tileloadd (%0,%1), %%tmm" #tile :: "r"(from), "r"((gsize)(stride)) : "memory")
#define STORE_TILE(tile, to, stride) \
    __asm__ volatile("tilestored %%tmm" #tile ", (%0,%1)" :: "r"(to), "r"((gsize)(stride)) : "memory")
/* clang-format on */
#define CLEAR_TILE(tile) __asm__ volatile("tilezero %%tmm" #tile ::)
#define ADD_PRODUCT(sums, inputs, weights)                                                         \
    __asm__ volatile("tdpbusd %%tmm" #weights ", %%tmm" #inputs ", %%tmm" #sums ::)

/* `depth` is the number of inputs in a part. */
static void shape_tiles(guint n_rows, guint depth)
{
    TileShapes shapes = {1};
    for (int tile = 0; tile < N_TILES; tile++) {
        gboolean has_weights = tile >= MOST_PARTS && tile < FIRST_SUMS_TILE;
        shapes.row_bytes[tile] = tile < MOST_PARTS ? depth : TILE_BYTES;
        shapes.n_rows[tile] = has_weights ? depth / RUN : n_rows;
    }
    __asm__ volatile("ldtilecfg %0" ::"m"(shapes));
}

#define SUM_PANEL(tile, weights, depth, n_parts)                                                   \
    do {                                                                                           \
        CLEAR_TILE(tile);                                                                          \
        LOAD_TILE(3, weights, TILE_BYTES);                                                         \
        ADD_PRODUCT(tile, 0, 3);                                                                   \
        LOAD_TILE(4, (weights) + (depth)*PANEL, TILE_BYTES);                                       \
        ADD_PRODUCT(tile, 1, 4);                                                                   \
        if ((n_parts) == MOST_PARTS) {                                                             \
            LOAD_TILE(5, (weights) + 2 * (depth)*PANEL, TILE_BYTES);                               \
            ADD_PRODUCT(tile, 2, 5);                                                               \
        }                                                                                          \
    } while (0)

__attribute__((target("avx512f"))) static inline void scale_sums(const PskQuantized *layer,
                                                                 gsize panel, const __m512i *sums,
                                                                 guint n_rows, float *outputs)
{
    const gsize n_outputs = layer->n_outputs;
    __m512 scales = _mm512_loadu_ps(layer->scales + panel * PANEL);
    __m512 offsets = _mm512_loadu_ps(layer->offsets + panel * PANEL);
    for (gsize row = 0; row < n_rows; row++)
        _mm512_storeu_ps(outputs + row * n_outputs + panel * PANEL,
                         _mm512_cvtepi32_ps(sums[row]) * scales + offsets);
}

/* A panel is summed while the one before it is stored, and the one before that is scaled. */
__attribute__((target("avx512f"))) static void apply_to_tile(const PskQuantized *layer,
                                                             const guint8 *inputs, guint n_rows,
                                                             guint n_parts, float *outputs)
{
    const gsize depth = layer->n_inputs / n_parts, n_panels = layer->n_outputs / PANEL;
    __m512i sums[2][TILE_ROWS] = {0};
    LOAD_TILE(0, inputs, layer->n_inputs);
    LOAD_TILE(1, inputs + depth, layer->n_inputs);
    if (n_parts == MOST_PARTS)
        LOAD_TILE(2, inputs + 2 * depth, layer->n_inputs);
    for (gsize panel = 0; panel < n_panels + 2; panel++) {
        const gint8 *weights = layer->weights + MIN(panel, n_panels) * PANEL * layer->n_inputs;
        if (panel < n_panels && panel % 2 == 0)
            SUM_PANEL(6, weights, depth, n_parts);
        else if (panel < n_panels)
            SUM_PANEL(7, weights, depth, n_parts);
        if (panel >= 2)
            scale_sums(layer, panel - 2, sums[panel % 2], n_rows, outputs);
        if (panel % 2 == 1)
            STORE_TILE(6, sums[0], TILE_BYTES);
        else if (panel > 0)
            STORE_TILE(7, sums[1], TILE_BYTES);
    }
}

static void apply(const PskQuantized *layer, const guint8 *inputs, guint n_rows, float *outputs)
{
    const guint n_parts = layer->n_inputs > 2 * TILE_BYTES ? MOST_PARTS : 2;
    gboolean fits =
        layer->n_inputs <= MOST_PARTS * TILE_BYTES && layer->n_inputs % (n_parts * RUN) == 0;
    guint shaped_rows = 0;
    while (fits && n_rows >= FEWEST_ROWS) {
        guint taken = MIN(n_rows, TILE_ROWS);
        if (taken != shaped_rows)
            shape_tiles(taken, layer->n_inputs / n_parts);
        shaped_rows = taken;
        apply_to_tile(layer, inputs, taken, n_parts, outputs);
        inputs += (gsize)taken * layer->n_inputs;
        outputs += (gsize)taken * layer->n_outputs;
        n_rows -= taken;
    }
    /* Spares the system saving the tiles when it switches threads. */
    if (shaped_rows > 0)
        __asm__ volatile("tilerelease");
    if (n_rows > 0)
        psk_vnni_kernel.apply(layer, inputs, n_rows, outputs);
}

/* Linux lets a process use the tiles once it has asked. */
static gboolean is_usable(void)
{
    enum { FEATURES_LEAF = 7, INT8_BIT = 25, REQUEST_PERMISSION = 0x1023, TILE_DATA = 18 };
    guint eax = 0, ebx = 0, ecx = 0, edx = 0;
    return psk_vnni_kernel.is_usable() &&
           __get_cpuid_count(FEATURES_LEAF, 0, &eax, &ebx, &ecx, &edx) && edx >> INT8_BIT & 1 &&
           syscall(SYS_arch_prctl, REQUEST_PERMISSION, TILE_DATA) == 0;
}

const PskKernel psk_amx_kernel = {"amx", is_usable, apply, &psk_avx512_floats};
#endif
