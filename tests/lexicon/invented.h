/* A small, invented lexicon: two senses of "fire", resigning, buying, and a rule of no sense. */
#pragma once

#include "lexicon/lexicon.h"

PskLexicon *invented_lexicon_new(void);

/* Writes it into a scratch folder as a release would, and returns the folder. */
char *invented_lexicon_write(gboolean with_examples);
