#include "query/series-table.h"

#include "query/state.h"
#include "store/days.h"

enum { MOST_ARTICLES = (1 << 24) - 1, MOST_OUTLETS = (1 << 7) - 1, SERIES_PER_ITEM = 1024 };

typedef struct {
    const guint *terms; /* their numbers in the table */
    guint n_terms;
} TermSet;

typedef struct {
    PskCountedSeries *series;
    PskDayRange range;   /* a copy, so that passing over a request reads nothing else */
    const TermSet *sets; /* one for each way to name it */
    guint n_sets;
} Request;

struct PskSeriesTable {
    PskQuery *query;
    PskArena *arena;
    PskArena *counts; /* apart, so that what each day reads of the requests lies together */
    GArray *days;     /* of PskSeriesPoint */
    GArray *requests;
    GArray *terms;        /* of PskTerm: those of all requests, once each */
    PskMap *term_numbers; /* from a term to its index there, plus 1 */
    GMutex mutex;         /* on the query and the error */
    GError *error;
};

PskSeriesTable *psk_series_table_new(PskQuery *query, GError **error)
{
    g_autoptr(GArray) parsed = psk_store_list_days(query->store, error);
    if (!parsed)
        return NULL;
    PskSeriesTable *table = g_new(PskSeriesTable, 1);
    *table = (PskSeriesTable){query,
                              psk_arena_new(),
                              psk_arena_new(),
                              g_array_new(FALSE, FALSE, sizeof(PskSeriesPoint)),
                              g_array_new(FALSE, FALSE, sizeof(Request)),
                              g_array_new(FALSE, FALSE, sizeof(PskTerm)),
                              psk_map_new(sizeof(guint))};
    g_mutex_init(&table->mutex);
    for (guint i = 0; i < parsed->len; i++)
        g_array_append_vals(table->days,
                            &(PskSeriesPoint){g_array_index(parsed, PskDayStamp, i).date}, 1);
    return table;
}

void psk_series_table_free(PskSeriesTable *table)
{
    g_mutex_clear(&table->mutex);
    psk_map_free(table->term_numbers);
    g_array_unref(table->terms);
    g_array_unref(table->requests);
    g_array_unref(table->days);
    psk_arena_free(table->counts);
    psk_arena_free(table->arena);
    g_free(table);
}

const PskSeriesPoint *psk_series_table_get_day(const PskSeriesTable *table, guint day)
{
    return &g_array_index(table->days, PskSeriesPoint, day);
}

static guint count_days_before(const PskSeriesTable *table, PskDate date)
{
    guint low = 0, high = table->days->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (psk_series_table_get_day(table, middle)->date < date)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

PskDayRange psk_series_table_find_days(const PskSeriesTable *table, PskDate from, PskDate to)
{
    guint first = count_days_before(table, from);
    from = first < table->days->len ? psk_series_table_get_day(table, first)->date : from;
    return (PskDayRange){count_days_before(table, from - PSK_HISTORY_DAYS), first,
                         MAX(count_days_before(table, to + 1), first)};
}

static TermSet number_terms(PskSeriesTable *table, const GArray *terms)
{
    guint *numbers = psk_arena_array(table->arena, guint, terms->len);
    for (guint i = 0; i < terms->len; i++) {
        guint *number = psk_map_get(table->term_numbers, g_array_index(terms, PskTerm, i));
        if (*number == 0)
            *number = g_array_append_val(table->terms, g_array_index(terms, PskTerm, i))->len;
        numbers[i] = *number - 1;
    }
    return (TermSet){numbers, terms->len};
}

const PskCountedSeries *psk_series_table_add(PskSeriesTable *table, const char *first,
                                             const char *second, PskDayRange range)
{
    PskCountedSeries *series = psk_arena_array(table->arena, PskCountedSeries, 1);
    series->range = range;
    g_autoptr(GPtrArray) found = psk_query_dup_term_sets(table->query, first, second);
    if (((const GArray *)found->pdata[0])->len == 0)
        return series;
    TermSet *sets = psk_arena_array(table->arena, TermSet, found->len);
    for (guint i = 0; i < found->len; i++)
        sets[i] = number_terms(table, found->pdata[i]);
    series->counts = psk_arena_array(table->counts, PskDayCount, range.end - range.history);
    g_array_append_vals(table->requests, &(Request){series, range, sets, found->len}, 1);
    return series;
}

static PskDayIndex *load_index(PskSeriesTable *table, PskDate date)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&table->mutex);
    return table->error
               ? NULL
               : psk_store_load_day_index(table->query->store, date, PSK_ALL_SHARDS, &table->error);
}

/* One day's articles with a term. Many names share a term, so it is looked up once. */
typedef struct {
    const guint32 *articles; /* ascending; NULL until it is looked up */
    guint n;
    const guint8 *bits; /* the same, once a name has needed them; up to the last article */
} Postings;

typedef struct {
    const PskSeriesTable *table;
    const PskDayIndex *index;
    PskArena *arena;
    Postings *postings; /* by the terms' numbers */
    GArray *scratch;
} Day;

static const Postings *get_postings(const Day *day, guint term)
{
    Postings *postings = &day->postings[term];
    if (!postings->articles) {
        psk_day_index_find(day->index, &g_array_index(day->table->terms, PskTerm, term), 1,
                           day->scratch);
        postings->n = day->scratch->len;
        postings->articles =
            psk_arena_copy(day->arena, day->scratch->data, postings->n * sizeof(guint32));
    }
    return postings;
}

