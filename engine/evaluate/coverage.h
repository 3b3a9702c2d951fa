/* How many of our pairs other resources lack: section 5 of Shwartz, Stanovsky and Dagan (2017). A
 * rule counts in either direction. */
#pragma once

#include "base/task.h"
#include "core/pair.h"
#include "evaluate/report.h"

/* Adds the table "coverage". Each file, which may be compressed, has Berant's rules, as two phrases
 * separated by a tab, or is PPDB's, with " ||| " between its fields. `pairs` has the PskPairs,
 * whose ranks count the diverse ones alone. */
gboolean psk_evaluate_coverage(PskReport *report, const GArray *pairs, const char *const *paths,
                               const PskTask *task, GError **error);
