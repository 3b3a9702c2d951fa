/* Repairs the usual ways in which parsers, ours and others, misread headlines. Each rule turns a
 * tree that English does not allow, or that a headline would not use, into the nearest valid one.
 */
#pragma once

#include "extract/syntax.h"

void psk_syntax_repair(PskSyntax *tree);
