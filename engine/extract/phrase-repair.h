/* Corrects noun phrases that the parser misreads: a quoted title, two possessors, "at least 3". */
#pragma once

#include "extract/syntax.h"

void psk_syntax_repair_phrases(PskSyntax *tree);
