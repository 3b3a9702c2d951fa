/* Counts the antonym pairs of the ANT data set (Guillou and co-authors) that a ranking holds. Its
 * paraphrases are counted as the control, since an empty ranking would hold no antonyms either. */
#pragma once

#include "base/map.h"
#include "core/pair.h"
#include "evaluate/phrase-key.h"
#include "evaluate/report.h"

/* Adds the tables "antonyms" and "antonyms_listed". A line of the file is two propositions
 * ("Jean, shrank, the hat") and their relation, separated by tabs. `attested` has the hash of the
 * key of every template in the corpus. `pairs` has the PskPairs, whose ranks count the diverse ones
 * alone, and `best` is the last such rank of the best. */
gboolean psk_evaluate_antonyms(PskReport *report, const GArray *pairs, PskKeyMaker *maker,
                               const PskMap *attested, const char *path, guint best,
                               GError **error);
