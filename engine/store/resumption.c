#include "store/resumption.h"

#include "base/error.h"
#include "store/compression.h"
#include "store/generation-state.h"

gboolean psk_generation_add_checkpoint(PskGeneration *generation, PskDayStamp day,
                                       const GString *state, GError **error)
{
    return psk_generation_add_compressed(generation, PSK_TABLE_CHECKPOINTS, day.stamp, day.date,
                                         state, error);
}

gboolean psk_generation_add_evidence(PskGeneration *generation, PskDate day, guint part,
                                     const GString *bytes, GError **error)
{
    return psk_generation_add_compressed(generation, PSK_TABLE_EVIDENCE, part, day, bytes, error);
}

/* Sets `current` to 0 where the method has no usable result. */
static gboolean find_current(const PskResult *result, gint64 *current, GError **error)
{
    g_auto(PskSql) sql =
        psk_sql_start(result->store, "SELECT generation FROM generations WHERE is_current "
                                     "AND layout = ? AND method = ? AND as_published = ?");
    psk_sql_bind_int(&sql, (gint64)psk_records_get_layout());
    psk_sql_bind_text(&sql, psk_method_get_name(result->method));
    psk_sql_bind_int(&sql, result->method.as_published != FALSE);
    *current = psk_sql_step(&sql) ? psk_sql_get_int(&sql, 0) : 0;
    return psk_sql_finish(&sql, error);
}

GArray *psk_generation_list_checkpoints(PskGeneration *generation, GError **error)
{
    gint64 current;
    if (!find_current(&generation->result, &current, error))
        return NULL;
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(PskDayStamp));
    if (!current)
        return g_steal_pointer(&days);
    g_auto(PskSql) sql = psk_sql_start_printf(
        generation->result.store,
        "SELECT day, stamp FROM checkpoints_%" G_GINT64_FORMAT " ORDER BY day", current);
    while (psk_sql_step(&sql)) {
        PskDayStamp day = {(PskDate)psk_sql_get_int(&sql, 0), (guint64)psk_sql_get_int(&sql, 1)};
        g_array_append_val(days, day);
    }
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&days) : NULL;
}

static GBytes *load_record(PskSql *sql, const char *what, GError **error)
{
    if (psk_sql_step(sql)) {
        gsize size;
        const void *frame = psk_sql_get_blob(sql, 0, &size);
        return psk_decompress(frame, size, what, error);
    }
    if (psk_sql_finish(sql, error))
        psk_fail(error, PSK_ERROR_DAMAGED, "the stored %s is missing", what);
    return NULL;
}

GBytes *psk_generation_resume(PskGeneration *generation, PskDate day, GError **error)
{
    if (!find_current(&generation->result, &generation->earlier, error))
        return NULL;
    generation->first_day = day;
    g_auto(PskSql) sql = psk_sql_start_printf(
        generation->result.store,
        "SELECT record FROM checkpoints_%" G_GINT64_FORMAT " WHERE day = ?", generation->earlier);
    psk_sql_bind_int(&sql, day);
    return load_record(&sql, "checkpoint", error);
}

void psk_generation_forget_checkpoint(PskGeneration *generation, PskDate day)
{
    g_array_append_val(generation->forgotten, day);
}

GBytes *psk_generation_load_evidence(PskGeneration *generation, PskDate day, guint part,
                                     GError **error)
{
    if (!psk_generation_flush(generation, error))
        return NULL;
    gboolean is_inherited = generation->earlier && day < generation->first_day;
    g_auto(PskSql) sql = psk_sql_start_printf(
        generation->result.store,
        "SELECT record FROM evidence_%" G_GINT64_FORMAT " WHERE day = ? AND part = ?",
        is_inherited ? generation->earlier : generation->result.generation);
    psk_sql_bind_int(&sql, day);
    psk_sql_bind_int(&sql, part);
    return load_record(&sql, "evidence of a day", error);
}

gboolean psk_generation_inherit(const PskGeneration *generation, GError **error)
{
    if (!generation->earlier)
        return TRUE;
    PskStore *store = generation->result.store;
    g_auto(PskSql) sql = psk_sql_start_printf(
        store, "DELETE FROM checkpoints_%" G_GINT64_FORMAT " WHERE day = ?", generation->earlier);
    for (guint i = 0; i < generation->forgotten->len; i++) {
        psk_sql_bind_int(&sql, g_array_index(generation->forgotten, PskDate, i));
        psk_sql_step(&sql);
    }
    return psk_sql_finish(&sql, error) &&
           psk_result_tables_inherit(store, generation->result.generation, generation->earlier,
                                     generation->first_day, error);
}
