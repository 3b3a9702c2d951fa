#include "text/encoder.h"

#include "text/quantized.h"

typedef struct {
    PskQuantized *input; /* NULL in the first layer */
    PskQuantized *recurrent;
} Lstm;

struct PskEncoder {
    const PskKernel *kernel;
    PskQuantized *projection;
    Lstm lstms[PSK_N_LAYERS][PSK_N_DIRECTIONS];
    PskQuantized *roles;
    PskQuantized *labels;
};

/* The first layer's input weights of both directions, side by side. */
static PskQuantized *new_projection(const PskLstmWeights *lstms)
{
    g_autofree PskProjection *weights = g_new(PskProjection, PSK_INPUT_SIZE);
    PskProjection bias;
    for (PskDirection direction = 0; direction < PSK_N_DIRECTIONS; direction++) {
        memcpy(bias.gates[direction], lstms[direction].bias, sizeof bias.gates[direction]);
        for (gsize input = 0; input < PSK_INPUT_SIZE; input++)
            memcpy(weights[input].gates[direction], lstms[direction].input + input * PSK_GATES_SIZE,
                   sizeof bias.gates[direction]);
    }
    return psk_quantized_new((const float *)weights, (const float *)&bias, PSK_INPUT_SIZE,
                             PSK_N_DIRECTIONS * PSK_GATES_SIZE, -1);
}

PskEncoder *psk_encoder_new(const PskKernel *kernel, const PskNetworkWeights *weights)
{
    PskEncoder *encoder = g_new0(PskEncoder, 1);
    encoder->kernel = kernel;
    encoder->projection = new_projection(weights->lstm[0]);
    for (guint layer = 0; layer < PSK_N_LAYERS; layer++) {
        for (PskDirection direction = 0; direction < PSK_N_DIRECTIONS; direction++) {
            const PskLstmWeights *lstm = &weights->lstm[layer][direction];
            encoder->lstms[layer][direction] = (Lstm){
                layer ? psk_quantized_new(lstm->input, lstm->bias, PSK_CONTEXT_SIZE, PSK_GATES_SIZE,
                                          -1)
                      : NULL,
                psk_quantized_new(lstm->recurrent, NULL, PSK_STATE_SIZE, PSK_GATES_SIZE, -1),
            };
        }
    }
    encoder->roles = psk_quantized_new(weights->roles, weights->roles_bias, PSK_CONTEXT_SIZE,
                                       PSK_ROLES_SIZE, -1);
    encoder->labels =
        psk_quantized_new(weights->labels, weights->labels_bias, PSK_ARC_SIZE, PSK_LABELS_SIZE, 0);
    return encoder;
}

void psk_encoder_free(PskEncoder *encoder)
{
    for (guint layer = 0; layer < PSK_N_LAYERS; layer++) {
        for (PskDirection direction = 0; direction < PSK_N_DIRECTIONS; direction++) {
            g_clear_pointer(&encoder->lstms[layer][direction].input, psk_quantized_free);
            psk_quantized_free(encoder->lstms[layer][direction].recurrent);
        }
    }
    psk_quantized_free(encoder->projection);
    psk_quantized_free(encoder->roles);
    psk_quantized_free(encoder->labels);
    g_free(encoder);
}

void psk_encoder_project(const PskEncoder *encoder, const guint8 *input, PskProjection *projection)
{
    encoder->kernel->apply(encoder->projection, input, 1, (float *)projection);
}

static const float *get_gates(const PskActivations *rows, guint layer, PskDirection direction,
                              gsize row)
{
    return layer == 0 ? rows->projections[row]->gates[direction] : rows->gates[row];
}

static void run_lstm(const PskEncoder *encoder, const PskBatch *batch, guint layer,
                     PskDirection direction, PskActivations *rows)
{
    const PskKernel *kernel = encoder->kernel;
    const Lstm *lstm = &encoder->lstms[layer][direction];
    if (layer > 0)
        kernel->apply(lstm->input, (const guint8 *)rows->contexts[layer - 1], batch->n_rows,
                      (float *)rows->gates);
    memset(rows->states, PSK_LEVELS_PER_UNIT, batch->n_sentences * sizeof rows->states[0]);
    memset(rows->cells, 0, batch->n_sentences * sizeof rows->cells[0]);
    for (guint step = 0; step < batch->n_positions; step++) {
        guint position = direction == PSK_FORWARD ? step : batch->n_positions - 1 - step;
        guint next = step + 1 == batch->n_positions ? position
                     : direction == PSK_FORWARD     ? position + 1
                                                    : position - 1;
        kernel->apply(lstm->recurrent, (const guint8 *)rows->states, batch->widths[position],
                      (float *)rows->recurrent);
        for (guint i = 0; i < batch->widths[position]; i++) {
            gsize row = psk_batch_get_row(batch, i, position);
            gsize next_row = i < batch->widths[next] ? psk_batch_get_row(batch, i, next) : row;
            kernel->floats->step(get_gates(rows, layer, direction, row), rows->recurrent[i],
                                 rows->cells[i], rows->states[i],
                                 get_gates(rows, layer, direction, next_row));
            memcpy(rows->contexts[layer][row] + direction * PSK_STATE_SIZE, rows->states[i],
                   PSK_STATE_SIZE);
        }
    }
}

void psk_encoder_find_roles(const PskEncoder *encoder, const PskBatch *batch, PskActivations *rows)
{
    encoder->kernel->apply(encoder->projection, (const guint8 *)rows->inputs, rows->n_inputs,
                           (float *)rows->fresh);
    for (guint layer = 0; layer < PSK_N_LAYERS; layer++)
        for (PskDirection direction = 0; direction < PSK_N_DIRECTIONS; direction++)
            run_lstm(encoder, batch, layer, direction, rows);
    encoder->kernel->apply(encoder->roles, (const guint8 *)rows->contexts[PSK_N_LAYERS - 1],
                           batch->n_rows, (float *)rows->roles);
}

void psk_encoder_find_labels(const PskEncoder *encoder, PskActivations *rows, gsize first_row,
                             guint n_rows)
{
    encoder->kernel->apply(encoder->labels, (const guint8 *)(rows->arcs + first_row), n_rows,
                           (float *)(rows->labels + first_row));
}
