/* The weights while they are learned. The network's follow AdamW. An embedding follows AdaGrad,
 * with one rate for its whole row, and moves only when its feature occurs.
 *
 * Words are hidden at random, names above all, so that the parser cannot lean on knowing them. */
#pragma once

#include "text/model.h"
#include "text/train/example.h"

typedef struct PskOptimizer PskOptimizer;

/* Starts from random weights. The arguments must outlive the result. */
PskOptimizer *psk_optimizer_new(const GArray *lexemes, const PskWordNet *wordnet, GRand *random);
void psk_optimizer_free(PskOptimizer *optimizer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskOptimizer, psk_optimizer_free)

/* One pass over an array of PskExample, which it reorders. The pass is the stretch from `start` to
 * `end` of a training that runs from 0 to 1. Returns the mean loss of a word. */
double psk_optimizer_learn(PskOptimizer *optimizer, GArray *trees, double start, double end);

/* Sets the model's embeddings, and its weights to their running average. */
void psk_optimizer_export(const PskOptimizer *optimizer, PskParserModel *model);
