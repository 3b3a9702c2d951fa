/* The events that mining kept. */
#pragma once

#include "query/query.h"

/* The PskEventHead of each event that touches the scope, with most articles first. Where names are
 * given, each must match an argument of its own: one must hold all the words of the other. */
GArray *psk_query_list_events(PskQuery *query, const char *first, const char *second,
                              const PskScope *scope, PskArena *arena, GError **error);

/* With up to PSK_MOST_PHRASES phrases, their mentions, its graph and its assignment. Fails with
 * PSK_ERROR_NOT_FOUND. */
PskEvent *psk_query_load_event(PskQuery *query, guint64 id, GError **error);

/* How an event's `n_articles` divide. An article counts on the day of its first copy. */
typedef struct {
    guint n_articles[2]; /* of its first day and of the next */
    guint n_unlisted;    /* those whose phrases were all dropped, so that their day is unknown */
} PskEventDays;

PskEventDays psk_event_count_days(const PskEvent *event);

/* The one of its days with more articles, or else the first. A preview may open an event on the eve
 * of what it reports. */
PskDate psk_event_find_busiest_day(const PskEvent *event);

/* Whose words may be shown: nobody's, all but those of feeds that needed credentials, or all. */
typedef enum { PSK_TEXT_NONE, PSK_TEXT_PUBLIC, PSK_TEXT_ALL } PskTextPolicy;

/* What to call an event. Never fill a template with its arguments for that: the result reads as a
 * statement, which its sentences may only have guessed, alleged or denied. */
typedef struct {
    /* The headline of an article whose phrase the model holds true. Failing that a label:
     * "Norvik / Tellwave: A not buy B" or "Halden: death of A", or only the names where the phrase
     * is not stated as fact.
     */
    const char *text;
    const char *outlet; /* to credit a headline to; NULL for a label */
} PskEventTitle;

gboolean psk_query_choose_title(PskQuery *query, const PskEvent *event, PskTextPolicy policy,
                                PskArena *arena, PskEventTitle *title, GError **error);
