#include "pipeline/learn/labels.h"

#include "base/data.h"
#include "model/label/file.h"
#include "model/label/match.h"
#include "pipeline/learn/refresh.h"
#include "store/labels.h"

/* A label that replaces a held-out one is held out too. */
static gboolean put_labels(PskStore *store, const PskLabels *labels, GError **error)
{
    g_autoptr(PskLabels) stored = psk_labels_new();
    g_autoptr(GHashTable) held_out = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!psk_store_list_labels(store, stored, error))
        return FALSE;
    for (guint i = 0; i < stored->items->len; i++)
        if (psk_labels_get(stored, i)->held_out)
            g_hash_table_add(held_out, psk_label_dup_key(psk_labels_get(stored, i)));
    for (guint i = 0; i < labels->items->len; i++) {
        PskLabel label = *psk_labels_get(labels, i);
        g_autofree char *key = psk_label_dup_key(&label);
        label.held_out |= g_hash_table_contains(held_out, key);
        if (*label.judge && !psk_store_put_label(store, &label, error))
            return FALSE;
        if (*label.judge && label.held_out)
            g_hash_table_add(held_out, g_steal_pointer(&key));
    }
    return TRUE;
}

gboolean psk_project_add_labels(PskProject *project, const PskLabels *labels, GError **error)
{
    PskStore *store = psk_project_get_store(project);
    return psk_store_begin_write(store, error) &&
           psk_store_end_write(store, put_labels(store, labels, error), error);
}

gboolean psk_project_load_labels(PskProject *project, PskLabels *labels, const PskTask *task,
                                 GError **error)
{
    PskStore *store = psk_project_get_store(project);
    guint first = labels->items->len;
    if (!psk_store_begin_read(store, error))
        return FALSE;
    gboolean ok = psk_store_list_labels(store, labels, error) &&
                  psk_labels_refresh(labels, first, store, task, error);
    psk_store_end_read(store);
    return ok;
}

static int compare_paths(gconstpointer first, gconstpointer second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static GPtrArray *list_shipped_files(void)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = psk_data_dup_path("labels");
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        if (strstr(name, ".jsonl"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

PskLabels *psk_labels_gather(const PskLabelSources *sources, const PskTask *task, GError **error)
{
    g_autoptr(GPtrArray) paths =
        sources->without_shipped ? g_ptr_array_new_with_free_func(g_free) : list_shipped_files();
    guint n_shipped_files = paths->len;
    for (const char *const *path = sources->paths; path && *path; path++)
        g_ptr_array_add(paths, g_strdup(*path));
    g_autoptr(PskLabels) labels = psk_labels_new();
    for (guint i = 0; i < paths->len; i++) {
        guint first = labels->items->len;
        if (!psk_task_report(task, "Reading labels", i, paths->len, error) ||
            !psk_labels_read_answered(labels, paths->pdata[i], task, error))
            return NULL;
        for (guint j = first; j < labels->items->len; j++)
            psk_labels_get(labels, j)->is_shipped = i < n_shipped_files;
    }
    if (sources->project && !psk_project_load_labels(sources->project, labels, task, error))
        return NULL;
    return g_steal_pointer(&labels);
}

static gboolean is_about(const PskLabel *label, PskMethod method, const PskEvent *event)
{
    return label->kind == PSK_LABEL_EVENT && psk_methods_share_events(label->method, method) &&
           ABS(label->day - event->day) <= 1 && psk_label_rate_event(label, event) > 0;
}

static const char *get_judge(const char *judge)
{
    return judge ? judge : g_get_user_name();
}

/* Sets `*held_out` if a label of the event was. */
static gboolean remove_own_labels(PskStore *store, PskMethod method, const PskEvent *event,
                                  const char *judge, gboolean *held_out, GError **error)
{
    g_autoptr(PskLabels) labels = psk_labels_new();
    if (!psk_store_list_labels(store, labels, error))
        return FALSE;
    for (guint i = 0; i < labels->items->len; i++) {
        const PskLabel *label = psk_labels_get(labels, i);
        if (!is_about(label, method, event))
            continue;
        *held_out |= label->held_out;
        if (!*label->sample && g_str_equal(label->judge, get_judge(judge)) &&
            !psk_store_remove_label(store, label, error))
            return FALSE;
    }
    return TRUE;
}

gboolean psk_project_label_event(PskProject *project, PskMethod method, const PskEvent *event,
                                 PskPhraseSet gold, const char *judge, GError **error)
{
    g_return_val_if_fail(!judge || *judge, FALSE);
    if (event->n_phrases < 2)
        return psk_fail(error, PSK_ERROR_INPUT, "an event with one phrase has nothing to label");
    g_autoptr(PskLabels) labels = psk_labels_new();
    PskLabel *label = psk_labels_add_event(labels, event, NULL);
    label->method = method;
    label->judge = get_judge(judge);
    label->gold = gold & psk_phrase_set_first(event->n_phrases);
    PskStore *store = psk_project_get_store(project);
    return psk_store_begin_write(store, error) &&
           psk_store_end_write(
               store,
               remove_own_labels(store, method, event, judge, &label->held_out, error) &&
                   psk_store_put_label(store, label, error),
               error);
}

gboolean psk_project_unlabel_event(PskProject *project, PskMethod method, const PskEvent *event,
                                   const char *judge, GError **error)
{
    PskStore *store = psk_project_get_store(project);
    return psk_store_begin_write(store, error) &&
           psk_store_end_write(
               store, remove_own_labels(store, method, event, judge, &(gboolean){FALSE}, error),
               error);
}

gboolean psk_project_get_event_label(PskProject *project, PskMethod method, const PskEvent *event,
                                     gboolean *is_labelled, PskPhraseSet *gold, GError **error)
{
    *is_labelled = FALSE;
    *gold = 0;
    g_autoptr(PskLabels) labels = psk_labels_new();
    if (!psk_store_list_labels(psk_project_get_store(project), labels, error))
        return FALSE;
    for (guint i = 0; i < labels->items->len; i++)
        if (is_about(psk_labels_get(labels, i), method, event)) {
            *is_labelled = TRUE;
            *gold = psk_label_get_gold_in_event(psk_labels_get(labels, i), event);
        }
    return TRUE;
}
