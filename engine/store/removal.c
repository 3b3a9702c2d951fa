#include "store/removal.h"

#include "ingest/outlet.h"
#include "store/articles.h"
#include "store/connection.h"
#include "store/days.h"
#include "store/generation.h"
#include "store/labels.h"
#include "store/settings.h"
#include "store/sql.h"

enum { READER_WAIT_SECONDS = 30, TRIES_A_SECOND = 10 };

/* The setting that stands from the deletion until the file has been rewritten. */
#define UNERASED "removed-text-remains"

typedef struct {
    PskStore *store;
    const PskSelection *selection;
    GHashTable *wanted_ids;
    GHashTable *removed_ids; /* as psk_store_replace_anchors() takes them */
    guint64 n_articles;
} Removal;

gboolean psk_store_request_rewrite(PskStore *store, GError **error)
{
    return psk_store_execute(store, "REPLACE INTO settings VALUES ('" UNERASED "', '')", error);
}

static gboolean remove_from_day(Removal *removal, PskDate date, GError **error)
{
    const PskSelection *selection = removal->selection;
    g_autoptr(GPtrArray) articles = psk_store_load_articles(removal->store, date, error);
    guint64 n_before = removal->n_articles;
    for (guint i = 0; articles && i < articles->len; i++) {
        const PskArticle *article = articles->pdata[i];
        if ((selection->ids && !g_hash_table_contains(removal->wanted_ids, article->id)) ||
            (selection->outlet && psk_outlet_key(article->outlet) != selection->outlet))
            continue;
        if (!psk_store_delete_article(removal->store, article, error) ||
            !psk_store_note_removed(removal->store, article, error))
            return FALSE;
        g_hash_table_replace(removal->removed_ids, g_strdup(article->id), NULL);
        removal->n_articles++;
    }
    return articles &&
           (removal->n_articles == n_before || psk_store_delete_day(removal->store, date, error));
}

static gboolean check_found(const Removal *removal, GError **error)
{
    for (const char *const *id = removal->selection->ids; id && *id; id++)
        if (!g_hash_table_contains(removal->removed_ids, *id))
            return psk_fail(error, PSK_ERROR_NOT_FOUND,
                            "%s: no article matches the id \"%s\", so nothing was removed",
                            removal->store->path, *id);
    return removal->n_articles > 0 ||
           psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: no article matches, so nothing was removed",
                    removal->store->path);
}

/* A label names an article by its id alone, which another outlet's or day's may have too. */
static gboolean spare_remaining_ids(Removal *removal, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(removal->store, "SELECT id FROM articles");
    while (psk_sql_step(&sql))
        g_hash_table_remove(removal->removed_ids, psk_sql_get_text(&sql, 0));
    return psk_sql_finish(&sql, error);
}

static gboolean delete_selection(PskStore *store, const PskSelection *selection,
                                 const PskTask *task, guint64 *n_articles, guint *n_labels,
                                 GError **error)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (const char *const *id = selection->ids; id && *id; id++)
        g_hash_table_add(wanted, (char *)*id);
    g_autoptr(GHashTable) removed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Removal removal = {store, selection, wanted, removed};
    g_autoptr(GArray) days = psk_store_list_article_days(store, error);
    for (guint i = 0; days && i < days->len; i++) {
        PskDate date = g_array_index(days, PskArticleDay, i).date;
        if (selection->from <= date && date <= selection->to &&
            (!psk_task_report(task, "Removing", i, days->len, error) ||
             !remove_from_day(&removal, date, error)))
            return FALSE;
    }
    *n_articles = removal.n_articles;
    return days && check_found(&removal, error) && spare_remaining_ids(&removal, error) &&
           psk_store_replace_anchors(store, removed, n_labels, error) &&
           psk_store_drop_results(store, error) && psk_store_request_rewrite(store, error) &&
           psk_store_execute(store,
                             "INSERT INTO settings VALUES ('removals', '1') "
                             "ON CONFLICT DO UPDATE SET value = CAST(value + 1 AS TEXT)",
                             error);
}

static gboolean empty_log(PskStore *store, const PskTask *task, GError **error)
{
    for (int i = 0; i < READER_WAIT_SECONDS * TRIES_A_SECOND; i++) {
        if (!psk_lock_begin_turn(store->lock, error))
            return FALSE;
        gboolean is_empty = psk_store_checkpoint(store);
        psk_lock_end_turn(store->lock);
        if (is_empty)
            return TRUE;
        if (!psk_task_report(task, "Waiting for a program that reads the project", 0, 0, error))
            return FALSE;
        g_usleep(G_USEC_PER_SEC / TRIES_A_SECOND);
    }
    return psk_fail(error, PSK_ERROR_BUSY, "%s: another program is reading it, or the disk is full",
                    store->path);
}

/* Deleted rows stay in free pages and in the log, and so do earlier results and parses. */
gboolean psk_store_finish_removal(PskStore *store, const PskTask *task, GError **error)
{
    g_autoptr(GBytes) is_needed = NULL;
    if (!psk_store_load_setting(store, UNERASED, &is_needed, error))
        return FALSE;
    if (!is_needed)
        return TRUE;
    if (!psk_store_check_pages(store, error))
        return FALSE;
    gboolean ok = psk_task_report(task, "Rewriting the file", 0, 0, error) &&
                  psk_lock_begin_turn(store->lock, error) &&
                  psk_store_execute(store, "VACUUM", error);
    psk_lock_end_turn(store->lock);
    if (ok && empty_log(store, task, error))
        return psk_store_save_setting(store, UNERASED, NULL, error);
    g_prefix_error(error, "the articles are removed, but the file holds their text until this "
                          "command is run again: ");
    return FALSE;
}

gboolean psk_store_remove_articles(PskStore *store, const PskSelection *selection,
                                   const PskTask *task, guint64 *n_articles, guint *n_labels,
                                   GError **error)
{
    /* A running mine would write the articles' sentences back. */
    if (!psk_store_check_pages(store, error) ||
        !psk_lock_begin_job(store->lock, PSK_JOB_MINE, error))
        return FALSE;
    gboolean ok =
        psk_store_begin_write(store, error) &&
        psk_store_end_write(
            store, delete_selection(store, selection, task, n_articles, n_labels, error), error) &&
        psk_store_finish_removal(store, task, error);
    psk_lock_end_job(store->lock, PSK_JOB_MINE);
    return ok;
}

gboolean psk_store_count_removals(PskStore *store, guint *count, GError **error)
{
    g_autoptr(GBytes) value = NULL;
    gboolean ok = psk_store_load_setting(store, "removals", &value, error);
    g_autofree char *digits =
        value ? g_strndup(g_bytes_get_data(value, NULL), g_bytes_get_size(value)) : NULL;
    *count = digits ? g_ascii_strtoull(digits, NULL, 10) : 0;
    return ok;
}
