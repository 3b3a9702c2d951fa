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

/* How long each point of a series lasts. Spikes are always judged by the day. */
typedef enum { PSK_STEP_DAY, PSK_STEP_HOUR, PSK_STEP_WEEK } PskStep;

enum { PSK_HOURS_PER_DAY = 24, PSK_SECONDS_PER_HOUR = 3600, PSK_DAYS_PER_WEEK = 7 };

/* The days that a step touches. */
static inline int psk_step_count_days(PskStep step)
{
    return step == PSK_STEP_WEEK ? PSK_DAYS_PER_WEEK : 1;
}

/* A day of a series, once it has been judged; or one of its hours; or a week, from its Monday. */
typedef struct {
    PskDate date;
    PskTally tally;
    PskSpike spike;
    guint hour; /* in UTC; 0 for a day or a week */
} PskSeriesDay;

/* Judges `series[at]` against the points before it. The series is in the order of its dates. */
PskSpike psk_spike_measure(const PskSeriesPoint *series, guint at);

/* The same for the coverage of chosen outlets, where one outlet is enough for a spike. */
PskSpike psk_spike_measure_own(const PskSeriesPoint *series, guint at);

typedef enum {
    PSK_SPIKE_LACKS_RISE,     /* it is not twice the usual level */
    PSK_SPIKE_LACKS_SURPRISE, /* it is, but the series is small or swings as much anyway */
    PSK_SPIKE_LACKS_ARTICLES,
    PSK_SPIKE_LACKS_OUTLETS,
} PskSpikeLack;

/* Why a day that has a history is no spike. `is_own` is for psk_spike_measure_own(). */
PskSpikeLack psk_spike_find_lack(const PskSeriesDay *day, gboolean is_own);

/* Whether a day has enough articles and outlets for a spike, whatever came before it. */
gboolean psk_tally_could_be_spike(PskTally tally);
