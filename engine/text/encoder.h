/* The network in 8-bit arithmetic: from a batch's words to their roles, and from arcs to labels. */
#pragma once

#include "text/batch.h"
#include "text/kernels/kernel.h"

/* Small enough for a batch to stay in the L2 cache. */
enum { PSK_ENCODER_MOST_ROWS = PSK_PARSER_MOST_TOKENS };

/* A word's share of the first layer's gates, in both directions. It depends on the word alone. */
typedef struct {
    float gates[PSK_N_DIRECTIONS][PSK_GATES_SIZE];
} PskProjection;

/* The rows of a batch at each stage. Bytes are levels, as in text/quantized.h. */
typedef struct {
    const PskProjection *projections[PSK_ENCODER_MOST_ROWS];
    /* The inputs of the words whose projections are still to be made, in `fresh`. */
    guint n_inputs;
    _Alignas(64) guint8 inputs[PSK_ENCODER_MOST_ROWS][PSK_INPUT_SIZE];
    guint8 contexts[PSK_N_LAYERS][PSK_ENCODER_MOST_ROWS][PSK_CONTEXT_SIZE];
    guint8 states[PSK_ENCODER_MOST_ROWS][PSK_STATE_SIZE];
    float cells[PSK_ENCODER_MOST_ROWS][PSK_STATE_SIZE];
    float recurrent[PSK_ENCODER_MOST_ROWS][PSK_GATES_SIZE];
    union {
        PskProjection fresh[PSK_ENCODER_MOST_ROWS];
        float gates[PSK_ENCODER_MOST_ROWS][PSK_GATES_SIZE];
        float roles[PSK_ENCODER_MOST_ROWS][PSK_ROLES_SIZE];
    };
    /* These have the words of one sentence, in order. */
    guint8 arcs[PSK_ENCODER_MOST_ROWS][PSK_ARC_SIZE];
    float labels[PSK_ENCODER_MOST_ROWS][PSK_LABELS_SIZE];
    float tags[PSK_ENCODER_MOST_ROWS][PSK_TAGS_SIZE];
} PskActivations;

typedef struct PskEncoder PskEncoder;

PskEncoder *psk_encoder_new(const PskKernel *kernel, const PskNetworkWeights *weights);
void psk_encoder_free(PskEncoder *encoder);

void psk_encoder_project(const PskEncoder *encoder, const guint8 *input, PskProjection *projection);

/* Reads `projections` and `inputs`, and sets `roles`. */
void psk_encoder_find_roles(const PskEncoder *encoder, const PskBatch *batch, PskActivations *rows);

/* Reads `arcs` and sets `labels`. */
void psk_encoder_find_labels(const PskEncoder *encoder, PskActivations *rows, gsize first_row,
                             guint n_rows);
