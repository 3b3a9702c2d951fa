/* Sentences that outlets repeat from day to day ("Sign up here"), and so are not that day's news.
 */
#pragma once

#include "base/counts.h"
#include "core/day.h"

/* A hash of a sentence's opening that ignores letter case, spacing and punctuation, so that copies
 * which were cut off at different places share it. */
guint64 psk_passage_get_fingerprint(const PskPassage *passage);

/* The counts start empty: a sentence counts once a day. */
void psk_boilerplate_count_day(PskMap *counts, const PskDay *day);

gboolean psk_boilerplate_has(const PskMap *counts, guint64 fingerprint);
