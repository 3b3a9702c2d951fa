#include "store/days.h"

#include "store/sql.h"

/* Parts from 0 up are the shards. */
enum { PART_COUNTS = -3, PART_READINGS = -2, PART_ROSTER = -1 };

G_STATIC_ASSERT(PSK_INDEX_SHARDS <= 8 * sizeof(PskShardSet));

static void save_part(PskSql *sql, PskDate date, int part, GBytes *bytes)
{
    psk_sql_bind_int(sql, date);
    psk_sql_bind_int(sql, part);
    psk_sql_bind_blob(sql, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    psk_sql_step(sql);
}

static gboolean save_day(PskStore *store, guint64 stamp, GBytes *readings, GBytes *counts,
                         const PskDayIndex *index, GError **error)
{
    g_auto(PskSql) parts = psk_sql_start(store, "REPLACE INTO day_parts VALUES (?, ?, ?)");
    save_part(&parts, index->date, PART_READINGS, readings);
    save_part(&parts, index->date, PART_COUNTS, counts);
    save_part(&parts, index->date, PART_ROSTER, index->roster);
    for (int i = 0; i < PSK_INDEX_SHARDS; i++)
        save_part(&parts, index->date, i, index->shards[i]);

    g_auto(PskSql) day = psk_sql_start(store, "REPLACE INTO parsed_days VALUES (?, ?, ?)");
    psk_sql_bind_int(&day, index->date);
    psk_sql_bind_int(&day, PSK_DAY_FORMAT);
    psk_sql_bind_int(&day, (gint64)stamp);
    return psk_sql_finish(&parts, error) && psk_sql_run(&day, error);
}

gboolean psk_store_save_day(PskStore *store, guint64 stamp, GBytes *readings, GBytes *counts,
                            const PskDayIndex *index, GError **error)
{
    return psk_store_begin_write(store, error) &&
           psk_store_end_write(store, save_day(store, stamp, readings, counts, index, error),
                               error);
}

gboolean psk_store_delete_day(PskStore *store, PskDate date, GError **error)
{
    g_auto(PskSql) day = psk_sql_start(store, "DELETE FROM parsed_days WHERE day = ?");
    g_auto(PskSql) parts = psk_sql_start(store, "DELETE FROM day_parts WHERE day = ?");
    psk_sql_bind_int(&day, date);
    psk_sql_bind_int(&parts, date);
    return psk_sql_run(&day, error) && psk_sql_run(&parts, error);
}

GArray *psk_store_list_days(PskStore *store, GError **error)
{
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(PskDayStamp));
    g_auto(PskSql) sql =
        psk_sql_start(store, "SELECT day, stamp FROM parsed_days WHERE format = ? ORDER BY day");
    psk_sql_bind_int(&sql, PSK_DAY_FORMAT);
    while (psk_sql_step(&sql)) {
        PskDayStamp day = {psk_sql_get_int(&sql, 0), psk_sql_get_int(&sql, 1)};
        g_array_append_val(days, day);
    }
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&days) : NULL;
}

static GBytes *load_part(PskStore *store, PskDate date, int part, GError **error)
{
    g_auto(PskSql) sql =
        psk_sql_start(store, "SELECT bytes FROM day_parts JOIN parsed_days "
                             "USING (day) WHERE day = ? AND part = ? AND format = ?");
    psk_sql_bind_int(&sql, date);
    psk_sql_bind_int(&sql, part);
    psk_sql_bind_int(&sql, PSK_DAY_FORMAT);
    if (psk_sql_step(&sql))
        return psk_sql_dup_bytes(&sql, 0);
    if (psk_sql_finish(&sql, error))
        psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: %s has not been parsed; mine the project",
                 psk_store_get_path(store), psk_date_format(date).text);
    return NULL;
}

PskDay *psk_store_load_day(PskStore *store, PskDate date, GError **error)
{
    g_autoptr(GBytes) bytes = load_part(store, date, PART_READINGS, error);
    return bytes ? psk_day_unpack(date, bytes, error) : NULL;
}

GBytes *psk_store_load_day_counts(PskStore *store, PskDate date, GError **error)
{
    return load_part(store, date, PART_COUNTS, error);
}

PskDayIndex *psk_store_load_day_index(PskStore *store, PskDate date, PskShardSet shards,
                                      GError **error)
{
    if (!psk_store_begin_read(store, error))
        return NULL;
    g_autoptr(PskDayIndex) index = g_new0(PskDayIndex, 1);
    index->date = date;
    index->roster = load_part(store, date, PART_ROSTER, error);
    gboolean ok = index->roster != NULL;
    for (int i = 0; ok && i < PSK_INDEX_SHARDS; i++) {
        if (shards >> i & 1) {
            index->shards[i] = load_part(store, date, i, error);
            ok = index->shards[i] != NULL;
        }
    }
    psk_store_end_read(store);
    return ok ? g_steal_pointer(&index) : NULL;
}
