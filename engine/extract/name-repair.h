/* Corrects where names start and end, from their spelling: "Pixel 4a", "US Open". */
#pragma once

#include "extract/syntax.h"

/* Changes tags only. */
void psk_syntax_repair_names(PskSyntax *tree);

/* Sets `is_bound` inside a quoted name and, in Title Case, between a word and its number. */
void psk_syntax_bind_words(PskSyntax *tree);
