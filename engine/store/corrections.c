#include "store/corrections.h"

#include "store/sql.h"

/* As they stand in the file. */
static const char *const kind_names[] = {
    [PSK_CORRECTION_REJECT_PAIR] = "reject-pair",
    [PSK_CORRECTION_MERGE_ENTITIES] = "merge-entities",
    [PSK_CORRECTION_SPLIT_ENTITIES] = "split-entities",
    [PSK_CORRECTION_HIDE_ENTITY] = "hide-entity",
};

static gboolean write_correction(PskStore *store, const char *statement,
                                 const PskCorrection *correction, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(store, statement);
    psk_sql_bind_text(&sql, kind_names[correction->kind]);
    psk_sql_bind_text(&sql, correction->first);
    psk_sql_bind_text(&sql, correction->second ? correction->second : "");
    return psk_sql_write(&sql, error);
}

gboolean psk_store_add_correction(PskStore *store, const PskCorrection *correction, GError **error)
{
    return write_correction(store, "REPLACE INTO corrections VALUES (?, ?, ?)", correction, error);
}

gboolean psk_store_remove_correction(PskStore *store, const PskCorrection *correction,
                                     GError **error)
{
    return write_correction(store,
                            "DELETE FROM corrections WHERE kind = ? AND first = ? AND second = ?",
                            correction, error);
}

GArray *psk_store_list_corrections(PskStore *store, PskArena *arena, GError **error)
{
    g_autoptr(GArray) corrections = g_array_new(FALSE, FALSE, sizeof(PskCorrection));
    g_auto(PskSql) sql = psk_sql_start(
        store, "SELECT first, second FROM corrections WHERE kind = ? ORDER BY first, second");
    for (guint kind = 0; kind < G_N_ELEMENTS(kind_names); kind++) {
        psk_sql_bind_text(&sql, kind_names[kind]);
        while (psk_sql_step(&sql)) {
            PskCorrection correction = {kind,
                                        psk_arena_string(arena, psk_sql_get_text(&sql, 0), -1),
                                        psk_arena_string(arena, psk_sql_get_text(&sql, 1), -1)};
            g_array_append_val(corrections, correction);
        }
    }
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&corrections) : NULL;
}
