/* Chirps (Shwartz, Stanovsky and Dagan, 2017): two propositions of one day are an instance of a
 * paraphrase if both their arguments align, in either order, and at least one does so strictly.
 * event/match.h says which arguments do. */
#pragma once

#include "core/day.h"
#include "event/group.h"
#include "event/match.h"

/* Every two phrases of an event are compared, so without a limit one could take quadratic time. */
enum { PSK_MOST_ALIGNED_PHRASES = 100 };

/* Returns the groups with two phrases or more. Alignment is not transitive, so a group is the
 * propositions of one pair of arguments and, as guests, those of the later pairs that align. */
GPtrArray *psk_chirps_align(const PskMatcher *matcher, const PskDay *day);

/* Section 3.4: count x (1 + days on which it was seen / days since collection began). */
static inline double psk_chirps_score(guint64 count, guint n_days, guint n_days_collected)
{
    return (double)count * (1 + (double)n_days / n_days_collected);
}
