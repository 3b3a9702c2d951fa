/* Browsing a result's events: searching and sorting them, and finding those that a what-if changes.
 */
#pragma once

#include "base/task.h"
#include "model/factors.h"
#include "query/query.h"

/* Ties go to the event with most articles, and then to the earlier. */
typedef enum {
    PSK_EVENTS_BY_ARTICLES,
    PSK_EVENTS_BY_SPIKE,
    PSK_EVENTS_BY_PHRASES,
    PSK_EVENTS_BY_PARAPHRASES, /* its true phrases, where there are two or more */
    PSK_EVENTS_NEWEST_FIRST,
    PSK_EVENTS_OLDEST_FIRST,
    PSK_N_EVENT_ORDERS,
} PskEventOrder;

/* Zeros choose every event. */
typedef struct {
    const char *words; /* each must begin a word of its arguments or of its commonest phrase */
    PskScope scope;
    /* If this switches anything off, only the events whose paraphrases then change. Pins are
     * ignored. */
    PskInferenceOptions what_if;
    PskEventOrder order;
} PskEventFilter;

typedef struct {
    PskEventHead head;
    /* The templates that the what-if adds to its paraphrases and takes from them. Both lists end in
     * NULL, and are NULL without a what-if. */
    const char *const *gained;
    const char *const *lost;
    /* One of its sentences, where another in the list has the same names, days and commonest
     * phrase. Otherwise NULL. */
    const char *sentence;
} PskListedEvent;

/* Of PskListedEvent. A what-if solves each graph again, and fails with PSK_ERROR_INPUT for a method
 * that has no such switch. */
GArray *psk_query_browse_events(PskQuery *query, const PskEventFilter *filter, PskArena *arena,
                                const PskTask *task, GError **error);

/* Sorts such an array anew. */
void psk_listed_events_sort(GArray *events, PskEventOrder order);

static inline guint psk_event_head_count_paraphrases(const PskEventHead *head)
{
    return head->n_chosen > 1 ? head->n_chosen : 0;
}
