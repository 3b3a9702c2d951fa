#include "query/bursts.h"

#include "base/order.h"
#include "query/events.h"
#include "query/state.h"
#include "store/days.h"

/* For so many bursts, reading each one's own shards is less work than reading their days' whole
 * indexes. */
enum { MOST_LONE_LOOKUPS = 200 };

typedef struct {
    PskQuery *query;
    const PskBurstFilter *filter;
    guint64 outlet;
    PskArena *arena;
    GArray *candidates; /* where they must be sorted first; else NULL */
    GArray *bursts;     /* those that are kept */
    PskMap *stories;    /* theirs */
    GHashTable *by_day; /* a GPtrArray of their sets of terms, for each day */
    PskMap *presence;   /* of a day and a burst's names, where the outlet took part; and days */
} Listing;

static guint64 hash_burst(const PskBurst *burst)
{
    return psk_hash_join(psk_hash_join((guint64)burst->day, psk_hash_string(burst->names[0])),
                         psk_hash_string(burst->names[1]));
}

static gboolean holds_or_is_held(const GArray *first, const GArray *second)
{
    guint n_shared = 0;
    for (guint i = 0; i < first->len; i++)
        for (guint j = 0; j < second->len; j++)
            n_shared += g_array_index(first, PskTerm, i) == g_array_index(second, PskTerm, j);
    return n_shared > 0 && n_shared == MIN(first->len, second->len);
}

/* Notes the burst too, so that the words of one that its story stands for still count. */
static gboolean is_repeat(Listing *listing, const PskBurst *burst)
{
    GPtrArray *earlier = g_hash_table_lookup(listing->by_day, GINT_TO_POINTER(burst->day));
    if (!earlier) {
        earlier = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
        g_hash_table_insert(listing->by_day, GINT_TO_POINTER(burst->day), earlier);
    }
    GArray *terms = psk_query_dup_terms(listing->query, burst->names[0], burst->names[1]);
    gboolean is_known = burst->story && !psk_map_add(listing->stories, burst->story);
    for (guint i = 0; !burst->story && !is_known && i < earlier->len; i++)
        is_known = holds_or_is_held(terms, earlier->pdata[i]);
    g_ptr_array_add(earlier, terms);
    return is_known;
}

/* The index has no stop words, so "George Will" has the articles of every George. By size it would
 * stand for their story. */
static gboolean is_inflated(const Listing *listing, const PskBurst *burst)
{
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    for (guint side = 0; side < G_N_ELEMENTS(burst->names); side++) {
        const char *last = strrchr(burst->names[side], ' ');
        if (!last || !g_ascii_isupper(last[1]))
            continue;
        psk_terms_collect(listing->query->vocabulary, last + 1, -1, g_array_set_size(terms, 0));
        if (terms->len == 0)
            return TRUE;
    }
    return FALSE;
}

/* Tells whether more are wanted. */
static gboolean keep(Listing *listing, const PskBurst *burst)
{
    if (listing->filter->is_distinct && listing->filter->order == PSK_BURSTS_BY_SIZE &&
        burst->story && is_inflated(listing, burst))
        return TRUE;
    if (!listing->filter->is_distinct || !is_repeat(listing, burst))
        g_array_append_vals(listing->bursts, burst, 1);
    return listing->filter->most == 0 || listing->bursts->len < listing->filter->most;
}

static gboolean add_burst(const PskBurst *stored, gpointer data)
{
    Listing *listing = data;
    const PskBurstFilter *filter = listing->filter;
    PskBurstKinds kind = *stored->names[1] ? PSK_BURSTS_OF_PAIRS : PSK_BURSTS_OF_ENTITIES;
    if ((filter->kinds != PSK_BURSTS_ALL && filter->kinds != kind) ||
        (filter->story && stored->story != filter->story) ||
        psk_corrections_hide(listing->query->corrections, stored->names))
        return TRUE;
    PskBurst burst = *stored;
    burst.names[0] = psk_arena_string(listing->arena, stored->names[0], -1);
    burst.names[1] = psk_arena_string(listing->arena, stored->names[1], -1);
    if (!listing->candidates)
        return keep(listing, &burst);
    g_array_append_val(listing->candidates, burst);
    return TRUE;
}

static void note_presence(Listing *listing, const PskDayIndex *index, const PskBurst *burst)
{
    g_autoptr(GArray) terms = psk_query_dup_terms(listing->query, burst->names[0], burst->names[1]);
    if (psk_day_index_tally(index, (const PskTerm *)terms->data, terms->len, listing->outlet)
            .articles > 0)
        psk_map_add(listing->presence, hash_burst(burst));
}

