/* The kernel in plain C, which defines the results of all. */
#include "text/kernels/kernel.h"

enum { PANEL = PSK_KERNEL_PANEL, RUN = PSK_KERNEL_RUN, LANES = PSK_KERNEL_LANES };

static void apply_to_panel(const PskQuantized *layer, const guint8 *inputs, guint panel,
                           float *outputs)
{
    const gint8 *weights = layer->weights + (gsize)panel * layer->n_inputs;
    gint32 sums[PANEL] = {0};
    for (guint input = 0; input < layer->n_inputs; input += RUN)
        for (guint i = 0; i < PANEL; i++, weights += RUN)
            sums[i] += inputs[input] * weights[0] + inputs[input + 1] * weights[1] +
                       inputs[input + 2] * weights[2] + inputs[input + 3] * weights[3];
    for (guint i = 0; i < PANEL; i++)
        outputs[panel + i] = (float)sums[i] * layer->scales[panel + i] + layer->offsets[panel + i];
}

static void apply(const PskQuantized *layer, const guint8 *inputs, guint n_rows, float *outputs)
{
    for (guint panel = 0; panel < layer->n_outputs; panel += PANEL)
        for (gsize row = 0; row < n_rows; row++)
            apply_to_panel(layer, inputs + row * layer->n_inputs, panel,
                           outputs + row * layer->n_outputs);
}

PSK_VECTORIZED void psk_quantize(const float *restrict values, guint n, float low,
                                 guint8 *restrict levels)
{
    enum { BLOCK = 32 };
    for (gsize block = 0; block < n; block += BLOCK)
        for (gsize i = 0; i < BLOCK; i++) {
            int level = (int)((values[block + i] - low) * PSK_LEVELS_PER_UNIT + 0.5F);
            levels[block + i] = CLAMP(level, 0, 2 * PSK_LEVELS_PER_UNIT);
        }
}

static void step(const float *gates, const float *recurrent, float *cell, guint8 *state,
                 const float *next_gates)
{
    float values[PSK_GATES_SIZE];
    float output[PSK_STATE_SIZE];
    psk_network_step(memcpy(values, gates, sizeof values), recurrent, cell, output);
    psk_quantize(output, PSK_STATE_SIZE, -1, state);
}

static float add_lanes(const float *sums)
{
    float halves[LANES / 2];
    for (int i = 0; i < LANES / 2; i++)
        halves[i] = sums[i] + sums[LANES / 2 + i];
    return ((halves[0] + halves[1]) + (halves[2] + halves[3])) +
           ((halves[4] + halves[5]) + (halves[6] + halves[7]));
}

void psk_arc_scorer_init(PskArcScorer *scorer, const PskNetworkWeights *weights)
{
    for (int i = 0; i < PSK_ARC_SIZE; i++) {
        scorer->weights[i] = weights->arc[i];
        scorer->lows[i] = MIN(0, 2 * weights->arc[i]);
        scorer->highs[i] = MAX(0, 2 * weights->arc[i]);
        for (gsize distance = 0; distance < G_N_ELEMENTS(scorer->distances); distance++)
            scorer->distances[distance][i] = weights->arc[i] * weights->distances[distance][i];
    }
}

static void score_word(const PskArcScorer *scorer, const float *const *roles, int n, int word,
                       float *scores)
{
    float lows[PSK_ARC_SIZE], highs[PSK_ARC_SIZE];
    for (int i = 0; i < PSK_ARC_SIZE; i++) {
        float own = scorer->weights[i] * roles[word][PSK_ROLE_DEPENDENT + i];
        lows[i] = scorer->lows[i] - own;
        highs[i] = scorer->highs[i] - own;
    }
    for (int head = 0; head < n; head++) {
        const float *query = roles[word] + PSK_ROLE_QUERY, *key = roles[head] + PSK_ROLE_KEY;
        const float *distance = scorer->distances[psk_distance_index(word, head)];
        float sums[LANES] = {0};
        for (gsize i = 0; i < PSK_KEY_SIZE; i += LANES)
            for (gsize lane = 0; lane < LANES; lane++)
                sums[lane] += query[i + lane] * key[i + lane];
        for (gsize i = 0; i < PSK_ARC_SIZE; i += LANES)
            for (gsize lane = 0; lane < LANES; lane++)
                sums[lane] += psk_clamp(scorer->heads[head][i + lane] + distance[i + lane],
                                        lows[i + lane], highs[i + lane]);
        scores[head] = add_lanes(sums);
    }
}

static void score_heads(PskArcScorer *scorer, const float *const *roles, int n, float *scores)
{
    for (int word = 0; word < n; word++)
        for (int i = 0; i < PSK_ARC_SIZE; i++)
            scorer->heads[word][i] = scorer->weights[i] * roles[word][PSK_ROLE_HEAD + i];
    for (int word = 0; word < n; word++, scores += n)
        score_word(scorer, roles, n, word, scores);
}

static void get_arc(const PskNetworkWeights *weights, const float *const *roles, int dependent,
                    int head, guint8 *arc)
{
    float values[PSK_ARC_SIZE];
    psk_network_get_arc(weights, roles, dependent, head, values);
    psk_quantize(values, PSK_ARC_SIZE, 0, arc);
}

float psk_kernel_weigh_score(float score, float highest)
{
    if (score - highest <= PSK_NEGLIGIBLE_SCORE)
        return 0;
    float power = (score - highest) * PSK_LOG2_E;
    union {
        float value;
        guint32 bits;
    } whole = {power + PSK_EXP_ROUNDER}, result = {PSK_EXP_SERIES[0]};
    float rest = power - (whole.value - PSK_EXP_ROUNDER);
    for (gsize i = 1; i < G_N_ELEMENTS(PSK_EXP_SERIES); i++)
        result.value = result.value * rest + PSK_EXP_SERIES[i];
    result.bits += whole.bits << PSK_MANTISSA_BITS;
    return result.value;
}

static float find_probability(const float *scores, int n, int chosen)
{
    float highest = scores[psk_find_best(scores, n)];
    float sums[LANES] = {0};
    for (int i = 0; i < n; i++)
        sums[i % LANES] += psk_kernel_weigh_score(scores[i], highest);
    return psk_kernel_weigh_score(scores[chosen], highest) / add_lanes(sums);
}

const PskFloatKernel psk_plain_floats = {step, score_heads, get_arc, psk_find_best,
                                         find_probability};
const PskKernel psk_plain_kernel = {"plain", NULL, apply, &psk_plain_floats};
