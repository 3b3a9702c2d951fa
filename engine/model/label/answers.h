/* A judge's answers to a sheet, as a person would type them.
 *
 *     1 y   2 n   3 ?       pairs: right, wrong, or skipped; any number of them on a line
 *     4: 1 2 5-7            an event or a cluster: its gold phrases; one item on a line
 *     5: none
 *
 * Punctuation between the parts is free, and so are letter case and the usual words for yes and no.
 * A `#` that is not followed by a digit starts a comment. Lines above the first answer are a title.
 */
#pragma once

#include "model/label/label.h"

/* Item n is label n - 1 of the sheet's `key`. Those that are answered get their gold and the judge.
 * Fails, naming the line, on anything that it does not understand. */
gboolean psk_answers_read(PskLabels *key, const char *path, const char *judge, GError **error);
