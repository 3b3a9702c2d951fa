#include "store/merge.h"

#include "store/connection.h"
#include "store/days.h"
#include "store/sql.h"

typedef struct {
    gint64 articles_stamp;
    gboolean is_parsed;
    gint64 parse_stamp;
} DayState;

static gboolean read_state(PskStore *store, PskDate date, DayState *state, GError **error)
{
    g_auto(PskSql) sql =
        psk_sql_start(store, "SELECT article_days.stamp, format = ?, parsed_days.stamp "
                             "FROM article_days LEFT JOIN parsed_days USING (day) WHERE day = ?");
    psk_sql_bind_int(&sql, PSK_DAY_FORMAT);
    psk_sql_bind_int(&sql, date);
    if (psk_sql_step(&sql))
        *state = (DayState){psk_sql_get_int(&sql, 0), psk_sql_get_int(&sql, 1) != 0,
                            psk_sql_get_int(&sql, 2)};
    return psk_sql_finish(&sql, error);
}

static gboolean copy_parts(PskStore *store, PskStore *other, PskDate date, gint64 stamp,
                           GError **error)
{
    g_auto(PskSql) source = psk_sql_start(other, "SELECT part, bytes FROM day_parts WHERE day = ?");
    g_auto(PskSql) parts = psk_sql_start(store, "INSERT INTO day_parts VALUES (?, ?, ?)");
    psk_sql_bind_int(&source, date);
    while (psk_sql_step(&source)) {
        gsize size;
        const void *bytes = psk_sql_get_blob(&source, 1, &size);
        psk_sql_bind_int(&parts, date);
        psk_sql_bind_int(&parts, psk_sql_get_int(&source, 0));
        psk_sql_bind_blob(&parts, bytes, size);
        psk_sql_step(&parts);
    }
    g_auto(PskSql) day = psk_sql_start(store, "INSERT INTO parsed_days VALUES (?, ?, ?)");
    psk_sql_bind_int(&day, date);
    psk_sql_bind_int(&day, PSK_DAY_FORMAT);
    psk_sql_bind_int(&day, stamp);
    return psk_sql_finish(&source, error) && psk_sql_finish(&parts, error) &&
           psk_sql_run(&day, error);
}

gboolean psk_store_copy_day(PskStore *store, PskStore *other, PskDate date, gboolean has_grown,
                            gboolean *is_copied, GError **error)
{
    DayState ours = {0}, theirs = {0};
    if (!psk_store_begin_write(store, error))
        return FALSE;
    gboolean ok = read_state(store, date, &ours, error) && read_state(other, date, &theirs, error);
    *is_copied = ok && theirs.is_parsed && ours.articles_stamp == theirs.articles_stamp &&
                 (has_grown || !ours.is_parsed) && !psk_lock_is_being_mined(store->lock);
    if (*is_copied)
        ok = psk_store_delete_day(store, date, error) &&
             copy_parts(store, other, date, theirs.parse_stamp, error);
    return psk_store_end_write(store, ok, error);
}

static gboolean copy_hashes(PskStore *store, PskStore *other, GError **error)
{
    g_auto(PskSql) source = psk_sql_start(other, "SELECT hash FROM removed_articles");
    g_auto(PskSql) copy = psk_sql_start(store, "REPLACE INTO removed_articles VALUES (?)");
    while (psk_sql_step(&source)) {
        psk_sql_bind_int(&copy, psk_sql_get_int(&source, 0));
        psk_sql_step(&copy);
    }
    return psk_sql_finish(&source, error) && psk_sql_finish(&copy, error);
}

gboolean psk_store_copy_removals(PskStore *store, PskStore *other, GError **error)
{
    return psk_store_has_format_1(other) ||
           (psk_store_begin_write(store, error) &&
            psk_store_end_write(store, copy_hashes(store, other, error), error));
}
