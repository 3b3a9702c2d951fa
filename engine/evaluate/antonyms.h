/* Whether opposites stay out of a ranking, by the ANT data set of Guillou and co-authors. Its other
 * relations are counted too, as a control: a ranking of nothing would also keep opposites out. */
#pragma once

#include "core/map.h"
#include "evaluate/listing.h"
#include "evaluate/phrase-key.h"
#include "evaluate/report.h"

/* Adds the tables "antonyms" and "antonyms_listed". A line of the file is two propositions
 * ("Jean, shrank, the hat") and their relation, parted by tabs. `attested` has the hash of the key
 * of every template in the corpus. `best` is the last diverse rank that counts as getting in. */
gboolean psk_evaluate_antonyms(PskReport *report, const PskListing *listing, PskKeyMaker *maker,
                               const PskMap *attested, const char *path, guint best,
                               GError **error);
