/* How far names reach, where the spelling shows that better than the parser's tags do. */
#pragma once

#include "extract/syntax.h"

/* Changes tags only. */
void psk_syntax_mend_names(PskSyntax *tree);

/* Binds the words of a quoted name. Where capitals say nothing, also binds a number to its word. */
void psk_syntax_bind_words(PskSyntax *tree);
