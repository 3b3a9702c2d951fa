/* Every kernel that the processor has must give the plain kernel's bits. This program calls nothing
 * of GLib, so that kernels-on-arm can build it with a bare cross compiler. It prints TAP, with a
 * digest of the plain kernel's results, which must be the same on every architecture. */
#include "base/hash.h"
#include "text/kernels/kernel.h"

#include <stdio.h>

enum { MOST_ROWS = 21, MOST_INPUTS = 192, N_OUTPUTS = 112, MOST_WORDS = 70 };

typedef struct {
    const PskKernel *kernel;
    guint64 seed;
    guint64 digest;
} Run;

static int draw(Run *run, int low, int high)
{
    return low + (int)(psk_hash_mix(++run->seed) % (guint)(high - low + 1));
}

static void fill(Run *run, float *values, gsize n, float reach)
{
    enum { STEPS = 1000003 };
    for (gsize i = 0; i < n; i++)
        values[i] = reach * (float)draw(run, -STEPS, STEPS) / STEPS;
}

static void record(Run *run, const void *bytes, gsize size)
{
    run->digest = psk_hash_join(run->digest, psk_hash_bytes(bytes, size));
}

/* The first two outputs have the largest weights that a group may hold, and the first row has the
 * largest inputs. */
static gint8 draw_weight(Run *run, gsize output, gsize input)
{
    static const gint8 largest[PSK_KERNEL_GROUP] = {127, 0, 0, 127, 127, 0, 0, 127, 6, 0, 0, 6};
    return (gint8)(output > 1 ? draw(run, -32, 32)
                              : largest[input % PSK_KERNEL_GROUP] * (output ? -1 : 1));
}

static void run_layers(Run *run)
{
    enum { PANEL = PSK_KERNEL_PANEL, RUN = PSK_KERNEL_RUN };
    static _Alignas(64) gint8 weights[MOST_INPUTS * N_OUTPUTS];
    float scales[N_OUTPUTS], offsets[N_OUTPUTS];
    guint8 inputs[MOST_ROWS * MOST_INPUTS];
    fill(run, scales, N_OUTPUTS, 1e-3F);
    fill(run, offsets, N_OUTPUTS, 1);
    for (gsize n_inputs = PSK_KERNEL_GROUP; n_inputs <= MOST_INPUTS; n_inputs += PSK_KERNEL_GROUP) {
        for (gsize i = 0; i < n_inputs * N_OUTPUTS; i++)
            weights[i] = draw_weight(run, i / (PANEL * n_inputs) * PANEL + i / RUN % PANEL,
                                     i / RUN / PANEL * RUN % n_inputs + i % RUN);
        for (gsize i = 0; i < MOST_ROWS * n_inputs; i++)
            inputs[i] =
                draw(run, i < n_inputs ? 2 * PSK_LEVELS_PER_UNIT : 0, 2 * PSK_LEVELS_PER_UNIT);
        PskQuantized layer = {n_inputs, N_OUTPUTS, weights, scales, offsets};
        for (guint n_rows = 0; n_rows <= MOST_ROWS; n_rows += n_rows < 7 ? 1 : 7) {
            /* The rows after the last must stay as they are. */
            float outputs[MOST_ROWS * N_OUTPUTS] = {0};
            run->kernel->apply(&layer, inputs, n_rows, outputs);
            record(run, outputs, sizeof outputs);
        }
    }
}

static void run_steps(Run *run)
{
    float gates[PSK_GATES_SIZE], recurrent[PSK_GATES_SIZE], cell[PSK_STATE_SIZE] = {0};
    guint8 state[PSK_STATE_SIZE];
    for (int round = 0; round < 200; round++) {
        fill(run, gates, PSK_GATES_SIZE, round % 4 ? 4 : 2000);
        fill(run, recurrent, PSK_GATES_SIZE, 4);
        run->kernel->floats->step(gates, recurrent, cell, state, gates);
        record(run, cell, sizeof cell);
        record(run, state, sizeof state);
    }
}

static void run_arcs(Run *run)
{
    enum { LONGEST = 2 * PSK_LONGEST_DISTANCE + 2 };
    static PskNetworkWeights weights;
    static float rows[LONGEST][PSK_ROLES_SIZE];
    static PskArcScorer scorer;
    const float *roles[LONGEST];
    fill(run, (float *)weights.distances, sizeof weights.distances / sizeof(float), 1);
    fill(run, weights.arc, PSK_ARC_SIZE, 1);
    psk_arc_scorer_init(&scorer, &weights);
    for (int word = 0; word < LONGEST; word++) {
        fill(run, rows[word], PSK_ROLES_SIZE, 2);
        roles[word] = rows[word];
    }
    for (int n = 1; n <= LONGEST; n += n < 6 ? 1 : 10) {
        float scores[LONGEST * LONGEST + PSK_KERNEL_SCORES_PADDING];
        run->kernel->floats->score_heads(&scorer, roles, n, scores);
        record(run, scores, sizeof(float) * n * n);
        for (int word = 0; word < n; word++) {
            guint8 arc[PSK_ARC_SIZE];
            run->kernel->floats->get_arc(&weights, roles, word, draw(run, 0, n - 1), arc);
            record(run, arc, sizeof arc);
        }
    }
}

/* Whole numbers make ties, and a higher score follows the last. */
static void draw_scores(Run *run, float *scores, int n)
{
    fill(run, scores, n, (float)draw(run, 1, 200));
    for (int i = 0; n % 2 && i < n; i++)
        scores[i] = (float)(int)scores[i];
    scores[n] = 1000;
}

static void run_best(Run *run)
{
    float scores[MOST_WORDS + 1];
    for (int round = 0; round < 10 * MOST_WORDS; round++) {
        int n = 1 + round % MOST_WORDS;
        draw_scores(run, scores, n);
        record(run, &(int){run->kernel->floats->find_best(scores, n)}, sizeof(int));
    }
}

static void run_probabilities(Run *run)
{
    float scores[MOST_WORDS + 1];
    for (int round = 0; round < 10 * MOST_WORDS; round++) {
        int n = 1 + round % MOST_WORDS;
        draw_scores(run, scores, n);
        int chosen = round % 3 ? psk_find_best(scores, n) : draw(run, 0, n - 1);
        record(run, &(float){run->kernel->floats->find_probability(scores, n, chosen)},
               sizeof(float));
    }
}

static guint64 find_digest(const PskKernel *kernel, void (*part)(Run *))
{
    Run run = {kernel};
    part(&run);
    return run.digest;
}

int main(void)
{
    static const struct {
        const char *name;
        void (*run)(Run *);
    } parts[] = {{"layers", run_layers},
                 {"steps", run_steps},
                 {"arcs", run_arcs},
                 {"best", run_best},
                 {"probabilities", run_probabilities}};
    int n_tests = 0, n_failed = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        guint64 expected = find_digest(&psk_plain_kernel, parts[i].run);
        printf("# digest of %s: %016" G_GINT64_MODIFIER "x\n", parts[i].name, expected);
        for (const PskKernel *const *kernel = psk_kernels; *kernel != &psk_plain_kernel; kernel++) {
            gboolean is_usable = psk_kernel_find((*kernel)->name) != NULL;
            gboolean is_right = !is_usable || find_digest(*kernel, parts[i].run) == expected;
            n_failed += !is_right;
            printf("%s %d /kernels/%s/%s%s\n", is_right ? "ok" : "not ok", ++n_tests,
                   (*kernel)->name, parts[i].name,
                   is_usable ? "" : " # SKIP the processor lacks it");
        }
    }
    printf("1..%d\n", n_tests);
    return n_failed > 0;
}
