/* Three days are under way at once: while all threads parse one, one of them first stores the day
 * before and loads the day after. */
#include "pipeline/mine/read.h"

#include "base/map.h"
#include "extract/reader.h"
#include "model/statistics/statistics.h"
#include "store/days.h"

enum { ARTICLES_A_BATCH = 64 };

typedef struct {
    PskDate date;
    guint64 stamp;
    GPtrArray *articles;
    GPtrArray *by_title; /* places in `articles`, so that one thread meets all copies of a text */
    PskDayContext *context;
    PskReading *readings;
    GPtrArray *arenas; /* one for each worker */
} Day;

typedef struct {
    PskStore *store;
    const PskReader *reader;
    const PskVocabulary *vocabulary;
    const PskWordNet *wordnet;
    GPtrArray *scratches;
    Day *before, *current, *after;
    GError *error;
} Step;

static void clear_day(gpointer data)
{
    Day *day = data;
    g_clear_pointer(&day->context, psk_day_context_free);
    g_clear_pointer(&day->by_title, g_ptr_array_unref);
    g_clear_pointer(&day->articles, g_ptr_array_unref);
    g_clear_pointer(&day->readings, g_free);
    g_clear_pointer(&day->arenas, g_ptr_array_unref);
}

static int compare_titles(gconstpointer first, gconstpointer second)
{
    return strcmp((**(PskArticle * *const *)first)->title,
                  (**(PskArticle * *const *)second)->title);
}

static gboolean load_day(Step *step, Day *day)
{
    day->articles = psk_store_load_articles(step->store, day->date, &step->error);
    if (!day->articles)
        return FALSE;
    day->by_title = g_ptr_array_sized_new(day->articles->len);
    for (guint i = 0; i < day->articles->len; i++)
        g_ptr_array_add(day->by_title, &day->articles->pdata[i]);
    g_ptr_array_sort(day->by_title, compare_titles);
    day->context =
        psk_day_context_new((PskArticle *const *)day->articles->pdata, day->articles->len);
    day->readings = g_new0(PskReading, day->articles->len);
    day->arenas = g_ptr_array_new_with_free_func((GDestroyNotify)psk_arena_free);
    while (day->arenas->len < step->scratches->len)
        g_ptr_array_add(day->arenas, psk_arena_new());
    return TRUE;
}

static gboolean save_day(Step *step, Day *day)
{
    g_autoptr(GBytes) bytes = psk_day_pack(day->readings, day->articles->len);
    clear_day(day);
    g_autoptr(PskDay) parsed = psk_day_unpack(day->date, bytes, &step->error);
    if (!parsed)
        return FALSE;
    g_autoptr(GBytes) counts = psk_statistics_count_day(parsed, step->wordnet);
    g_autoptr(PskDayIndex) index = psk_day_index_new(step->vocabulary, parsed);
    return psk_store_save_day(step->store, day->stamp, bytes, counts, index, &step->error);
}

static void read_batch(const Step *step, guint first, guint worker)
{
    const Day *day = step->current;
    gpointer *const *places = (gpointer *const *)day->by_title->pdata + first;
    guint n = MIN(ARTICLES_A_BATCH, day->articles->len - first);
    PskArticle *articles[ARTICLES_A_BATCH] = {NULL};
    PskReading readings[ARTICLES_A_BATCH];
    for (guint i = 0; i < n; i++)
        articles[i] = *places[i];
    psk_reader_read(step->reader, step->scratches->pdata[worker], day->context, articles, n,
                    day->arenas->pdata[worker], readings);
    for (guint i = 0; i < n; i++)
        day->readings[places[i] - day->articles->pdata] = readings[i];
}

static void work(guint item, guint worker, gpointer data)
{
    Step *step = data;
    if (item == 0) {
        if ((!step->before || save_day(step, step->before)) && step->after)
            load_day(step, step->after);
        return;
    }
    if (!step->scratches->pdata[worker])
        step->scratches->pdata[worker] = psk_reader_scratch_new(step->reader);
    read_batch(step, (item - 1) * ARTICLES_A_BATCH, worker);
}

static GArray *list_stale_days(PskStore *store, const GArray *days, guint64 reader_stamp,
                               guint64 *n_articles, GError **error)
{
    g_autoptr(GArray) stored = psk_store_list_days(store, error);
    if (!stored)
        return NULL;
    g_autoptr(PskMap) stamps = psk_map_new(0);
    for (guint i = 0; i < stored->len; i++)
        psk_map_add(stamps, g_array_index(stored, PskDayStamp, i).stamp);
    GArray *stale = g_array_new(FALSE, FALSE, sizeof(Day));
    g_array_set_clear_func(stale, clear_day);
    for (guint i = 0; i < days->len; i++) {
        const PskArticleDay *day = &g_array_index(days, PskArticleDay, i);
        guint64 stamp = psk_hash_join(psk_hash_join(day->stamp, (guint64)day->date), reader_stamp);
        if (!psk_map_find(stamps, stamp)) {
            g_array_append_vals(stale, &(Day){day->date, stamp}, 1);
            *n_articles += day->n_articles;
        }
    }
    return stale;
}

static Day *find_day(GArray *days, gint64 position)
{
    return position >= 0 && position < days->len ? &g_array_index(days, Day, position) : NULL;
}

gboolean psk_read_days(PskStore *store, const GArray *days, const PskTask *task,
                       guint64 *reader_stamp, guint *n_parsed, GError **error)
{
    g_autoptr(PskReader) reader = psk_reader_new(error);
    g_autoptr(PskVocabulary) vocabulary = reader ? psk_vocabulary_new(error) : NULL;
    g_autoptr(PskWordNet) wordnet = vocabulary ? psk_wordnet_load(error) : NULL;
    if (!wordnet)
        return FALSE;
    *reader_stamp =
        psk_hash_join(psk_reader_get_stamp(reader), psk_vocabulary_get_stamp(vocabulary));
    guint64 n_articles = 0, n_done = 0;
    g_autoptr(GArray) stale = list_stale_days(store, days, *reader_stamp, &n_articles, error);
    if (!stale)
        return FALSE;
    *n_parsed = stale->len;

    g_autoptr(GPtrArray) scratches =
        g_ptr_array_new_with_free_func((GDestroyNotify)psk_reader_scratch_free);
    g_ptr_array_set_size(scratches, (int)psk_task_get_threads(task));
    for (gint64 position = -1; stale->len > 0 && position <= stale->len; position++) {
        Step step = {store,
                     reader,
                     vocabulary,
                     wordnet,
                     scratches,
                     find_day(stale, position - 1),
                     find_day(stale, position),
                     find_day(stale, position + 1)};
        guint n = step.current ? step.current->articles->len : 0;
        gboolean finished =
            psk_task_report(task, "Parsing", n_done, n_articles, error) &&
            psk_task_for_each(task, 1 + (n + ARTICLES_A_BATCH - 1) / ARTICLES_A_BATCH, work, &step,
                              error);
        if (!psk_task_settle(finished, step.error, error))
            return FALSE;
        n_done += n;
    }
    return TRUE;
}
