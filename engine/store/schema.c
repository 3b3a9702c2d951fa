#include "store/schema.h"

#include "store/articles.h"
#include "store/connection.h"
#include "store/days.h"
#include "store/file.h"
#include "store/format-1.h"
#include "store/generation.h"
#include "store/labels.h"
#include "store/removal.h"
#include "store/sql.h"

/* Script i takes a file from format i to format i + 1, so a new file takes the same path as an old
 * one. A released script never changes: add another. Results are in tables of their own, which
 * store/generation.c makes and drops. Days count from 1970-01-01, and times are Unix seconds. */
static const char *const migrations[] = {
    "CREATE TABLE articles ("
    "  serial INTEGER PRIMARY KEY,"
    "  day INTEGER NOT NULL,"
    "  id_hash INTEGER NOT NULL,"
    "  version_hash INTEGER NOT NULL,"
    "  published INTEGER NOT NULL,"
    "  dated_on_arrival INTEGER NOT NULL,"
    "  id TEXT NOT NULL,"
    "  outlet TEXT NOT NULL,"
    "  url TEXT NOT NULL,"
    "  title TEXT NOT NULL,"
    "  text TEXT NOT NULL,"
    "  language TEXT NOT NULL,"
    "  conllu TEXT NOT NULL);"
    "CREATE UNIQUE INDEX articles_by_day ON articles (day, id_hash, version_hash);"
    "CREATE UNIQUE INDEX undated_articles ON articles (id_hash, version_hash)"
    "  WHERE dated_on_arrival;"

    "CREATE TABLE article_days ("
    "  day INTEGER PRIMARY KEY,"
    "  articles INTEGER NOT NULL,"
    "  stamp INTEGER NOT NULL);"

    "CREATE TABLE outlets ("
    "  name TEXT PRIMARY KEY,"
    "  articles INTEGER NOT NULL) WITHOUT ROWID;"

    "CREATE TABLE labels ("
    "  kind TEXT NOT NULL,"
    "  key TEXT NOT NULL,"
    "  document TEXT NOT NULL,"
    "  PRIMARY KEY (kind, key));"

    "CREATE TABLE corrections ("
    "  kind TEXT NOT NULL,"
    "  first TEXT NOT NULL,"
    "  second TEXT NOT NULL,"
    "  PRIMARY KEY (kind, first, second)) WITHOUT ROWID;"

    "CREATE TABLE feeds ("
    "  url TEXT PRIMARY KEY,"
    "  location TEXT NOT NULL,"
    "  etag TEXT NOT NULL,"
    "  last_modified TEXT NOT NULL,"
    "  not_before INTEGER NOT NULL,"
    "  last_success INTEGER NOT NULL,"
    "  failures INTEGER NOT NULL);"

    "CREATE TABLE parsed_days ("
    "  day INTEGER PRIMARY KEY,"
    "  format INTEGER NOT NULL,"
    "  stamp INTEGER NOT NULL);"

    "CREATE TABLE day_parts ("
    "  day INTEGER NOT NULL,"
    "  part INTEGER NOT NULL,"
    "  bytes BLOB NOT NULL,"
    "  PRIMARY KEY (day, part));"

    "CREATE TABLE generations ("
    "  generation INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  method TEXT NOT NULL,"
    "  as_published INTEGER NOT NULL,"
    "  layout INTEGER NOT NULL,"
    "  is_current INTEGER NOT NULL,"
    "  summary BLOB);",

    "ALTER TABLE articles ADD COLUMN restricted INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX restricted_articles ON articles (day) WHERE restricted;"
    "CREATE TABLE removed_articles (hash INTEGER PRIMARY KEY);"

    "CREATE TRIGGER drop_empty_day AFTER UPDATE ON article_days WHEN new.articles = 0"
    "  BEGIN DELETE FROM article_days WHERE day = new.day; END;"
    "CREATE TRIGGER drop_empty_outlet AFTER UPDATE ON outlets WHEN new.articles = 0"
    "  BEGIN DELETE FROM outlets WHERE name = new.name; END;"

    "CREATE TABLE settings (key TEXT PRIMARY KEY, value BLOB NOT NULL);"
    /* They hold the weights that each method was last mined with. */
    "INSERT INTO settings"
    "  SELECT 'format-1-result/' || method || iif(as_published, '/as-published', ''), summary"
    "  FROM generations WHERE is_current;",
};

