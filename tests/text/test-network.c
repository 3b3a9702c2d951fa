/* The parser's arithmetic, each part against a slow and plain way to the same result. */
#include "../support/support.h"
#include "text/decoder.h"
#include "text/quantized.h"
#include "text/train/backprop.h"

static void fill(GRand *random, float *values, gsize n, double reach)
{
    for (gsize i = 0; i < n; i++)
        values[i] = (float)g_rand_double_range(random, -reach, reach);
}

static void test_quantized_layer(void)
{
    enum { ROWS = 7, IN = 96, OUT = 128 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    float weights[IN * OUT];
    float bias[OUT];
    float inputs[ROWS * IN];
    fill(random, weights, G_N_ELEMENTS(weights), 0.3);
    fill(random, bias, OUT, 1);
    fill(random, inputs, G_N_ELEMENTS(inputs), 1);
    /* The largest sums there can be. */
    for (gsize i = 0; i < IN; i++)
        inputs[i] = weights[i * OUT] = 1;
    guint8 levels[ROWS * IN];
    psk_quantize(inputs, ROWS * IN, -1, levels);

    g_autoptr(PskQuantized) layer = psk_quantized_new(weights, bias, IN, OUT, -1);
    float fast[ROWS * OUT];
    float portable[ROWS * OUT];
    psk_plain_kernel.apply(layer, levels, ROWS, portable);
    for (const PskKernel *const *kernel = psk_kernels; *kernel; kernel++) {
        for (gsize n_rows = 1; psk_kernel_find((*kernel)->name) && n_rows <= ROWS; n_rows++) {
            gsize size = n_rows * OUT * sizeof(float);
            memset(fast, 0, size);
            (*kernel)->apply(layer, levels, n_rows, fast);
            g_assert_cmpmem(fast, size, portable, size);
        }
    }
    for (gsize i = 0; i < G_N_ELEMENTS(portable); i++) {
        double exact = bias[i % OUT];
        for (gsize k = 0; k < IN; k++)
            exact += inputs[i / OUT * IN + k] * weights[k * OUT + i % OUT];
        g_assert_cmpfloat_with_epsilon(portable[i], exact, 0.15);
    }
}

/* Parsing rearranges the sums that training makes. */
static void test_heads_as_in_training(void)
{
    enum { N = 15 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree PskNetworkWeights *weights = g_new0(PskNetworkWeights, 1);
    static PskArcScorer scorer;
    float rows[N][PSK_ROLES_SIZE], scores[N * N + PSK_KERNEL_SCORES_PADDING];
    const float *roles[N];
    fill(random, (float *)weights->distances, sizeof weights->distances / sizeof(float), 1);
    fill(random, weights->arc, PSK_ARC_SIZE, 0.5);
    for (int word = 0; word < N; word++) {
        fill(random, rows[word], PSK_ROLES_SIZE, 1.5);
        roles[word] = rows[word];
    }
    const PskFloatKernel *floats = psk_kernel_find(NULL)->floats;
    psk_arc_scorer_init(&scorer, weights);
    floats->score_heads(&scorer, roles, N, scores);
    for (int word = 0; word < N; word++) {
        float expected[N];
        psk_network_score_heads(weights, roles, N, word, expected);
        psk_softmax(expected, N);
        for (int head = 0; head < N; head++)
            g_assert_cmpfloat_with_epsilon(floats->find_probability(&scores[word * N], N, head),
                                           expected[head], 1e-5);
    }
}

static gboolean is_below(const int *heads, int n, int word, int top)
{
    for (int steps = 0; steps < n && word != top; steps++)
        word = heads[word];
    return word == top;
}

/* Minus infinity unless the heads are a projective tree with one root. */
static double score_tree(const float *scores, const int *heads, int n)
{
    double sum = 0;
    int root = 0;
    for (int word = 0; word < n; word++)
        root = heads[word] == word ? word : root;
    for (int word = 0; word < n; word++) {
        gboolean is_good = heads[root] == root && is_below(heads, n, word, root);
        for (int i = MIN(word, heads[word]); i < MAX(word, heads[word]); i++)
            is_good &= is_below(heads, n, i, heads[word]);
        sum += is_good ? scores[word * n + heads[word]] : -INFINITY;
    }
    return sum;
}

static double find_best_score(const float *scores, int *heads, int n, int chosen)
{
    if (chosen == n)
        return score_tree(scores, heads, n);
    double best = -INFINITY;
    for (heads[chosen] = 0; heads[chosen] < n; heads[chosen]++)
        best = fmax(best, find_best_score(scores, heads, n, chosen + 1));
    return best;
}

static void test_decoder_equals_brute_force(void)
{
    enum { MOST = 5 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(PskDecoder) decoder = psk_decoder_new(psk_kernel_find(NULL), MOST);
    for (int round = 0; round < 1000; round++) {
        int n = 1 + round % MOST;
        float scores[MOST * MOST];
        int heads[MOST] = {0};
        fill(random, scores, G_N_ELEMENTS(scores), 5);
        double best = find_best_score(scores, heads, n, 0);
        psk_decoder_find_heads(decoder, scores, n, heads);
        g_assert_cmpfloat_with_epsilon(score_tree(scores, heads, n), best, 1e-4);
    }
}

/* Longer than brute force can go: the result is a tree that no small change improves. */
static void test_decoder_on_long_sentences(void)
{
    enum { MOST = 40 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(PskDecoder) decoder = psk_decoder_new(psk_kernel_find(NULL), MOST);
    for (int n = MOST; n >= 3; n--) {
        float scores[MOST * MOST];
        int found[MOST], heads[MOST];
        fill(random, scores, G_N_ELEMENTS(scores), 5);
        psk_decoder_find_heads(decoder, scores, n, found);
        double best = score_tree(scores, found, n);
        g_assert_true(isfinite(best));
        for (int i = 0; i < n * n; i += 3) {
            memcpy(heads, found, n * sizeof *heads);
            heads[i / n] = i % n;
            g_assert_true(scores[i] <= scores[i / n * n + found[i / n]] + 1e-3 ||
                          !isfinite(score_tree(scores, heads, n)));
        }
    }
}

enum { N_WORDS = 7, N_INPUTS = N_WORDS * PSK_INPUT_SIZE };

static double find_loss(PskBackprop *backprop, const PskNetworkWeights *weights,
                        const float *inputs, PskNetworkWeights *gradient)
{
    PskBatch batch = {0};
    psk_batch_add(&batch, 4);
    psk_batch_add(&batch, 3);
    PskGoldWord targets[N_WORDS];
    for (int row = 0; row < N_WORDS; row++)
        targets[row] = (PskGoldWord){row % 3, row, 2 * row, 3 * row};
    g_autofree float *copy = g_memdup2(inputs, N_INPUTS * sizeof *inputs);
    return psk_backprop_run(backprop, weights, &batch, copy, targets, gradient);
}

/* A small step along the gradient of one matrix must change the loss as the gradient says. */
static void test_gradient(void)
{
    static const gsize starts[] = {
        offsetof(PskNetworkWeights, lstm[0][0].input),
        offsetof(PskNetworkWeights, lstm[0][1].recurrent),
        offsetof(PskNetworkWeights, lstm[1][0].recurrent),
        offsetof(PskNetworkWeights, lstm[1][1].input),
        offsetof(PskNetworkWeights, roles),
        offsetof(PskNetworkWeights, distances),
        offsetof(PskNetworkWeights, labels),
    };
    enum { STRETCH = 3000 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(PskBackprop) backprop = psk_backprop_new(0, random);
    g_autofree PskNetworkWeights *weights = g_new(PskNetworkWeights, 1);
    g_autofree PskNetworkWeights *gradients = g_new0(PskNetworkWeights, 2);
    float inputs[N_INPUTS];
    fill(random, (float *)weights, PSK_N_NETWORK_WEIGHTS, 0.2);
    fill(random, inputs, N_INPUTS, 1);
    find_loss(backprop, weights, inputs, gradients);
    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
        float *values = (float *)weights + starts[i] / sizeof(float);
        const float *slopes = (float *)gradients + starts[i] / sizeof(float);
        double square = 0;
        for (int k = 0; k < STRETCH; k++)
            square += slopes[k] * slopes[k];
        double step = 0.01 / sqrt(square);
        double before = find_loss(backprop, weights, inputs, gradients + 1);
        for (int k = 0; k < STRETCH; k++)
            values[k] += (float)(step * slopes[k]);
        double change = find_loss(backprop, weights, inputs, gradients + 1) - before;
        g_assert_cmpfloat_with_epsilon(change / (step * square), 1, 0.15);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/network/quantized-layer", test_quantized_layer);
    g_test_add_func("/network/heads-as-in-training", test_heads_as_in_training);
    g_test_add_func("/network/decoder-equals-brute-force", test_decoder_equals_brute_force);
    g_test_add_func("/network/decoder-on-long-sentences", test_decoder_on_long_sentences);
    g_test_add_func("/network/gradient", test_gradient);
    return g_test_run();
}
