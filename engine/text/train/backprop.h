/* The network in floating point, forwards and then backwards: the gradient of a batch's loss.
 *
 * The loss of a word is the cross-entropy of its head, of its tags, and of its relation and tags
 * given the right head. Layers' inputs are dropped at random. */
#pragma once

#include "text/batch.h"
#include "text/network.h"

enum { PSK_BACKPROP_MOST_ROWS = 512 };

typedef struct {
    int head; /* a position in the sentence; the root's is its own */
    PskUpos upos;
    PskXpos xpos;
    PskDep dep;
    gboolean is_doubtful; /* the word adds nothing to the loss */
} PskGoldWord;

typedef struct PskBackprop PskBackprop;

/* `dropout` is the share of values dropped. `random` must outlive the result. */
PskBackprop *psk_backprop_new(float dropout, GRand *random);
void psk_backprop_free(PskBackprop *backprop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskBackprop, psk_backprop_free)

/* `inputs` and `targets` have the batch's rows. Adds to `gradient`, replaces the inputs by their
 * own gradient, and returns the loss. */
double psk_backprop_run(PskBackprop *backprop, const PskNetworkWeights *weights,
                        const PskBatch *batch, float *inputs, const PskGoldWord *targets,
                        PskNetworkWeights *gradient);
