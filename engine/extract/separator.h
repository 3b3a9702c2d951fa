/* Splits a headline at the dashes, bars and colons that set off its labels and its outlet. */
#pragma once

#include "extract/substring.h"

/* At the first colon, bar or dash that is not inside a word or a number. */
gboolean psk_split_prefix(PskSubstr text, PskSubstr *prefix, PskSubstr *rest);

/* These split at a dash or a bar that stands between spaces. FALSE if there is none. */
gboolean psk_split_first(PskSubstr text, PskSubstr *before, PskSubstr *after);
gboolean psk_split_last(PskSubstr text, PskSubstr *before, PskSubstr *after);
