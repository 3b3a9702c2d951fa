#include "query/events.h"

#include "base/id.h"
#include "base/map.h"
#include "base/order.h"
#include "ingest/outlet.h"
#include "query/state.h"

typedef struct {
    const PskQuery *query;
    PskBounds bounds;
    GPtrArray *names[2]; /* sets of terms, of which one must match; NULL where no name was given */
    PskArena *arena;
    GArray *events;
} Listing;

static gboolean holds_or_is_held(const GArray *name, const GArray *argument)
{
    guint n_shared = 0;
    for (guint i = 0; i < name->len; i++)
        for (guint j = 0; j < argument->len; j++)
            n_shared += g_array_index(name, PskTerm, i) == g_array_index(argument, PskTerm, j);
    return n_shared > 0 && n_shared == MIN(name->len, argument->len);
}

static gboolean matches(const GPtrArray *names, const GArray *argument)
{
    for (guint i = 0; names && i < names->len; i++)
        if (holds_or_is_held(names->pdata[i], argument))
            return TRUE;
    return !names;
}

static GPtrArray *dup_names(const PskQuery *query, const char *name)
{
    return name && *name ? psk_query_dup_term_sets(query, name, NULL) : NULL;
}

static gboolean has_names(const Listing *listing, const PskEventHead *head)
{
    if (!listing->names[0] && !listing->names[1])
        return TRUE;
    g_autoptr(GArray) first = psk_query_dup_terms(listing->query, head->args[0], NULL);
    g_autoptr(GArray) second = psk_query_dup_terms(listing->query, head->args[1], NULL);
    return (matches(listing->names[0], first) && matches(listing->names[1], second)) ||
           (matches(listing->names[0], second) && matches(listing->names[1], first));
}

static gboolean has_outlet(const char *const *outlets, guint64 key)
{
    while (key && *outlets && psk_outlet_key(*outlets) != key)
        outlets++;
    return !key || *outlets;
}

static gboolean add_event(const PskEventHead *stored, const char *const *outlets, gpointer data)
{
    Listing *listing = data;
    if (stored->last_day < listing->bounds.from || !has_names(listing, stored) ||
        !has_outlet(outlets, listing->bounds.outlet) ||
        psk_corrections_hide(listing->query->corrections, stored->args))
        return TRUE;
    PskEventHead head = *stored;
    head.args[0] = psk_arena_string(listing->arena, stored->args[0], -1);
    head.args[1] = psk_arena_string(listing->arena, stored->args[1], -1);
    head.template = psk_arena_string(listing->arena, stored->template, -1);
    g_array_append_val(listing->events, head);
    return TRUE;
}

static int compare_by_articles(gconstpointer a, gconstpointer b)
{
    const PskEventHead *first = a, *second = b;
    return PSK_COMPARE(second->n_articles, first->n_articles);
}

GArray *psk_query_list_events(PskQuery *query, const char *first, const char *second,
                              const PskScope *scope, PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    if (!hold)
        return NULL;
    g_autoptr(GPtrArray) first_terms = dup_names(query, first);
    g_autoptr(GPtrArray) second_terms = dup_names(query, second);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(PskEventHead));
    Listing listing = {query, {0}, {first_terms, second_terms}, arena, events};
    /* An event of the day before may run over midnight. */
    if (!psk_query_resolve_scope(query, scope, &listing.bounds, error) ||
        !psk_result_for_each_event(query->result, listing.bounds.from - 1, listing.bounds.to,
                                   add_event, &listing, error))
        return NULL;
    g_array_sort(events, compare_by_articles);
    return g_steal_pointer(&events);
}

/* Chirps keeps every phrase, but what shows or labels an event holds its phrases in a PskPhraseSet.
 */
static void keep_best_phrases(PskEvent *event)
{
    if (event->n_phrases <= PSK_MOST_PHRASES)
        return;
    event->n_mentions = event->phrases[PSK_MOST_PHRASES].first_mention;
    event->n_phrases_dropped += event->n_phrases - PSK_MOST_PHRASES;
    event->n_phrases = PSK_MOST_PHRASES;
}

PskEvent *psk_query_load_event(PskQuery *query, guint64 id, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    g_autoptr(PskEvent) event = hold ? psk_result_load_event(query->result, id, error) : NULL;
    if (event && psk_corrections_hide(query->corrections, event->args)) {
        psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: the event %s is about a hidden entity",
                 psk_store_get_path(query->store), psk_id_format(PSK_ID_EVENT, id).text);
        return NULL;
    }
    if (event)
        keep_best_phrases(event);
    return g_steal_pointer(&event);
}

PskEventDays psk_event_count_days(const PskEvent *event)
{
    PskEventDays days = {0};
    g_autoptr(PskMap) counted = psk_map_new(0);
    for (guint day = 0; day < G_N_ELEMENTS(days.n_articles); day++)
        for (guint i = 0; i < event->n_mentions; i++)
            if ((psk_date_from_time(event->mentions[i].published) > event->day) == day)
                days.n_articles[day] += psk_map_add(counted, event->mentions[i].source);
    days.n_unlisted = event->n_articles - MIN(psk_map_get_size(counted), event->n_articles);
    return days;
}

PskDate psk_event_find_busiest_day(const PskEvent *event)
{
    PskEventDays days = psk_event_count_days(event);
    return event->day + (days.n_articles[1] > days.n_articles[0]);
}
