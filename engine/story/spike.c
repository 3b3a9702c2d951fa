/* The usual share is the past days' mentions over their articles, so a thin day counts for little
 * and a day without data for nothing. The spread is that of a Poisson count, plus how much the
 * share has itself varied: what swings every day must rise further. */
#include "story/spike.h"

#include <math.h>

enum { FEWEST_OUTLETS = 2, FEWEST_ARTICLES = 3 };
static const double LEAST_SCORE = 2.5;
static const double LEAST_RISE = 2.0;  /* times the usual share */
static const double THIN_SHARE = 0.25; /* of the usual number of articles */

/* What is new would otherwise have a usual level, and a spread, of zero. */
static const double IMAGINED_MENTIONS = 0.5;
static const double LEAST_VARIANCE = 1.0;

gboolean psk_tally_could_be_spike(PskTally tally)
{
    return tally.articles >= FEWEST_ARTICLES && tally.outlets >= FEWEST_OUTLETS;
}

PskSpike psk_spike_measure_own(const PskSeriesPoint *series, guint at)
{
    const PskTally *today = &series[at].tally;
    double mentions = 0, total = 0, squares = 0;
    guint n_days = 0, n_days_present = 0;
    for (guint i = at; i > 0 && series[i - 1].date >= series[at].date - PSK_HISTORY_DAYS; i--) {
        const PskTally *past = &series[i - 1].tally;
        if (past->total == 0)
            continue;
        n_days++;
        n_days_present += past->articles > 0;
        mentions += past->articles;
        total += past->total;
        squares += (double)past->articles * past->articles / past->total;
    }
    if (n_days == 0)
        return (PskSpike){0};

    double share = mentions / total;
    double share_variance = MAX(0, squares / total - share * share);
    PskSpike spike = {
        .has_history = TRUE,
        .is_thin = today->total < THIN_SHARE * total / n_days,
        .expected = MIN(1, MAX(mentions, IMAGINED_MENTIONS) / total) * today->total,
        .presence = (double)n_days_present / n_days,
    };
    double variance =
        LEAST_VARIANCE + spike.expected + share_variance * today->total * today->total;
    spike.score = MAX(0, today->articles - spike.expected) / sqrt(variance);
    spike.is_spike = spike.score >= LEAST_SCORE && today->articles >= LEAST_RISE * spike.expected &&
                     today->articles >= FEWEST_ARTICLES;
    return spike;
}

PskSpike psk_spike_measure(const PskSeriesPoint *series, guint at)
{
    PskSpike spike = psk_spike_measure_own(series, at);
    spike.is_spike = spike.is_spike && psk_tally_could_be_spike(series[at].tally);
    return spike;
}

PskSpikeLack psk_spike_find_lack(const PskSeriesDay *day, gboolean is_own)
{
    if (day->tally.articles < LEAST_RISE * day->spike.expected || day->tally.articles == 0)
        return PSK_SPIKE_LACKS_RISE;
    if (day->tally.articles < FEWEST_ARTICLES)
        return PSK_SPIKE_LACKS_ARTICLES;
    return !is_own && day->tally.outlets < FEWEST_OUTLETS ? PSK_SPIKE_LACKS_OUTLETS
                                                          : PSK_SPIKE_LACKS_SURPRISE;
}
