/* A subject over time, and the articles and events behind a point of its series. */
#pragma once

#include "base/task.h"
#include "query/bursts.h"
#include "query/events.h"
#include "query/subject.h"
#include "story/spike.h"

/* The PskSeriesDay of each step in the scope, earliest first. A day without data is left out: it is
 * not a zero. The scope's outlet counts where the subject has none, and no subject gives the totals
 * alone.
 *
 * Spikes are judged by the day, against the days before the scope too. Hours have none. A week adds
 * up its days, is a spike if one of them is, and is thin if it lacks one. */
GArray *psk_query_count_subject(PskQuery *query, const PskSubject *subject, const PskScope *scope,
                                PskStep step, const PskTask *task, GError **error);

/* The same by the day, for an entity or a pair. `second` may be NULL or "". */
GArray *psk_query_load_series(PskQuery *query, const char *first, const char *second,
                              const PskScope *scope, GError **error);

/* "day", "hour" or "week" */
const char *psk_step_get_name(PskStep step);

/* The Monday of a day's week. */
PskDate psk_date_get_monday(PskDate date);

typedef struct {
    const char *id;
    const char *outlet;
    const char *url;
    gint64 published;
    const char *title; /* cleaned; of a post, its first sentence */
    const char *lead;  /* the sentences that were read after it */
} PskArticleRow;

/* The PskArticleRow of each article that the series counts in the scope, earliest first. */
GArray *psk_query_list_subject_articles(PskQuery *query, const PskSubject *subject,
                                        const PskScope *scope, const PskTask *task, PskArena *arena,
                                        GError **error);

/* Leaves those of the hour that starts then. */
void psk_articles_keep_hour(GArray *articles, gint64 start);

/* An event may run over midnight and takes other names for its arguments, so it may have more
 * articles than a point of a series. */
typedef struct {
    PskEventHead head;
    PskEventTitle title;
    guint n_listed; /* of its articles, those among the point's */
} PskEventRow;

/* The PskEventRow of each event of the subject's names or story that has one of those articles,
 * with most of them first. With no articles given, it has them all. */
GArray *psk_query_list_subject_events(PskQuery *query, const PskSubject *subject,
                                      const PskScope *scope, const GArray *articles,
                                      const PskTask *task, PskArena *arena, GError **error);
