/* How many of our pairs other resources lack: section 5 of Shwartz, Stanovsky and Dagan (2017). A
 * rule counts in either direction. */
#pragma once

#include "base/task.h"
#include "evaluate/listing.h"
#include "evaluate/report.h"

/* Adds the table "coverage". Each file, which may be compressed, has Berant's rules, as two phrases
 * separated by a tab, or is PPDB's, with " ||| " between its fields. */
gboolean psk_evaluate_coverage(PskReport *report, const PskListing *listing,
                               const char *const *paths, const PskTask *task, GError **error);
