/* Draws the sentences of one epoch. No two epochs are alike: sentences are rewritten as headlines,
 * set in layouts such as "PHRASE : CLAUSE", and given another letter case, all at random. */
#pragma once

#include "text/train/example.h"

/* Arrays of PskExample. Any may be empty. */
typedef struct {
    const GArray *treebank;
    const GArray *headlines; /* invented */
    const GArray *layouts;   /* with the words CLAUSE and PHRASE for slots */
    const GArray *titles;    /* these two are real news, with the parser's own trees */
    const GArray *leads;
} PskEpochSources;

/* An array of PskExample. */
GArray *psk_epoch_draw(const PskEpochSources *sources, const PskWorkshop *shop);
