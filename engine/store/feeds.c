#include "store/feeds.h"

#include "store/sql.h"

#define COLUMNS "location, etag, last_modified, not_before, last_success, failures"

void psk_feed_state_clear(PskFeedState *state)
{
    g_clear_pointer(&state->url, g_free);
    g_clear_pointer(&state->location, g_free);
    g_clear_pointer(&state->etag, g_free);
    g_clear_pointer(&state->last_modified, g_free);
}

gboolean psk_store_load_feed(PskStore *store, const char *url, PskFeedState *state, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(store, "SELECT " COLUMNS " FROM feeds WHERE url = ?");
    psk_sql_bind_text(&sql, url);
    if (psk_sql_step(&sql))
        *state = (PskFeedState){g_strdup(url),
                                g_strdup(psk_sql_get_text(&sql, 0)),
                                g_strdup(psk_sql_get_text(&sql, 1)),
                                g_strdup(psk_sql_get_text(&sql, 2)),
                                psk_sql_get_int(&sql, 3),
                                psk_sql_get_int(&sql, 4),
                                psk_sql_get_int(&sql, 5)};
    else
        *state = (PskFeedState){g_strdup(url), g_strdup(""), g_strdup(""), g_strdup("")};
    return psk_sql_finish(&sql, error);
}

gboolean psk_store_save_feed(PskStore *store, const PskFeedState *state, GError **error)
{
    g_auto(PskSql) sql =
        psk_sql_start(store, "REPLACE INTO feeds (url, " COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?)");
    psk_sql_bind_text(&sql, state->url);
    psk_sql_bind_text(&sql, state->location);
    psk_sql_bind_text(&sql, state->etag);
    psk_sql_bind_text(&sql, state->last_modified);
    psk_sql_bind_int(&sql, state->not_before);
    psk_sql_bind_int(&sql, state->last_success);
    psk_sql_bind_int(&sql, state->failures);
    return psk_sql_write(&sql, error);
}
