#pragma once

#include "text/sentence.h"

/* The Penn tag that a word's UPOS and Universal Dependencies features amount to, for trees that
 * come without one. `features` is a FEATS column. Without features, the form's ending decides. */
PskXpos psk_guess_penn_tag(const PskToken *token, const char *features);
