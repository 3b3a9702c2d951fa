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

void psk_conjuncts_read(const PskNode *noun, PskConjuncts *conjuncts);
