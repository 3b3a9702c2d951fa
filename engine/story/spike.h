/* Spikes: a rise in the share of the day's articles against the recent past. */
#pragma once

#include "story/index.h"

enum { PSK_HISTORY_DAYS = 28 };

/* A day with data. A day without is left out of a series: it is not a zero. */
typedef struct {
    PskDate date;
    PskTally tally;
} PskSeriesPoint;

typedef struct {
    gboolean has_history; /* FALSE where no day of the PSK_HISTORY_DAYS before has data */
    gboolean is_thin;     /* the day has far fewer articles than usual */
    gboolean is_spike;
    double expected; /* the articles that the usual share would give on this day */
    double score;    /* the rise in standard deviations; 0 without a rise or without history */
    double presence; /* the share of the earlier days with a mention */
} PskSpike;

/* A day of a series, once it has been judged. */
typedef struct {
    PskDate date;
    PskTally tally;
    PskSpike spike;
} PskSeriesDay;

/* Judges `series[at]` against the points before it. The series is in the order of its dates. */
PskSpike psk_spike_measure(const PskSeriesPoint *series, guint at);

/* Whether a day has enough articles and outlets for a spike, whatever came before it. */
gboolean psk_tally_could_be_spike(PskTally tally);
