/* The arguments that a noun and the nouns coordinated with it make. */
#pragma once

#include "extract/argument.h"
#include "extract/confidence.h"

enum { PSK_MOST_CONJUNCTS = 4 };

typedef struct {
    PskNominal nominals[PSK_MOST_CONJUNCTS];
    PskCues cues[PSK_MOST_CONJUNCTS];
    guint n;
} PskConjuncts;

/* Two nouns after "between", or of a collective predicate, make one argument together. */
void psk_conjuncts_read(const PskNode *noun, gboolean is_collective, PskConjuncts *conjuncts);
