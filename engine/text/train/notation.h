/* Reads trees in the short notation of data/training, which docs/parser.md describes:
 *
 *     (s (d jazz pianist) Ade_Okonta) dies/v (l at 90)
 *
 * Brackets give the phrases and their relations. Tags and relations inside a phrase are worked
 * out from its words, unless a mark says otherwise. */
#pragma once

#include "text/train/example.h"
#include "text/wordnet.h"

/* Appends a PskExample for each line. Words take their usual tags from `treebank`, an array of
 * PskExample. A message starts with the line. */
gboolean psk_notation_parse(const char *text, const GArray *treebank, const PskWordNet *wordnet,
                            PskArena *arena, GArray *trees, GError **error);
