#include "store/schema.h"

#include "store/sql.h"

/* "PSPK" */
enum { APPLICATION_ID = 0x5053504b };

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
};

guint psk_schema_get_latest_format(void)
{
    return G_N_ELEMENTS(migrations);
}

gboolean psk_schema_read_format(PskStore *store, guint *format, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(
        store, "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
               "FROM pragma_application_id, pragma_user_version");
    if (!psk_sql_step(&sql))
        return psk_sql_finish(&sql, error);
    gint64 application = psk_sql_get_int(&sql, 0);
    gint64 version = psk_sql_get_int(&sql, 1);
    gboolean is_empty = application == 0 && version == 0 && psk_sql_get_int(&sql, 2) == 0;
    if (!is_empty && (application != APPLICATION_ID || version < 1))
        return psk_fail(error, PSK_ERROR_INPUT, "%s: not a Paraspike project",
                        psk_store_get_path(store));
    if (version > psk_schema_get_latest_format())
        return psk_fail(error, PSK_ERROR_TOO_NEW,
                        "%s: a newer Paraspike wrote this project, in format %" G_GINT64_FORMAT
                        "; this one reads up to format %u, so upgrade it",
                        psk_store_get_path(store), version, psk_schema_get_latest_format());
    *format = version;
    return TRUE;
}

static gboolean migrate(PskStore *store, GError **error)
{
    /* Another process may have done it while we waited for our turn. */
    guint format = 0;
    if (!psk_schema_read_format(store, &format, error))
        return FALSE;
    for (; format < psk_schema_get_latest_format(); format++)
        if (!psk_store_execute(store, migrations[format], error))
            return FALSE;
    g_autofree char *marks = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %u",
                                             APPLICATION_ID, format);
    return psk_store_execute(store, marks, error);
}

gboolean psk_schema_migrate(PskStore *store, GError **error)
{
    return psk_store_begin_write(store, error) &&
           psk_store_end_write(store, migrate(store, error), error);
}
