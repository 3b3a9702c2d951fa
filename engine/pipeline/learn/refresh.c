#include "pipeline/learn/refresh.h"

#include "base/map.h"
#include "model/label/match.h"
#include "rank/method.h"
#include "store/results.h"

/* A result that is missing or stale is no failure: nothing matches. */
static gboolean open_if_there(PskStore *store, PskMethod method, PskResult **result, GError **error)
{
    g_autoptr(GError) failure = NULL;
    *result = psk_store_open_result(store, method, &failure);
    if (*result || g_error_matches(failure, PSK_ERROR, PSK_ERROR_NOT_FOUND))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}

static gboolean open_latest_graphs(PskStore *store, PskMethod method, PskResult **latest,
                                   GError **error)
{
    for (const PskMethodClass *const *class = psk_method_list(); *class; class ++) {
        g_autoptr(PskResult) result = NULL;
        method.name = (*class)->name;
        if ((*class)->events == PSK_EVENTS_FROM_GRAPHS &&
            !open_if_there(store, method, &result, error))
            return FALSE;
        if (result && (!*latest || result->generation > (*latest)->generation)) {
            g_clear_pointer(latest, psk_result_free);
            *latest = g_steal_pointer(&result);
        }
    }
    return TRUE;
}

typedef struct {
    PskLabel *label;
    guint rating;
    guint64 event; /* the one that fits best so far */
} Seeker;

typedef struct {
    const PskResult *result;
    GArray *seekers;
    const PskTask *task;
    GError *error;
} EventSearch;

/* An event may start a day sooner or later than it did. It is loaded only if a label is near. */
static gboolean offer_event(const PskEventHead *head, const char *const *outlets,
                            gpointer user_data)
{
    EventSearch *search = user_data;
    g_autoptr(PskEvent) event = NULL;
    for (guint i = 0; i < search->seekers->len && head->n_phrases >= 2; i++) {
        Seeker *seeker = &g_array_index(search->seekers, Seeker, i);
        if (ABS(seeker->label->day - head->day) > 1)
            continue;
        event = event ? event : psk_result_load_event(search->result, head->id, &search->error);
        if (!event)
            return FALSE;
        guint rating = event->graph.n_phrases > 0 ? psk_label_rate_event(seeker->label, event) : 0;
        if (rating > seeker->rating)
            *seeker = (Seeker){seeker->label, rating, event->id};
    }
    const PskProvenance *corpus = &search->result->provenance;
    return psk_task_report(search->task, "Matching labels", head->day - corpus->first_day,
                           corpus->last_day - corpus->first_day + 1, &search->error);
}

static gboolean refresh_events(PskLabels *labels, guint first, PskStore *store, PskMethod method,
                               const PskTask *task, GError **error)
{
    g_autoptr(GArray) seekers = g_array_new(FALSE, FALSE, sizeof(Seeker));
    for (guint i = first; i < labels->items->len; i++) {
        Seeker seeker = {psk_labels_get(labels, i)};
        if (seeker.label->kind == PSK_LABEL_EVENT &&
            psk_methods_share_events(seeker.label->method, method))
            g_array_append_val(seekers, seeker);
    }
    g_autoptr(PskResult) result = NULL;
    if (seekers->len > 0 && !open_latest_graphs(store, method, &result, error))
        return FALSE;
    EventSearch search = {result, seekers, task};
    gboolean ok = !result || psk_result_for_each_event(result, G_MININT32, G_MAXINT32, offer_event,
                                                       &search, error);
    if (!psk_task_settle(ok, search.error, error))
        return FALSE;
    for (guint i = 0; i < seekers->len; i++) {
        const Seeker *seeker = &g_array_index(seekers, Seeker, i);
        if (seeker->rating == 0)
            continue;
        g_autoptr(PskEvent) event = psk_result_load_event(result, seeker->event, error);
        if (!event)
            return FALSE;
        psk_label_match_event(seeker->label, event, labels->arena);
    }
    return TRUE;
}

static gboolean note_rank(const PskPair *pair, gpointer ranks)
{
    guint *rank = psk_map_find(ranks, pair->id);
    if (rank)
        *rank = pair->rank;
    return TRUE;
}

static gboolean refresh_pairs(PskLabels *labels, guint first, PskStore *store, GError **error)
{
    g_autoptr(PskMap) ranks = psk_map_new(sizeof(guint));
    for (guint i = first; i < labels->items->len; i++)
        if (psk_labels_get(labels, i)->kind == PSK_LABEL_PAIR)
            psk_map_add(ranks, psk_labels_get(labels, i)->id);
    g_autoptr(PskResult) result = NULL;
    if (psk_map_get_size(ranks) > 0 && !open_if_there(store, (PskMethod){0}, &result, error))
        return FALSE;
    if (result && !psk_result_for_each_pair(result, note_rank, ranks, error))
        return FALSE;
    for (guint i = first; i < labels->items->len; i++) {
        PskLabel *label = psk_labels_get(labels, i);
        guint rank = label->kind == PSK_LABEL_PAIR ? *(guint *)psk_map_find(ranks, label->id) : 0;
        if (rank == 0)
            continue;
        const PskPair *pair = psk_result_load_pair(result, rank, labels->arena, error);
        if (!pair)
            return FALSE;
        label->matched_id = pair->id;
        label->features = pair->features;
    }
    return TRUE;
}

static void report_unmatched(const PskLabels *labels, guint first, PskLabelKind kind,
                             const PskTask *task)
{
    guint n_labels = 0, n_unmatched = 0;
    for (guint i = first; i < labels->items->len; i++) {
        const PskLabel *label = psk_labels_get(labels, i);
        n_labels += label->kind == kind;
        n_unmatched += label->kind == kind && !psk_label_is_matched(label);
    }
    if (n_unmatched > 0)
        psk_task_notice(task,
                        "%u of the project's %u labelled %ss are not in its latest result. "
                        "They are kept, but have no features to train on.",
                        n_unmatched, n_labels, psk_label_kind_get_name(kind));
}

gboolean psk_labels_refresh(PskLabels *labels, guint first, PskStore *store, const PskTask *task,
                            GError **error)
{
    if (!refresh_events(labels, first, store, (PskMethod){0}, task, error) ||
        !refresh_events(labels, first, store, (PskMethod){.as_published = TRUE}, task, error) ||
        !refresh_pairs(labels, first, store, error))
        return FALSE;
    report_unmatched(labels, first, PSK_LABEL_EVENT, task);
    report_unmatched(labels, first, PSK_LABEL_PAIR, task);
    return TRUE;
}
