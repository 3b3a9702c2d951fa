/* Sentences that go through the network together.
 *
 * Each word has a row. The first words of all sentences come first, then the second words, and so
 * on. Sentences are added longest first, so those that reach a position are always the first few,
 * and one step of an LSTM is one matrix product. */
#pragma once

#include "text/network.h"

/* All zero when empty. */
typedef struct {
    guint n_sentences;
    guint n_rows;
    guint n_positions;
    guint widths[PSK_PARSER_MOST_TOKENS]; /* how many sentences reach each position */
    guint first_rows[PSK_PARSER_MOST_TOKENS];
} PskBatch;

static inline void psk_batch_add(PskBatch *batch, guint length)
{
    batch->n_sentences++;
    batch->n_positions = MAX(batch->n_positions, length);
    batch->n_rows = 0;
    for (guint position = 0; position < batch->n_positions; position++) {
        batch->widths[position] += position < length;
        batch->first_rows[position] = batch->n_rows;
        batch->n_rows += batch->widths[position];
    }
}

static inline gsize psk_batch_get_row(const PskBatch *batch, guint sentence, guint position)
{
    return batch->first_rows[position] + sentence;
}
