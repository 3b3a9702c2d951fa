#include "store/result-tables.h"

#include "store/connection.h"

/* Rows are packed records with only their keys as columns. */
static const struct {
    const char *name;
    const char *definition;
    const char *values;
} tables[PSK_N_TABLES] = {
    [PSK_TABLE_STORIES] = {"stories", "(id, day, record, UNIQUE (id, day))", "?1, ?2, ?4"},
    [PSK_TABLE_EVENT_BLOCKS] = {"event_blocks", "(block UNIQUE, day, record)", "?1, ?2, ?4"},
    [PSK_TABLE_EVENTS] = {"events", "(id INTEGER PRIMARY KEY, block)", "?1, ?4"},
    [PSK_TABLE_EVENT_HEADS] = {"event_heads",
                               "(day, id, record, PRIMARY KEY (day, id)) WITHOUT ROWID",
                               "?2, ?1, ?4"},
    [PSK_TABLE_BURSTS] = {"bursts", "(day, score, record)", "?2, ?3, ?4"},
    [PSK_TABLE_EVIDENCE] = {"evidence", "(day, part, record, UNIQUE (day, part))", "?2, ?1, ?4"},
    [PSK_TABLE_CHECKPOINTS] = {"checkpoints", "(day UNIQUE, stamp, record)", "?2, ?1, ?4"},
    [PSK_TABLE_PAIRS] = {"pairs", "(rank INTEGER PRIMARY KEY, record)", "?1, ?4"},
    [PSK_TABLE_PAIR_FEATURES] = {"pair_features", "(rank INTEGER PRIMARY KEY, record)", "?1, ?4"},
    [PSK_TABLE_PAIR_WORDS] = {"pair_words", "(word INTEGER PRIMARY KEY, record)", "?1, ?4"},
    [PSK_TABLE_CLUSTERS] = {"clusters", "(rank INTEGER PRIMARY KEY, record)", "?1, ?4"},
    [PSK_TABLE_RULES] = {"rules", "(record)", "?4"},
    [PSK_TABLE_SENSES] = {"senses", "(record)", "?4"},
    [PSK_TABLE_PRIOR] = {"prior", "(record)", "?4"},
};

static char *dup_name(PskResultTable table, gint64 generation)
{
    return g_strdup_printf("%s_%" G_GINT64_FORMAT, tables[table].name, generation);
}

gboolean psk_result_tables_create(PskStore *store, gint64 generation, GError **error)
{
    g_autoptr(GString) script = g_string_new(NULL);
    for (PskResultTable table = 0; table < PSK_N_TABLES; table++) {
        g_autofree char *name = dup_name(table, generation);
        g_string_append_printf(script, "CREATE TABLE %s %s;", name, tables[table].definition);
    }
    return psk_store_execute(store, script->str, error);
}

gboolean psk_result_tables_inherit(PskStore *store, gint64 generation, gint64 earlier, PskDate day,
                                   GError **error)
{
    g_autoptr(GString) script = g_string_new(NULL);
    /* SQLite renames no table while a view hides one that has an index, as a mine's does. */
    g_autoptr(GString) views = g_string_new(NULL);
    g_auto(PskSql) sql = psk_sql_start(
        store,
        "SELECT name, substr(sql, length('CREATE ')) FROM temp.sqlite_schema WHERE type = 'view'");
    while (psk_sql_step(&sql)) {
        g_string_append_printf(script, "DROP VIEW temp.%s;", psk_sql_get_text(&sql, 0));
        g_string_append_printf(views, "CREATE TEMP%s;", psk_sql_get_text(&sql, 1));
    }
    g_autofree char *heads = dup_name(PSK_TABLE_EVENT_HEADS, earlier);
    G_STATIC_ASSERT(PSK_TABLE_EVENTS < PSK_TABLE_EVENT_HEADS);
    for (PskResultTable table = 0; table < PSK_TABLE_PAIRS; table++) {
        g_autofree char *old = dup_name(table, earlier), *new = dup_name(table, generation);
        if (table == PSK_TABLE_EVENTS)
            g_string_append_printf(
                script, "DELETE FROM %s WHERE id IN (SELECT id FROM %s WHERE day >= %d);", old,
                heads, day);
        else
            g_string_append_printf(script, "DELETE FROM %s WHERE day >= %d;", old, day);
        g_string_append_printf(
            script, "INSERT INTO %s SELECT * FROM %s; DROP TABLE %s; ALTER TABLE %s RENAME TO %s;",
            old, new, new, old, new);
    }
    g_string_append(script, views->str);
    return psk_sql_finish(&sql, error) && psk_store_execute(store, script->str, error);
}

gboolean psk_result_tables_drop(PskStore *store, const char *condition, const char *finish,
                                GError **error)
{
    /* Going by name also finds the tables that only an earlier version made. */
    g_auto(PskSql) sql = psk_sql_start_printf(
        store,
        "SELECT name FROM generations, sqlite_schema WHERE %s AND type = 'table' "
        "AND name GLOB '*_' || generation AND name NOT GLOB '*[^a-z0-9_]*'",
        condition);
    g_autoptr(GString) script = g_string_new(NULL);
    while (psk_sql_step(&sql))
        g_string_append_printf(script, "DROP TABLE %s;", psk_sql_get_text(&sql, 0));
    g_string_append_printf(script, "%s WHERE %s", finish, condition);
    return psk_sql_finish(&sql, error) && psk_store_begin_write(store, error) &&
           psk_store_end_write(store, psk_store_execute(store, script->str, error), error);
}

PskSql psk_result_table_start_insert(PskStore *store, gint64 generation, PskResultTable table)
{
    g_autofree char *name = dup_name(table, generation);
    return psk_sql_start_printf(store, "INSERT INTO %s VALUES (%s)", name, tables[table].values);
}
