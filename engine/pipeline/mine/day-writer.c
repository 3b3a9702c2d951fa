#include "pipeline/mine/day-writer.h"

#include "base/order.h"
#include "rank/event-features.h"

void psk_event_make_id_unique(PskEvent *event, PskMap *ids)
{
    while (!psk_map_add(ids, event->id))
        event->id = psk_hash_mix(event->id + 1);
}

static int compare_by_story(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE((*(const PskEvent *const *)a)->story, (*(const PskEvent *const *)b)->story);
}

static gboolean save_events(const PskDayWriter *writer, const PskDayResult *result, GError **error)
{
    const PskMethodClass *class = psk_method_get_class(writer->method);
    gboolean is_aligned = class->events == PSK_EVENTS_FROM_ALIGNMENT;
    const GPtrArray *events = is_aligned ? result->aligned : result->decided;
    /* An id is a hash of the day among other things, so only one day's can be the same. */
    g_autoptr(PskMap) ids = psk_map_new(0);
    g_autofree PskEvidence *all = g_new(PskEvidence, events->len);
    g_autoptr(GString) bytes = g_string_new(NULL), features = g_string_new(NULL);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (guint i = 0; i < events->len; i++) {
        PskEvent *event = events->pdata[i];
        if (is_aligned && event->n_links == 0)
            continue;
        psk_event_make_id_unique(event, ids);
        PskEvidence *evidence = &all[kept->len];
        g_ptr_array_add(kept, event);
        *evidence =
            psk_evidence_make(event, psk_method_get_settings(writer->method)->needs_two_outlets);
        if (class->uses_pair_weights) {
            psk_typer_read_event(writer->typer, evidence);
            psk_event_features_pack(features, &event->graph, evidence);
        }
    }
    g_ptr_array_sort(kept, compare_by_story);
    for (guint i = 0; i < kept->len; i++)
        if (!psk_generation_add_event(writer->generation, kept->pdata[i], error))
            return FALSE;
    psk_evidence_pack_day(bytes, all, kept->len);
    PskDate day = result->day->date;
    return psk_generation_add_evidence(writer->generation, day, PSK_EVIDENCE_EVENTS, bytes,
                                       error) &&
           psk_generation_add_evidence(writer->generation, day, PSK_EVIDENCE_FEATURES, features,
                                       error);
}

static gboolean save_alignment(const PskDayWriter *writer, const PskDayResult *result,
                               GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    for (guint i = 0; i < result->aligned->len; i++) {
        const PskEvent *event = result->aligned->pdata[i];
        if (event->n_links > 0)
            psk_alignment_pack_event(bytes, event,
                                     psk_method_get_settings(writer->method)->needs_two_outlets);
    }
    return psk_generation_add_evidence(writer->generation, result->day->date,
                                       PSK_EVIDENCE_ALIGNMENT, bytes, error);
}

gboolean psk_day_writer_take_day(const PskDayResult *result, gpointer data, GError **error)
{
    const PskDayWriter *writer = data;
    PskGeneration *generation = writer->generation;
    for (guint i = 0; i < result->bursts->len; i++)
        if (!psk_generation_add_burst(generation, &g_array_index(result->bursts, PskBurst, i),
                                      error))
            return FALSE;
    return psk_generation_add_stories(generation, result->day, error) &&
           save_events(writer, result, error) && save_alignment(writer, result, error) &&
           (!result->checkpoint ||
            psk_generation_add_checkpoint(generation, result->stamp, result->checkpoint, error));
}