static gboolean look_up_burst(Listing *listing, const PskBurst *burst, GError **error)
{
    g_autoptr(GArray) terms = psk_query_dup_terms(listing->query, burst->names[0], burst->names[1]);
    PskShardSet shards = 0;
    for (guint i = 0; i < terms->len; i++)
        shards |= (PskShardSet)1 << psk_term_get_shard(g_array_index(terms, PskTerm, i));
    g_autoptr(PskDayIndex) index =
        psk_store_load_day_index(listing->query->store, burst->day, shards, error);
    if (index)
        note_presence(listing, index, burst);
    return index != NULL;
}

static gboolean look_up_day(Listing *listing, PskDate date, GError **error)
{
    if (!psk_map_add(listing->presence, (guint64)date))
        return TRUE;
    g_autoptr(PskDayIndex) index =
        psk_store_load_day_index(listing->query->store, date, PSK_ALL_SHARDS, error);
    for (guint i = 0; index && i < listing->candidates->len; i++)
        if (g_array_index(listing->candidates, PskBurst, i).day == date)
            note_presence(listing, index, &g_array_index(listing->candidates, PskBurst, i));
    return index != NULL;
}

static int compare_sizes(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const PskBurst *)b)->n_articles, ((const PskBurst *)a)->n_articles);
}

static gboolean keep_candidates(Listing *listing, GError **error)
{
    if (listing->filter->order == PSK_BURSTS_BY_SIZE)
        g_array_sort(listing->candidates, compare_sizes);
    for (guint i = 0; i < listing->candidates->len; i++) {
        const PskBurst *burst = &g_array_index(listing->candidates, PskBurst, i);
        if (listing->outlet && !(i < MOST_LONE_LOOKUPS ? look_up_burst(listing, burst, error)
                                                       : look_up_day(listing, burst->day, error)))
            return FALSE;
        if ((!listing->outlet || psk_map_find(listing->presence, hash_burst(burst))) &&
            !keep(listing, burst))
            break;
    }
    return TRUE;
}

GArray *psk_query_choose_bursts(PskQuery *query, const PskBurstFilter *filter, PskArena *arena,
                                GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    PskBounds bounds;
    if (!hold || !psk_query_resolve_scope(query, &filter->scope, &bounds, error))
        return NULL;
    g_autoptr(GArray) candidates = bounds.outlet || filter->order != PSK_BURSTS_BY_SURPRISE
                                       ? g_array_new(FALSE, FALSE, sizeof(PskBurst))
                                       : NULL;
    g_autoptr(GArray) bursts = g_array_new(FALSE, FALSE, sizeof(PskBurst));
    g_autoptr(PskMap) stories = psk_map_new(0);
    g_autoptr(GHashTable) by_day =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(PskMap) presence = psk_map_new(0);
    Listing listing = {query,  filter,  bounds.outlet, arena,   candidates,
                       bursts, stories, by_day,        presence};
    if (!psk_result_for_each_burst(query->result, bounds.from, bounds.to, add_burst, &listing,
                                   error) ||
        (candidates && !keep_candidates(&listing, error)))
        return NULL;
    return g_steal_pointer(&bursts);
}

GArray *psk_query_list_bursts(PskQuery *query, const PskScope *scope, PskBurstKinds kinds,
                              guint most, PskArena *arena, GError **error)
{
    PskBurstFilter filter = {scope ? *scope : (PskScope){0}, kinds, .most = most};
    return psk_query_choose_bursts(query, &filter, arena, error);
}

/* Maps a day and one or two names to their event with most articles. */
static void index_events(const GArray *events, PskDate day, PskMap *largest)
{
    for (guint i = events->len; i-- > 0;) {
        const PskEventHead *event = &g_array_index(events, PskEventHead, i);
        for (guint side = 0; side < PSK_MOST_SLOTS && *event->args[side]; side++) {
            PskBurst alone = {day, {event->args[side], ""}};
            PskBurst pair = {day, {event->args[side], event->args[!side]}};
            *(guint64 *)psk_map_get(largest, hash_burst(&alone)) = event->id;
            *(guint64 *)psk_map_get(largest, hash_burst(&pair)) = event->id;
        }
    }
}

GArray *psk_query_find_burst_events(PskQuery *query, const GArray *bursts, const PskScope *scope,
                                    GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    if (!hold)
        return NULL;
    g_autoptr(PskMap) days = psk_map_new(0);
    g_autoptr(PskMap) largest = psk_map_new(sizeof(guint64));
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(guint64));
    for (guint i = 0; i < bursts->len; i++) {
        const PskBurst *burst = &g_array_index(bursts, PskBurst, i);
        if (psk_map_add(days, (guint64)burst->day)) {
            PskScope day = {burst->day, burst->day, scope ? scope->outlet : NULL, TRUE, TRUE};
            g_autoptr(PskArena) arena = psk_arena_new();
            g_autoptr(GArray) events = psk_query_list_events(query, NULL, NULL, &day, arena, error);
            if (!events)
                return NULL;
            index_events(events, burst->day, largest);
        }
        g_array_append_vals(ids, psk_map_get(largest, hash_burst(burst)), 1);
    }
    return g_steal_pointer(&ids);
}
