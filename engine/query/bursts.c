#include "query/series.h"

#include "query/events.h"
#include "query/state.h"
#include "store/days.h"

typedef struct {
    const PskQuery *query;
    PskBurstKinds kinds;
    guint most;
    PskArena *arena;
    GArray *bursts;
} Listing;

static gboolean add_burst(const PskBurst *stored, gpointer data)
{
    Listing *listing = data;
    PskBurstKinds kind = *stored->names[1] ? PSK_BURSTS_OF_PAIRS : PSK_BURSTS_OF_ENTITIES;
    if ((listing->kinds == PSK_BURSTS_ALL || listing->kinds == kind) &&
        !psk_corrections_hide(listing->query->corrections, stored->names)) {
        PskBurst burst = *stored;
        burst.names[0] = psk_arena_string(listing->arena, stored->names[0], -1);
        burst.names[1] = psk_arena_string(listing->arena, stored->names[1], -1);
        g_array_append_val(listing->bursts, burst);
    }
    return listing->bursts->len < listing->most;
}

/* Clears the names of the day's bursts that the outlet has no article on. */
static gboolean clear_if_outlet_absent(PskQuery *query, GArray *bursts, PskDate date,
                                       guint64 outlet, GError **error)
{
    g_autoptr(PskDayIndex) index = NULL;
    for (guint i = 0; i < bursts->len; i++) {
        PskBurst *burst = &g_array_index(bursts, PskBurst, i);
        if (burst->day != date)
            continue;
        if (!index)
            index = psk_store_load_day_index(query->store, date, PSK_ALL_SHARDS, error);
        if (!index)
            return FALSE;
        g_autoptr(GArray) terms = psk_query_dup_terms(query, burst->names[0], burst->names[1]);
        if (!psk_day_index_tally(index, (const PskTerm *)terms->data, terms->len, outlet).articles)
            burst->names[0] = NULL;
    }
    return TRUE;
}

static gboolean keep_those_of_outlet(PskQuery *query, GArray *bursts, guint64 outlet, guint most,
                                     GError **error)
{
    g_autoptr(GArray) days = psk_store_list_days(query->store, error);
    for (guint i = 0; days && i < days->len; i++)
        if (!clear_if_outlet_absent(query, bursts, g_array_index(days, PskDayStamp, i).date, outlet,
                                    error))
            return FALSE;
    guint n_kept = 0;
    for (guint i = 0; i < bursts->len && n_kept < most; i++)
        if (g_array_index(bursts, PskBurst, i).names[0])
            g_array_index(bursts, PskBurst, n_kept++) = g_array_index(bursts, PskBurst, i);
    g_array_set_size(bursts, n_kept);
    return days != NULL;
}

GArray *psk_query_list_bursts(PskQuery *query, const PskScope *scope, PskBurstKinds kinds,
                              guint most, PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    PskBounds bounds;
    if (!hold || !psk_query_resolve_scope(query, scope, &bounds, error))
        return NULL;
    most = most ? most : G_MAXUINT;
    g_autoptr(GArray) bursts = g_array_new(FALSE, FALSE, sizeof(PskBurst));
    Listing listing = {query, kinds, bounds.outlet ? G_MAXUINT : most, arena, bursts};
    if (!psk_result_for_each_burst(query->result, bounds.from, bounds.to, add_burst, &listing,
                                   error) ||
        (bounds.outlet && !keep_those_of_outlet(query, bursts, bounds.outlet, most, error)))
        return NULL;
    return g_steal_pointer(&bursts);
}

static char *dup_key(PskDate day, const char *first, const char *second)
{
    return g_strdup_printf("%d\t%s\t%s", day, first, second);
}

/* From a day and one or two names to their event with most articles. */
static GHashTable *index_events(const GArray *events)
{
    GHashTable *largest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = events->len; i-- > 0;) {
        PskEventHead *event = &g_array_index(events, PskEventHead, i);
        for (PskDate day = event->day; day <= event->last_day; day++) {
            for (guint side = 0; side < PSK_MOST_SLOTS && *event->args[side]; side++) {
                const char *name = event->args[side];
                g_hash_table_insert(largest, dup_key(day, name, ""), event);
                g_hash_table_insert(largest, dup_key(day, name, event->args[!side]), event);
            }
        }
    }
    return largest;
}

GArray *psk_query_find_burst_events(PskQuery *query, const GArray *bursts, const PskScope *scope,
                                    GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) events = psk_query_list_events(query, NULL, NULL, scope, arena, error);
    if (!events)
        return NULL;
    g_autoptr(GHashTable) largest = index_events(events);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(guint64));
    for (guint i = 0; i < bursts->len; i++) {
        const PskBurst *burst = &g_array_index(bursts, PskBurst, i);
        g_autofree char *key = dup_key(burst->day, burst->names[0], burst->names[1]);
        const PskEventHead *event = g_hash_table_lookup(largest, key);
        g_array_append_vals(ids, &(guint64){event ? event->id : 0}, 1);
    }
    return ids;
}
