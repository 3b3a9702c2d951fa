/* Mends the usual ways in which parsers, ours and others, misread headlines. Each mend turns a tree
 * that English does not allow, or that a headline would not use, into its nearest sound one. */
#pragma once

#include "extract/syntax.h"

void psk_syntax_mend(PskSyntax *tree);
