#include "query/series.h"

#include "base/url.h"
#include "ingest/outlet.h"
#include "query/state.h"
#include "store/days.h"

static PskDayIndex *load_index(PskQuery *query, PskDate date, const GPtrArray *sets, GError **error)
{
    PskShardSet shards = 0;
    for (guint s = 0; sets && s < sets->len; s++) {
        const GArray *terms = sets->pdata[s];
        for (guint i = 0; i < terms->len; i++)
            shards |= (PskShardSet)1 << psk_term_get_shard(g_array_index(terms, PskTerm, i));
    }
    return psk_store_load_day_index(query->store, date, shards, error);
}

static GArray *find_articles(const PskDayIndex *index, const GPtrArray *sets)
{
    GArray *articles = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint s = 0; sets && s < sets->len; s++) {
        const GArray *terms = sets->pdata[s];
        psk_day_index_find(index, (const PskTerm *)terms->data, terms->len, found);
        g_array_append_vals(articles, found->data, found->len);
    }
    psk_terms_make_set(articles); /* terms and indexes are both guint32 */
    return articles;
}

static GArray *tally_days(PskQuery *query, const GPtrArray *sets, const PskBounds *bounds,
                          GError **error)
{
    g_autoptr(GArray) days = psk_store_list_days(query->store, error);
    if (!days)
        return NULL;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PskSeriesPoint));
    for (guint i = 0; i < days->len; i++) {
        PskSeriesPoint point = {g_array_index(days, PskDayStamp, i).date};
        if (!psk_bounds_hold(bounds, point.date))
            continue;
        g_autoptr(PskDayIndex) index = load_index(query, point.date, sets, error);
        if (!index)
            return NULL;
        g_autoptr(GArray) articles = find_articles(index, sets);
        point.tally = psk_day_index_count(index, articles, bounds->outlet);
        if (point.tally.total > 0)
            g_array_append_val(points, point);
    }
    return g_steal_pointer(&points);
}

GArray *psk_query_count_terms(PskQuery *query, const GPtrArray *sets, const PskBounds *bounds,
                              GError **error)
{
    PskBounds with_history = {bounds->from - PSK_HISTORY_DAYS, bounds->to, bounds->outlet};
    g_autoptr(GArray) points = tally_days(query, sets, &with_history, error);
    if (!points)
        return NULL;
    const PskSeriesPoint *series = (const PskSeriesPoint *)points->data;
    GArray *days = g_array_new(FALSE, FALSE, sizeof(PskSeriesDay));
    for (guint i = 0; i < points->len; i++) {
        PskSeriesDay day = {series[i].date, series[i].tally, psk_spike_measure(series, i)};
        if (day.date >= bounds->from)
            g_array_append_val(days, day);
    }
    return days;
}

const char *psk_query_find_hidden(const PskQuery *query, const char *first, const char *second)
{
    const char *const names[] = {first, second ? second : ""};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (psk_corrections_hide(query->corrections, (const char *[]){names[i], ""}))
            return names[i];
    return NULL;
}

static GPtrArray *dup_typed_terms(const PskQuery *query, const char *first, const char *second,
                                  GError **error)
{
    const char *hidden = psk_query_find_hidden(query, first, second);
    if (hidden) {
        psk_fail(error, PSK_ERROR_NOT_FOUND,
                 "%s: \"%s\" is a hidden entity; remove that correction in the viewer to see it",
                 psk_store_get_path(query->store), hidden);
        return NULL;
    }
    g_autoptr(GPtrArray) sets = psk_query_dup_term_sets(query, first, second);
    if (((const GArray *)sets->pdata[0])->len == 0) {
        psk_fail(error, PSK_ERROR_INPUT, "\"%s\" has no word to look for", first);
        return NULL;
    }
    return g_steal_pointer(&sets);
}

GArray *psk_query_load_series(PskQuery *query, const char *first, const char *second,
                              const PskScope *scope, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new(query, error);
    g_autoptr(GPtrArray) sets = hold ? dup_typed_terms(query, first, second, error) : NULL;
    PskBounds bounds;
    if (!sets || !psk_query_resolve_scope(query, scope, &bounds, error))
        return NULL;
    return psk_query_count_terms(query, sets, &bounds, error);
}

/* Version 0.1.0 parsed days with the secrets in their links. */
static const char *copy_without_secrets(PskArena *arena, const char *text)
{
    g_autofree char *copy = psk_url_dup_without_secrets(text, NULL);
    return psk_arena_string(arena, copy, -1);
}

static PskArticleRow make_row(const PskReading *reading, PskArena *arena)
{
    g_autoptr(GString) lead = g_string_new(NULL);
    for (guint i = 1; i < reading->n_passages; i++)
        g_string_append_printf(lead, "%s%s", i > 1 ? " " : "", reading->passages[i].text);
    return (PskArticleRow){
        .id = copy_without_secrets(arena, reading->id),
        .outlet = psk_arena_string(arena, reading->outlet, -1),
        .url = copy_without_secrets(arena, reading->url),
        .published = reading->published,
        .title = psk_arena_string(arena, reading->n_passages ? reading->passages[0].text : "", -1),
        .lead = psk_arena_string(arena, lead->str, -1),
    };
}

static gboolean add_mentions(PskQuery *query, PskDate date, const GPtrArray *sets, guint64 outlet,
                             PskArena *arena, GArray *rows, GError **error)
{
    g_autoptr(PskDayIndex) index = load_index(query, date, sets, error);
    if (!index)
        return FALSE;
    g_autoptr(GArray) found = find_articles(index, sets);
    if (found->len == 0)
        return TRUE;
    g_autoptr(PskDay) day = psk_store_load_day(query->store, date, error);
    for (guint i = 0; day && i < found->len; i++) {
        guint32 article = g_array_index(found, guint32, i);
        if (article >= day->n_readings ||
            (outlet && psk_outlet_key(day->readings[article].outlet) != outlet))
            continue;
        PskArticleRow row = make_row(&day->readings[article], arena);
        g_array_append_val(rows, row);
    }
    return day != NULL;
}

GArray *psk_query_list_mentions(PskQuery *query, const char *first, const char *second,
                                const PskScope *scope, guint most, PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new(query, error);
    g_autoptr(GPtrArray) sets = hold ? dup_typed_terms(query, first, second, error) : NULL;
    g_autoptr(GArray) days = sets ? psk_store_list_days(query->store, error) : NULL;
    PskBounds bounds;
    if (!days || !psk_query_resolve_scope(query, scope, &bounds, error))
        return NULL;
    most = most ? most : G_MAXUINT;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(PskArticleRow));
    for (guint i = 0; i < days->len && rows->len < most; i++) {
        PskDate date = g_array_index(days, PskDayStamp, i).date;
        if (psk_bounds_hold(&bounds, date) &&
            !add_mentions(query, date, sets, bounds.outlet, arena, rows, error))
            return NULL;
    }
    return g_array_set_size(g_array_ref(rows), MIN(rows->len, most));
}