enum { LATEST_FORMAT = G_N_ELEMENTS(migrations) };

gboolean psk_schema_read_format(PskStore *store, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(
        store, "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
               "FROM pragma_application_id, pragma_user_version");
    if (!psk_sql_step(&sql))
        return psk_sql_finish(&sql, error);
    gint64 application = psk_sql_get_int(&sql, 0);
    gint64 version = psk_sql_get_int(&sql, 1);
    gboolean is_empty = application == 0 && version == 0 && psk_sql_get_int(&sql, 2) == 0;
    if (!is_empty && (application != PSK_APPLICATION_ID || version < 1))
        return psk_fail(error, PSK_ERROR_INPUT, "%s: not a Paraspike project",
                        psk_store_get_path(store));
    if (version > LATEST_FORMAT)
        return psk_fail(error, PSK_ERROR_TOO_NEW,
                        "%s: a newer Paraspike wrote this project, in format %" G_GINT64_FORMAT
                        "; this one reads up to format %u, so upgrade it",
                        psk_store_get_path(store), version, LATEST_FORMAT);
    store->format = version;
    return TRUE;
}

/* Adds the ids that change to `new_ids`. Parses and results hold the old links and ids, and go. */
static gboolean mend_day(PskStore *store, PskDate date, const PskMap *private_sites,
                         GHashTable *new_ids, GError **error)
{
    g_autoptr(GPtrArray) stored = psk_store_load_articles(store, date, error);
    g_autoptr(GPtrArray) mended = stored ? psk_store_load_articles(store, date, error) : NULL;
    gboolean has_changed = FALSE;
    for (guint i = 0; mended && i < mended->len; i++) {
        PskArticle *before = stored->pdata[i], *after = mended->pdata[i];
        if (!psk_format_1_mend_article(after, private_sites))
            continue;
        if (!psk_store_delete_article(store, before, error) ||
            !psk_store_add_articles(store, &after, 1, &(guint64){0}, error))
            return FALSE;
        if (!g_str_equal(before->id, after->id))
            g_hash_table_replace(new_ids, g_strdup(before->id), g_strdup(after->id));
        has_changed = TRUE;
    }
    return mended && (!has_changed || (psk_store_delete_day(store, date, error) &&
                                       psk_store_drop_results(store, error)));
}

static gboolean mend_format_1(PskStore *store, GError **error)
{
    g_autoptr(PskMap) sites = psk_format_1_list_private_sites(store, error);
    g_autoptr(GArray) days = sites ? psk_store_list_article_days(store, error) : NULL;
    g_autoptr(GHashTable) new_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; days && i < days->len; i++)
        if (!mend_day(store, g_array_index(days, PskArticleDay, i).date, sites, new_ids, error))
            return FALSE;
    return days && psk_format_1_mend_feeds(store, error) &&
           psk_store_replace_anchors(store, new_ids, &(guint){0}, error) &&
           psk_store_request_rewrite(store, error);
}

static gboolean migrate(PskStore *store, GError **error)
{
    /* Another process may have done it while we waited for our turn. */
    if (!psk_schema_read_format(store, error))
        return FALSE;
    gboolean had_format_1 = store->format == 1;
    for (; store->format < LATEST_FORMAT; store->format++)
        if (!psk_store_execute(store, migrations[store->format], error))
            return FALSE;
    g_autofree char *marks = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             PSK_APPLICATION_ID, LATEST_FORMAT);
    return (!had_format_1 || mend_format_1(store, error)) && psk_store_execute(store, marks, error);
}

gboolean psk_schema_migrate(PskStore *store, GError **error)
{
    if (store->format == LATEST_FORMAT)
        return TRUE;
    if (!psk_store_check_pages(store, error) || !psk_store_begin_write(store, error) ||
        !psk_store_end_write(store, migrate(store, error), error))
        return FALSE;
    /* The project is usable even if there is no room to erase the secrets from its free pages. */
    psk_store_finish_removal(store, NULL, NULL);
    return TRUE;
}
