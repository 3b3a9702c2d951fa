#include "text/encoder.h"

#include "text/quantized.h"

typedef struct {
    PskQuantized *input;
    PskQuantized *recurrent;
} Lstm;

struct PskEncoder {
    Lstm lstms[PSK_N_LAYERS][PSK_N_DIRECTIONS];
    PskQuantized *roles;
    PskQuantized *labels;
};

PskEncoder *psk_encoder_new(const PskNetworkWeights *weights)
{
    PskEncoder *encoder = g_new0(PskEncoder, 1);
    for (guint layer = 0; layer < PSK_N_LAYERS; layer++) {
        for (PskDirection direction = 0; direction < PSK_N_DIRECTIONS; direction++) {
            const PskLstmWeights *lstm = &weights->lstm[layer][direction];
            encoder->lstms[layer][direction] = (Lstm){
                psk_quantized_new(lstm->input, lstm->bias, psk_layer_input_size(layer),
                                  PSK_GATES_SIZE, -1),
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
            psk_quantized_free(encoder->lstms[layer][direction].input);
            psk_quantized_free(encoder->lstms[layer][direction].recurrent);
        }
    }
    psk_quantized_free(encoder->roles);
    psk_quantized_free(encoder->labels);
    g_free(encoder);
}

static void run_lstm(const Lstm *lstm, const PskBatch *batch, guint layer, PskDirection direction,
                     PskActivations *rows)
{
    const guint8 *inputs =
        (const guint8 *)(layer ? (void *)rows->contexts[layer - 1] : rows->inputs);
    psk_quantized_apply(lstm->input, inputs, batch->n_rows, (float *)rows->gates);
    memset(rows->states, PSK_LEVELS_PER_UNIT, batch->n_sentences * sizeof rows->states[0]);
    memset(rows->cells, 0, batch->n_sentences * sizeof rows->cells[0]);
    for (guint step = 0; step < batch->n_positions; step++) {
        guint position = direction == PSK_FORWARD ? step : batch->n_positions - 1 - step;
        psk_quantized_apply(lstm->recurrent, (const guint8 *)rows->states, batch->widths[position],
                            (float *)rows->recurrent);
        for (guint i = 0; i < batch->widths[position]; i++) {
            gsize row = psk_batch_get_row(batch, i, position);
            float output[PSK_STATE_SIZE];
            psk_network_step(rows->gates[row], rows->recurrent[i], rows->cells[i], output);
            psk_quantize(output, PSK_STATE_SIZE, -1, rows->states[i]);
            memcpy(rows->contexts[layer][row] + direction * PSK_STATE_SIZE, rows->states[i],
                   PSK_STATE_SIZE);
        }
    }
}

void psk_encoder_find_roles(const PskEncoder *encoder, const PskBatch *batch, PskActivations *rows)
{
    for (guint layer = 0; layer < PSK_N_LAYERS; layer++)
        for (PskDirection direction = 0; direction < PSK_N_DIRECTIONS; direction++)
            run_lstm(&encoder->lstms[layer][direction], batch, layer, direction, rows);
    psk_quantized_apply(encoder->roles, (const guint8 *)rows->contexts[PSK_N_LAYERS - 1],
                        batch->n_rows, (float *)rows->roles);
}

void psk_encoder_find_labels(const PskEncoder *encoder, PskActivations *rows, gsize first_row,
                             guint n_rows)
{
    psk_quantized_apply(encoder->labels, (const guint8 *)(rows->arcs + first_row), n_rows,
                        (float *)(rows->labels + first_row));
}