/* The term has been looked up, and has articles. */
static gboolean has_article(const Day *day, guint term, guint32 article)
{
    Postings *postings = &day->postings[term];
    guint32 last = postings->articles[postings->n - 1];
    if (!postings->bits) {
        guint8 *bits = psk_arena_alloc(day->arena, last / 8 + 1);
        for (guint i = 0; i < postings->n; i++)
            if (postings->articles[i] <= last)
                bits[postings->articles[i] / 8] |= 1 << postings->articles[i] % 8;
        postings->bits = bits;
    }
    return article <= last && postings->bits[article / 8] >> article % 8 & 1;
}

/* Appends those that hold all the terms. */
static void find_articles(const Day *day, const TermSet *set, GArray *articles)
{
    const Postings *rarest = NULL;
    for (guint t = 0; t < set->n_terms && (!rarest || rarest->n > 0); t++) {
        const Postings *postings = get_postings(day, set->terms[t]);
        rarest = !rarest || postings->n < rarest->n ? postings : rarest;
    }
    if (set->n_terms == 1 && rarest->n > 0)
        g_array_append_vals(articles, rarest->articles, rarest->n);
    for (guint i = 0; set->n_terms > 1 && i < rarest->n; i++) {
        guint t = 0;
        while (t < set->n_terms && (&day->postings[set->terms[t]] == rarest ||
                                    has_article(day, set->terms[t], rarest->articles[i])))
            t++;
        if (t == set->n_terms)
            g_array_append_val(articles, rarest->articles[i]);
    }
}

static void count_day(guint number, guint worker, gpointer data)
{
    PskSeriesTable *table = data;
    PskSeriesPoint *point = &g_array_index(table->days, PskSeriesPoint, number);
    g_autoptr(PskDayIndex) index = load_index(table, point->date);
    if (!index)
        return;
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) scratch = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GArray) articles = g_array_new(FALSE, FALSE, sizeof(guint32));
    Day day = {table, index, arena, psk_arena_array(arena, Postings, table->terms->len), scratch};
    point->tally = psk_day_index_count(index, articles, 0);
    for (guint i = 0; i < table->requests->len; i++) {
        const Request *request = &g_array_index(table->requests, Request, i);
        if (number < request->range.history || number >= request->range.end)
            continue;
        for (guint set = 0; set < request->n_sets; set++)
            find_articles(&day, &request->sets[set], articles);
        if (articles->len == 0)
            continue;
        if (request->n_sets > 1)
            psk_terms_make_set(articles); /* terms and indexes are both guint32 */
        PskTally tally = psk_day_index_count(index, articles, 0);
        request->series->counts[number - request->range.history] =
            (PskDayCount){MIN(tally.articles, MOST_ARTICLES), MIN(tally.outlets, MOST_OUTLETS)};
        g_array_set_size(articles, 0);
    }
}

static void list_points(const PskSeriesTable *table, const PskCountedSeries *series, GArray *points)
{
    PskDayRange range = series->range;
    g_array_set_size(points, range.end - range.history);
    for (guint i = 0; i < points->len; i++) {
        PskSeriesPoint *point = &g_array_index(points, PskSeriesPoint, i);
        *point = *psk_series_table_get_day(table, range.history + i);
        point->tally.articles = series->counts[i].articles;
        point->tally.outlets = series->counts[i].outlets;
    }
}

static void find_spikes(guint item, guint worker, gpointer data)
{
    const PskSeriesTable *table = data;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PskSeriesPoint));
    guint end = MIN((item + 1) * SERIES_PER_ITEM, table->requests->len);
    for (guint i = item * SERIES_PER_ITEM; i < end; i++) {
        PskCountedSeries *series = g_array_index(table->requests, Request, i).series;
        list_points(table, series, points);
        const PskSeriesPoint *all = (const PskSeriesPoint *)points->data;
        for (guint at = series->range.first - series->range.history; at < points->len; at++)
            if (psk_tally_could_be_spike(all[at].tally))
                series->counts[at].is_spike = psk_spike_measure(all, at).is_spike != FALSE;
    }
}

gboolean psk_series_table_count(PskSeriesTable *table, const PskTask *task, GError **error)
{
    gboolean is_finished = psk_task_for_each(task, table->days->len, count_day, table, error);
    return psk_task_settle(is_finished, g_steal_pointer(&table->error), error) &&
           psk_task_for_each(task, table->requests->len / SERIES_PER_ITEM + 1, find_spikes, table,
                             error);
}

GArray *psk_series_table_list_days(const PskSeriesTable *table, const PskCountedSeries *series,
                                   PskDayRange range)
{
    GArray *days = g_array_new(FALSE, FALSE, sizeof(PskSeriesDay));
    if (!series->counts)
        return days;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PskSeriesPoint));
    list_points(table, series, points);
    const PskSeriesPoint *all = (const PskSeriesPoint *)points->data;
    for (guint at = range.first - series->range.history; at < range.end - series->range.history;
         at++) {
        PskSeriesDay day = {all[at].date, all[at].tally, psk_spike_measure(all, at)};
        if (day.tally.total > 0)
            g_array_append_val(days, day);
    }
    return days;
}
