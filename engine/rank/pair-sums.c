/* While one thread loads the next days, the others add those in hand. Each takes a share of the
 * pairs, so that a pair's sums are always added in the order of time. */
#include "rank/pair-sums.h"

#include "base/error.h"
#include "model/feature.h"
#include "rank/event-features.h"

enum { SUPPORTS_A_BATCH = 1 << 14, N_SHARES = 32, NEIGHBOURS = 16 };

/* The supports of some whole days. */
typedef struct {
    guint first, end;
    PskArena *arena;
    PskEventFeatures *events; /* for each support */
} Batch;

typedef struct {
    const PskPairSums *calls;
    const PskPairTable *pairs;
    const PskSupport *supports;
    guint n_supports;
    float **open; /* by the pair's index: the sums of a pair that has more to come */
    Batch current, next;
    GError *error;
} Run;

static void clear_batch(Batch *batch)
{
    g_clear_pointer(&batch->arena, psk_arena_free);
    g_clear_pointer(&batch->events, g_free);
}

static gboolean load_day(Run *run, GArray *by_support)
{
    Batch *batch = &run->next;
    PskDate day = psk_pair_table_get_event(run->pairs, &run->supports[batch->end])->day;
    g_autoptr(GBytes) bytes = run->calls->load_day(run->calls->load_data, day, &run->error);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(PskEventFeatures));
    if (!bytes || !psk_event_features_unpack_day(bytes, batch->arena, events, &run->error))
        return FALSE;
    for (; batch->end < run->n_supports; batch->end++) {
        const PskSupport *support = &run->supports[batch->end];
        const PskSupportEvent *event = psk_pair_table_get_event(run->pairs, support);
        if (event->day != day)
            break;
        const PskEventFeatures *features =
            event->number < events->len ? &g_array_index(events, PskEventFeatures, event->number)
                                        : NULL;
        if (!features || support->link >= features->n_links ||
            MAX(support->phrases[0], support->phrases[1]) >= features->n_phrases)
            return psk_fail(&run->error, PSK_ERROR_DAMAGED,
                            "the stored evidence of a day is damaged");
        g_array_append_vals(by_support, features, 1);
    }
    return TRUE;
}

static void load_batch(Run *run)
{
    Batch *batch = &run->next;
    *batch = (Batch){run->current.end, run->current.end, psk_arena_new()};
    g_autoptr(GArray) by_support = g_array_new(FALSE, FALSE, sizeof(PskEventFeatures));
    while (batch->end < run->n_supports && batch->end - batch->first < SUPPORTS_A_BATCH &&
           load_day(run, by_support))
        continue;
    batch->events = g_array_steal(by_support, NULL);
}

static void add_to_sums(const PskEventFeatures *event, const PskSupport *support,
                        float *restrict sums)
{
    const float *first = event->unary + (gsize)support->phrases[0] * PSK_N_UNARY_FEATURES;
    const float *second = event->unary + (gsize)support->phrases[1] * PSK_N_UNARY_FEATURES;
    const float *pairwise = event->pairwise + (gsize)support->link * PSK_N_PAIRWISE_FEATURES;
    for (guint i = 0; i < PSK_N_EVENT_FEATURES; i++)
        sums[PSK_PAIR_EVENT_MEANS + i] += event->event[i];
    for (guint i = 0; i < PSK_N_UNARY_FEATURES; i++) {
        sums[PSK_PAIR_LESSER_MEANS + i] += MIN(first[i], second[i]);
        sums[PSK_PAIR_GREATER_MEANS + i] += MAX(first[i], second[i]);
    }
    for (guint i = 0; i < PSK_N_PAIRWISE_FEATURES; i++)
        sums[PSK_PAIR_PAIRWISE_MEANS + i] += pairwise[i];
    sums[PSK_PAIR_CHOSEN] += (float)support->is_chosen;
    sums[PSK_PAIR_MEAN_LINK] += support->strength;
    sums[PSK_PAIR_BEST_LINK] = MAX(sums[PSK_PAIR_BEST_LINK], support->strength);
}

static void work(guint item, guint worker, gpointer data)
{
    Run *run = data;
    if (item == 0) {
        load_batch(run);
        return;
    }
    const Batch *batch = &run->current;
    for (guint i = batch->first; i < batch->end; i++) {
        const PskSupport *support = &run->supports[i];
        if (support->pair / NEIGHBOURS % N_SHARES != item - 1)
            continue;
        float **sums = &run->open[support->pair];
        if (!*sums)
            *sums = g_new0(float, PSK_N_PAIR_FEATURES);
        add_to_sums(&batch->events[i - batch->first], support, *sums);
        if (support->is_latest) {
            run->calls->take_pair(run->calls->take_data, support->pair, *sums, worker);
            g_clear_pointer(sums, g_free);
        }
    }
}

gboolean psk_pair_sums_run(const PskPairSums *sums, const PskPairTable *pairs, const PskTask *task,
                           GError **error)
{
    guint n_pairs = psk_pair_table_get_size(pairs);
    g_autofree float **open = g_new0(float *, n_pairs);
    Run run = {sums, pairs, .open = open};
    run.supports = psk_pair_table_get_supports(pairs, &run.n_supports);
    gboolean ok = TRUE;
    while (ok && run.current.first < run.n_supports) {
        ok = psk_task_report(task, "Ranking", run.current.first, run.n_supports, error) &&
             psk_task_for_each(task, 1 + N_SHARES, work, &run, error);
        ok = psk_task_settle(ok, g_steal_pointer(&run.error), error);
        clear_batch(&run.current);
        run.current = run.next;
        run.next = (Batch){0};
    }
    clear_batch(&run.current);
    for (guint i = 0; i < n_pairs; i++)
        g_free(open[i]);
    return ok;
}
