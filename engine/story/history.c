#include "story/history.h"

#include "base/hash.h"
#include "base/map.h"

enum { DAYS_HELD = PSK_HISTORY_DAYS + 2, DAYS_REMEMBERED = 10 };

/* A series, as far as it has been counted. Day number n of the corpus is at n % DAYS_HELD. */
typedef struct {
    guint n_days;
    PskTally tallies[DAYS_HELD];
} Memo;

/* The names that cost most to count are those that come up every day, so the series that were asked
 * for lately are remembered. */
struct PskHistory {
    PskDayIndex *indexes[DAYS_HELD];
    guint n_days;
    GMutex lock;
    PskMap *memos;
    PskMap *older_memos;
};

PskHistory *psk_history_new(void)
{
    PskHistory *history = g_new0(PskHistory, 1);
    history->memos = psk_map_new(sizeof(Memo));
    history->older_memos = psk_map_new(sizeof(Memo));
    g_mutex_init(&history->lock);
    return history;
}

void psk_history_free(PskHistory *history)
{
    for (guint i = 0; i < DAYS_HELD; i++)
        g_clear_pointer(&history->indexes[i], psk_day_index_free);
    psk_map_free(history->memos);
    psk_map_free(history->older_memos);
    g_mutex_clear(&history->lock);
    g_free(history);
}

void psk_history_add(PskHistory *history, PskDayIndex *index)
{
    PskDayIndex **place = &history->indexes[history->n_days++ % DAYS_HELD];
    g_clear_pointer(place, psk_day_index_free);
    *place = index;
    if (history->n_days % DAYS_REMEMBERED != 0)
        return;
    psk_map_free(history->older_memos);
    history->older_memos = history->memos;
    history->memos = psk_map_new(sizeof(Memo));
}

static guint get_first_day(const PskHistory *history)
{
    return history->n_days - MIN(history->n_days, DAYS_HELD);
}

static GArray *find(const PskDayIndex *index, const GPtrArray *sets)
{
    GArray *articles = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint s = 0; s < sets->len; s++) {
        const GArray *terms = sets->pdata[s];
        g_autoptr(GArray) more = s > 0 ? g_array_new(FALSE, FALSE, sizeof(guint32)) : NULL;
        psk_day_index_find(index, (const PskTerm *)(gpointer)terms->data, terms->len,
                           more ? more : articles);
        if (more) /* terms and indexes are both guint32 */
            psk_terms_make_set(g_array_append_vals(articles, more->data, more->len));
    }
    return articles;
}

static PskTally count(const PskDayIndex *index, const GPtrArray *sets)
{
    g_autoptr(GArray) articles = find(index, sets);
    return psk_day_index_count(index, articles, 0);
}

const PskDayIndex *psk_history_get_index(const PskHistory *history, PskDate day)
{
    for (guint n = history->n_days; n-- > get_first_day(history);)
        if (history->indexes[n % DAYS_HELD]->date == day)
            return history->indexes[n % DAYS_HELD];
    return NULL;
}

GArray *psk_history_find(const PskHistory *history, PskDate day, const GPtrArray *sets)
{
    return find(psk_history_get_index(history, day), sets);
}

PskTally psk_history_tally(const PskHistory *history, PskDate day, const GPtrArray *sets)
{
    const PskDayIndex *index = psk_history_get_index(history, day);
    return index ? count(index, sets) : (PskTally){0};
}

static Memo count_series(PskHistory *history, const GPtrArray *sets)
{
    guint64 key = 0;
    const GArray *terms = sets->pdata[0];
    for (guint s = 0; s < sets->len; s++) {
        const GArray *set = sets->pdata[s];
        key = psk_hash_join(key, psk_hash_bytes(set->data, set->len * sizeof(PskTerm)));
    }
    g_mutex_lock(&history->lock);
    const Memo *known = psk_map_find(history->memos, key);
    known = known ? known : psk_map_find(history->older_memos, key);
    Memo memo = known ? *known : (Memo){0};
    g_mutex_unlock(&history->lock);

    guint first = MAX(memo.n_days, get_first_day(history));
    for (guint n = first; n < history->n_days; n++)
        psk_day_index_prefetch(history->indexes[n % DAYS_HELD],
                               (const PskTerm *)(gpointer)terms->data, terms->len);
    for (guint n = first; n < history->n_days; n++)
        memo.tallies[n % DAYS_HELD] = count(history->indexes[n % DAYS_HELD], sets);
    memo.n_days = history->n_days;

    g_mutex_lock(&history->lock);
    *(Memo *)psk_map_get(history->memos, key) = memo;
    g_mutex_unlock(&history->lock);
    return memo;
}

PskSpike psk_history_measure(PskHistory *history, PskDate day, const GPtrArray *sets)
{
    Memo memo = count_series(history, sets);
    PskSeriesPoint series[DAYS_HELD];
    for (guint n = get_first_day(history), i = 0; n < history->n_days; n++, i++) {
        series[i] =
            (PskSeriesPoint){history->indexes[n % DAYS_HELD]->date, memo.tallies[n % DAYS_HELD]};
        if (series[i].date == day)
            return psk_spike_measure(series, i);
    }
    return (PskSpike){0};
}
