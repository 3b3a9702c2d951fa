/* The CaRB benchmark of open information extraction (Bhardwaj, Aggarwal and Mausam, 2019).
 *
 * Tuples match word by word, in the relation and in each argument. A gold tuple takes its recall
 * from the extraction that covers it best. For precision, extractions and gold tuples pair off one
 * to one, greedily. As in the authors' scorer, the result is the best F1 over all thresholds of
 * confidence, and a gold tuple's arguments after the first are joined into one. */
#pragma once

#include "extract/reader.h"

typedef struct {
    guint n_sentences;
    guint n_gold;
    guint n_extractions; /* at the best threshold, as are the other three */
    double precision;
    double recall;
    double f1;
} PskCarbScore;

typedef struct PskCarb PskCarb;

/* Reads gold tuples: a sentence, a relation and arguments, with tabs between. */
PskCarb *psk_carb_load(const char *path, GError **error);
void psk_carb_free(PskCarb *carb);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskCarb, psk_carb_free)

/* Adds one extraction, unless the benchmark does not have its sentence. */
void psk_carb_add(PskCarb *carb, const char *sentence, const char *relation, const char *arg0,
                  const char *arg1, double confidence);

/* Adds the two-slot verbs that the reader finds in every sentence: the words as they stand, and
 * whole arguments. */
void psk_carb_add_reading(PskCarb *carb, const PskReader *reader);

PskCarbScore psk_carb_score(const PskCarb *carb);
