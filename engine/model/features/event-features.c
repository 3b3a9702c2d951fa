/* The features of Z. */
#include "model/features/features.h"

#include "event/entity.h"

#include <math.h>

typedef struct {
    PskSpike spike;
    PskTally tally;
} Rise;

/* On whichever of the event's days it is greater. `second` may be NULL. */
static Rise measure_rise(const PskFeatureSources *sources, const PskEvent *event, const char *first,
                         const char *second)
{
    g_autoptr(GPtrArray) sets = psk_aliases_dup_term_sets(sources->aliases, first, second);
    PskDate day = event->day;
    PskTally tally = psk_history_tally(sources->history, day, sets);
    gboolean runs_over_midnight = FALSE;
    for (guint m = 0; m < event->n_mentions; m++)
        runs_over_midnight |= psk_date_from_time(event->mentions[m].published) != day;
    if (runs_over_midnight) {
        PskTally next = psk_history_tally(sources->history, day + 1, sets);
        if ((guint64)next.articles * tally.total > (guint64)tally.articles * next.total) {
            tally = next;
            day++;
        }
    }
    return (Rise){psk_history_measure(sources->history, day, sets), tally};
}

static void describe_arguments(const PskEvent *event, float *features)
{
    guint n_mentions = event->n_mentions;
    float share = 1.0F / (float)n_mentions;
    for (guint m = 0; m < n_mentions; m++) {
        guint64 story = event->mentions[m].proposition->sentence->article->story;
        features[PSK_EVENT_IN_STORY] += story && story == event->story ? share : 0;
        for (guint slot = 0; slot < event->n_args; slot++) {
            const PskEntity *entity = event->mentions[m].proposition->args[slot].entity;
            features[PSK_EVENT_NAMES] +=
                entity->kind == PSK_ARGUMENT_NAME ? share / (float)event->n_args : 0;
            features[PSK_EVENT_VAGUE] +=
                psk_entity_get_specificity(entity) == 0 ? share / (float)event->n_args : 0;
            features[PSK_EVENT_AMOUNT] += entity->kind == PSK_ARGUMENT_AMOUNT ? share : 0;
            features[PSK_EVENT_TIME] += entity->kind == PSK_ARGUMENT_TIME ? share : 0;
        }
    }
}

void psk_features_measure_event(const PskFeatureSources *sources, PskEvent *event, float *features)
{
    gboolean has_two = event->n_args > 1;
    Rise pair = measure_rise(sources, event, event->args[0], has_two ? event->args[1] : NULL);
    event->spike = pair.spike.score;
    if (!features)
        return;
    double first =
        has_two ? measure_rise(sources, event, event->args[0], NULL).spike.score : event->spike;
    double second =
        has_two ? measure_rise(sources, event, event->args[1], NULL).spike.score : first;
    double joint = MAX(pair.tally.articles, 1);
    features[PSK_EVENT_BIAS] = 1;
    features[PSK_EVENT_ONE_SLOT] = (float)!has_two;
    features[PSK_EVENT_PAIR_SPIKE] = (float)log1p(pair.spike.score);
    features[PSK_EVENT_LOWER_SPIKE] = (float)log1p(MIN(first, second));
    features[PSK_EVENT_HIGHER_SPIKE] = (float)log1p(MAX(first, second));
    features[PSK_EVENT_PAIR_PRESENCE] = (float)pair.spike.presence;
    features[PSK_EVENT_PAIR_NOVELTY] = (float)MAX(0, 1 - pair.spike.expected / joint);
    features[PSK_EVENT_COVERAGE] = (float)MIN(1, event->n_articles / joint);
    features[PSK_EVENT_ARTICLES] = (float)log(event->n_articles);
    features[PSK_EVENT_PHRASES] = (float)log(event->n_phrases);
    describe_arguments(event, features);
}
