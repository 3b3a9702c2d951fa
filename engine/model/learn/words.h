/* Learns model/word-weights.h from what the trees leave: a ridge logistic regression on the words,
 * fitted by coordinate descent. */
#pragma once

#include "model/learn/example.h"
#include "model/word-weights.h"

/* `scores` has each example's score from trees that did not see it. Examples of the fold, and those
 * without templates, are left out. */
void psk_word_weights_fit(PskWordWeights *weights, const PskPairExample *examples,
                          const float *scores, guint n_examples, guint fold);
