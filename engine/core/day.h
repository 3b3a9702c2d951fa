/* Everything that was read from one day's articles: the unit that is parsed, stored and reused. */
#pragma once

#include "base/arena.h"
#include "base/date.h"
#include "core/reading.h"

/* Raise it when the packed form of a day or of its index changes: stored days are then read anew.
 */
enum { PSK_DAY_FORMAT = 4 };

typedef struct {
    PskDate date;
    PskReading *readings; /* in the order of time, then id, then text */
    guint n_readings;
    GPtrArray *propositions;  /* all of theirs, in that order */
    PskPredicate *predicates; /* each once */
    guint n_predicates;
    PskArena *arena;
    GBytes *bytes;
} PskDay;

GBytes *psk_day_pack(const PskReading *readings, guint n_readings);

/* The day keeps a reference to `bytes`. */
PskDay *psk_day_unpack(PskDate date, GBytes *bytes, GError **error);
void psk_day_free(PskDay *day);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskDay, psk_day_free)
