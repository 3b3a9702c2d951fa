#include "store/job.h"

#include "store/connection.h"
#include "store/file.h"
#include "store/sql.h"

struct PskJob {
    PskStore *store;
    PskJobKind kind;
};

/* SQLite looks a name up among the temporary tables first. Nothing is removed during a mine, so
 * later articles have higher serial numbers. A long read transaction would do too, but the mine
 * could then not write, and the log could not shrink. */
static const char PIN_ARTICLES[] =
    "CREATE TEMP TABLE article_days AS SELECT * FROM main.article_days;"
    "CREATE TEMP TABLE outlets AS SELECT * FROM main.outlets;"
    "CREATE TEMP TABLE last_article AS SELECT max(serial) FROM main.articles;"
    "CREATE TEMP VIEW articles AS"
    "  SELECT * FROM main.articles WHERE +serial <= (SELECT * FROM last_article)";
static const char UNPIN_ARTICLES[] = "DROP VIEW temp.articles; DROP TABLE temp.last_article;"
                                     "DROP TABLE temp.outlets; DROP TABLE temp.article_days";

gboolean psk_store_check_pages(PskStore *store, GError **error)
{
    if (!store->is_writable)
        return psk_store_fail(store, SQLITE_READONLY, error);
    if (store->is_checked)
        return TRUE;
    g_auto(PskSql) sql = psk_sql_start(store, "PRAGMA quick_check(1)");
    store->is_checked = psk_sql_step(&sql) && g_str_equal(psk_sql_get_text(&sql, 0), "ok");
    psk_store_set_checkpoint_on_close(
        store, store->is_checked || !psk_file_has_log(psk_lock_get_real_path(store->lock)));
    return psk_sql_finish(&sql, error) &&
           (store->is_checked || psk_store_fail(store, SQLITE_CORRUPT, error));
}

PskJob *psk_job_start(PskStore *store, PskJobKind kind, GError **error)
{
    if (!psk_store_check_pages(store, error) || !psk_lock_begin_job(store->lock, kind, error))
        return NULL;
    g_autoptr(PskJob) job = g_new(PskJob, 1);
    *job = (PskJob){store, kind};
    gboolean ok =
        store->job_depths[kind]++ > 0 || kind != PSK_JOB_MINE ||
        (psk_store_begin_write(store, error) &&
         psk_store_end_write(store, psk_store_execute(store, PIN_ARTICLES, error), error));
    return ok ? g_steal_pointer(&job) : NULL;
}

void psk_job_free(PskJob *job)
{
    if (--job->store->job_depths[job->kind] == 0) {
        if (job->kind == PSK_JOB_MINE)
            psk_store_execute(job->store, UNPIN_ARTICLES, NULL);
        psk_lock_end_job(job->store->lock, job->kind);
    }
    g_free(job);
}
