#include "query/label-queue.h"

#include "pipeline/learn/labels.h"
#include "query/events.h"

GArray *psk_query_list_events_to_label(PskQuery *query, PskProject *project, guint most_phrases,
                                       GHashTable *labelled, GError **error)
{
    g_autoptr(PskLabels) labels = psk_labels_new();
    g_autoptr(GArray) events = psk_query_list_events(query, NULL, NULL, NULL, labels->arena, error);
    if (!events || !psk_project_load_labels(project, labels, NULL, error))
        return NULL;
    for (guint i = 0; i < labels->items->len; i++) {
        const PskLabel *label = psk_labels_get(labels, i);
        guint64 id = psk_label_is_matched(label) ? label->matched_id : label->id;
        if (label->kind == PSK_LABEL_EVENT)
            g_hash_table_add(labelled, g_memdup2(&id, sizeof id));
    }
    GArray *queue = g_array_new(FALSE, FALSE, sizeof(guint64));
    for (gboolean wants_long = FALSE; wants_long <= TRUE; wants_long++)
        for (guint i = 0; i < events->len; i++) {
            const PskEventHead *event = &g_array_index(events, PskEventHead, i);
            if (event->n_phrases >= 2 && (event->n_phrases > most_phrases) == wants_long)
                g_array_append_val(queue, event->id);
        }
    return queue;
}
