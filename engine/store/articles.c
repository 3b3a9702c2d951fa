#include "store/articles.h"

#include "base/hash.h"
#include "base/url.h"
#include "ingest/outlet.h"
#include "store/connection.h"
#include "store/days.h"
#include "store/format-1.h"
#include "store/sql.h"

enum { N_TEXT_FIELDS = 7 };

#define TEXT_COLUMNS "id, text, title, outlet, url, language, conllu"

/* An article's strings in the order of TEXT_COLUMNS, which is also the order of sorting. */
#define TEXT_FIELDS(article)                                                                       \
    {                                                                                              \
        &(article)->id, &(article)->text, &(article)->title, &(article)->outlet, &(article)->url,  \
            &(article)->language, &(article)->conllu                                               \
    }

/* Stored in every project, and compared with those of later imports: never change it. */
static guint64 hash_version(const PskArticle *article)
{
    guint64 hash = article->dated_on_arrival ? 0 : psk_hash_join(1, article->published);
    char *const *fields[N_TEXT_FIELDS] = TEXT_FIELDS(article);
    for (int i = 0; i < N_TEXT_FIELDS; i++)
        hash = psk_hash_join(hash, psk_hash_string(*fields[i]));
    return hash;
}

/* Two, because an edited item may come with another id or with another time. */
static void bind_removal_hashes(PskSql *sql, const PskArticle *article)
{
    guint64 outlet = psk_outlet_key(article->outlet);
    psk_sql_bind_int(sql, (gint64)psk_hash_join(outlet, psk_hash_string(article->id)));
    guint64 other = *article->url && !article->dated_on_arrival
                        ? (guint64)article->published
                        : psk_hash_string(*article->title ? article->title : article->text);
    psk_sql_bind_int(
        sql, (gint64)psk_hash_join(*article->url ? psk_hash_string(article->url) : outlet, other));
}

gboolean psk_store_note_removed(PskStore *store, const PskArticle *article, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(store, "REPLACE INTO removed_articles VALUES (?), (?)");
    bind_removal_hashes(&sql, article);
    return psk_sql_run(&sql, error);
}

gboolean psk_store_was_removed(PskStore *store, const PskArticle *article, gboolean *is_removed,
                               GError **error)
{
    g_auto(PskSql) sql =
        psk_sql_start(store, "SELECT 1 FROM removed_articles WHERE hash IN (?, ?)");
    bind_removal_hashes(&sql, article);
    *is_removed = psk_sql_step(&sql);
    return psk_sql_finish(&sql, error);
}

static gboolean check_removed(PskStore *store, const PskArticle *article, gboolean *is_removed,
                              GError **error)
{
    *is_removed = FALSE;
    return store->job_depths[PSK_JOB_COLLECT] == 0 ||
           psk_store_was_removed(store, article, is_removed, error);
}

static void bind_key(PskSql *sql, const PskArticle *article, guint64 version)
{
    psk_sql_bind_int(sql, psk_date_from_time(article->published));
    psk_sql_bind_int(sql, (gint64)psk_hash_string(article->id));
    psk_sql_bind_int(sql, (gint64)version);
}

static gboolean insert_article(PskSql *sql, const PskArticle *article, guint64 version)
{
    bind_key(sql, article, version);
    psk_sql_bind_int(sql, article->published);
    psk_sql_bind_int(sql, article->dated_on_arrival != FALSE);
    psk_sql_bind_int(sql, article->restricted != FALSE);
    char *const *fields[N_TEXT_FIELDS] = TEXT_FIELDS(article);
    for (int i = 0; i < N_TEXT_FIELDS; i++)
        psk_sql_bind_text(sql, *fields[i]);
    psk_sql_step(sql);
    return psk_sql_count_changes(sql) > 0;
}

static gboolean mark_restricted(PskStore *store, const PskArticle *article, guint64 version,
                                GError **error)
{
    g_auto(PskSql) sql = psk_sql_start_printf(
        store,
        "UPDATE main.articles SET restricted = TRUE WHERE %s AND id_hash = ?2 AND "
        "version_hash = ?3 AND NOT restricted",
        article->dated_on_arrival ? "dated_on_arrival" : "day = ?1");
    bind_key(&sql, article, version);
    return psk_sql_run(&sql, error);
}

/* A day's stamp is the exclusive or of its articles' hashes, which SQL spells (a | b) & ~(a & b).
 * No two are the same, so none cancels another. */
static gboolean add_to_day(PskStore *store, PskDate date, int change, guint64 hashes,
                           GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(
        store, "INSERT INTO main.article_days VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE "
               "SET articles = articles + ?2, stamp = (stamp | ?3) & ~(stamp & ?3)");
    psk_sql_bind_int(&sql, date);
    psk_sql_bind_int(&sql, change);
    psk_sql_bind_int(&sql, (gint64)hashes);
    return psk_sql_run(&sql, error);
}

static gboolean add_to_outlet(PskStore *store, const char *name, int change, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(store, "INSERT INTO main.outlets VALUES (?1, ?2) "
                                              "ON CONFLICT DO UPDATE SET articles = articles + ?2");
    psk_sql_bind_text(&sql, name);
    psk_sql_bind_int(&sql, change);
    return psk_sql_run(&sql, error);
}

/* Adds `sign`, 1 or -1, for each article to the count of its day and of its outlet. */
static gboolean count_articles(PskStore *store, PskArticle *const *articles, guint n, int sign,
                               GError **error)
{
    g_autoptr(GHashTable) outlets = g_hash_table_new(g_str_hash, g_str_equal);
    PskArticleDay run = {0};
    for (guint i = 0; i < n; i++) {
        const PskArticle *article = articles[i];
        int count = GPOINTER_TO_INT(g_hash_table_lookup(outlets, article->outlet));
        g_hash_table_insert(outlets, article->outlet, GINT_TO_POINTER(count + sign));
        run.date = psk_date_from_time(article->published);
        run.n_articles++;
        run.stamp ^= psk_hash_join(hash_version(article), article->published);
        if (i + 1 < n && psk_date_from_time(articles[i + 1]->published) == run.date)
            continue;
        if (!add_to_day(store, run.date, sign * (int)run.n_articles, run.stamp, error))
            return FALSE;
        run = (PskArticleDay){0};
    }
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, outlets);
    for (gpointer name, count; g_hash_table_iter_next(&entries, &name, &count);)
        if (!add_to_outlet(store, name, GPOINTER_TO_INT(count), error))
            return FALSE;
    return TRUE;
}

static gboolean add_articles(PskStore *store, PskArticle *const *articles, guint n_articles,
                             guint *n_new, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(
        store, "INSERT OR IGNORE INTO main.articles (day, id_hash, version_hash, published, "
               "dated_on_arrival, restricted, " TEXT_COLUMNS ") "
               "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    for (guint i = 0; i < n_articles && !sql.error; i++) {
        const PskArticle *article = articles[i];
        guint64 version = hash_version(article);
        gboolean is_removed;
        if (!check_removed(store, article, &is_removed, error))
            return FALSE;
        if (!is_removed && insert_article(&sql, article, version))
            g_ptr_array_add(added, articles[i]);
        else if (article->restricted && !sql.error &&
                 !mark_restricted(store, article, version, error))
            return FALSE;
    }
    *n_new = added->len;
    return psk_sql_finish(&sql, error) &&
           count_articles(store, (PskArticle **)added->pdata, added->len, 1, error);
}

gboolean psk_store_add_articles(PskStore *store, PskArticle *const *articles, guint n_articles,
                                guint64 *n_new, GError **error)
{
    guint n_added = 0;
    if (!psk_store_begin_write(store, error) ||
        !psk_store_end_write(store, add_articles(store, articles, n_articles, &n_added, error),
                             error))
        return FALSE;
    *n_new += n_added;
    return TRUE;
}

static gboolean delete_version(PskStore *store, const PskArticle *article, gboolean *was_there,
                               GError **error)
{
    guint64 version = hash_version(article);
    g_auto(PskSql) sql = psk_sql_start(
        store, "DELETE FROM main.articles WHERE day = ? AND id_hash = ? AND version_hash = ?");
    bind_key(&sql, article, version);
    gboolean ok = psk_sql_run(&sql, error);
    *was_there = psk_sql_count_changes(&sql) > 0;
    return ok && count_articles(store, (PskArticle **)&article, *was_there, -1, error);
}

static gboolean replace_article(PskStore *store, const PskArticle *old, PskArticle *new,
                                GError **error)
{
    gboolean was_there = TRUE;
    PskDate day = psk_date_from_time(old->published);
    /* A later removal looks for the article's parse under its new day alone. */
    if (!psk_lock_is_being_mined(store->lock) &&
        (!delete_version(store, old, &was_there, error) ||
         (day != psk_date_from_time(new->published) && !psk_store_delete_day(store, day, error))))
        return FALSE;
    return !was_there || add_articles(store, &new, 1, &(guint){0}, error);
}

gboolean psk_store_replace_article(PskStore *store, const PskArticle *old, const PskArticle *new,
                                   GError **error)
{
    return psk_store_begin_write(store, error) &&
           psk_store_end_write(store, replace_article(store, old, (PskArticle *)new, error), error);
}

gboolean psk_store_delete_article(PskStore *store, const PskArticle *article, GError **error)
{
    gboolean was_there;
    /* A row that was edited from outside no longer has its hash. */
    return delete_version(store, article, &was_there, error) &&
           (was_there || psk_store_fail(store, SQLITE_CORRUPT, error));
}

gboolean psk_store_has_article(PskStore *store, const PskArticle *article, gboolean *has,
                               GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(
        store, article->dated_on_arrival
                   ? "SELECT 1 FROM articles WHERE id_hash = ? AND outlet = ? "
                     "AND day IN (SELECT day FROM article_days)"
                   : "SELECT 1 FROM articles WHERE id_hash = ? AND outlet = ? AND day = ?");
    psk_sql_bind_int(&sql, (gint64)psk_hash_string(article->id));
    psk_sql_bind_text(&sql, article->outlet);
    if (!article->dated_on_arrival)
        psk_sql_bind_int(&sql, psk_date_from_time(article->published));
    *has = psk_sql_step(&sql);
    return psk_sql_finish(&sql, error) && (*has || check_removed(store, article, has, error));
}

GArray *psk_store_list_article_days(PskStore *store, GError **error)
{
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(PskArticleDay));
    g_auto(PskSql) sql =
        psk_sql_start(store, "SELECT day, articles, stamp FROM article_days ORDER BY day");
    while (psk_sql_step(&sql)) {
        PskArticleDay day = {psk_sql_get_int(&sql, 0), psk_sql_get_int(&sql, 1),
                             psk_sql_get_int(&sql, 2)};
        g_array_append_val(days, day);
    }
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&days) : NULL;
}

guint64 psk_article_days_get_stamp(const GArray *days)
{
    guint64 stamp = 0;
    for (guint i = 0; i < days->len; i++)
        stamp = psk_hash_join(stamp, g_array_index(days, PskArticleDay, i).stamp);
    return stamp;
}

static int compare_articles(gconstpointer a, gconstpointer b)
{
    const PskArticle *first = *(PskArticle *const *)a;
    const PskArticle *second = *(PskArticle *const *)b;
    if (first->published != second->published)
        return first->published < second->published ? -1 : 1;
    char *const *firsts[N_TEXT_FIELDS] = TEXT_FIELDS(first);
    char *const *seconds[N_TEXT_FIELDS] = TEXT_FIELDS(second);
    for (int i = 0; i < N_TEXT_FIELDS; i++) {
        int order = strcmp(*firsts[i], *seconds[i]);
        if (order != 0)
            return order;
    }
    return first->dated_on_arrival - second->dated_on_arrival;
}

static PskSql select_articles(PskStore *store, gboolean has_format_1, const char *condition)
{
    /* Going by serial number reads each page once. */
    return psk_sql_start_printf(
        store,
        "SELECT " TEXT_COLUMNS ", published, dated_on_arrival, %s "
        "FROM articles WHERE serial IN (SELECT serial FROM articles WHERE %s)",
        has_format_1 ? "FALSE" : "restricted", condition);
}

static PskArticle *read_article(const PskSql *sql)
{
    PskArticle *article = g_new0(PskArticle, 1);
    char **fields[N_TEXT_FIELDS] = TEXT_FIELDS(article);
    for (int i = 0; i < N_TEXT_FIELDS; i++)
        *fields[i] = g_strdup(psk_sql_get_text(sql, i));
    article->published = psk_sql_get_int(sql, N_TEXT_FIELDS);
    article->dated_on_arrival = psk_sql_get_int(sql, N_TEXT_FIELDS + 1) != 0;
    article->restricted = psk_sql_get_int(sql, N_TEXT_FIELDS + 2) != 0;
    return article;
}

/* For so few rows, the temporary table of select_articles() would cost more than the reading. */
static PskSql select_versions(PskStore *store, gboolean has_format_1)
{
    return psk_sql_start(
        store, has_format_1 ? "SELECT " TEXT_COLUMNS ", published, dated_on_arrival, FALSE "
                              "FROM articles WHERE day = ? AND id_hash = ?"
                            : "SELECT " TEXT_COLUMNS ", published, dated_on_arrival, restricted "
                              "FROM articles WHERE day = ? AND id_hash = ?");
}

GPtrArray *psk_store_load_versions(PskStore *store, PskDate date, const char *id, GError **error)
{
    gboolean is_old = psk_store_has_format_1(store);
    g_auto(PskSql) sql =
        id ? select_versions(store, is_old) : select_articles(store, is_old, "day = ?");
    psk_sql_bind_int(&sql, date);
    if (id)
        psk_sql_bind_int(&sql, (gint64)psk_hash_string(id));
    g_autoptr(PskMap) sites =
        is_old && !sql.error ? psk_format_1_list_private_sites(store, &sql.error) : NULL;
    g_autoptr(GPtrArray) articles =
        g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free);
    while (psk_sql_step(&sql)) {
        g_ptr_array_add(articles, read_article(&sql));
        if (sites)
            psk_format_1_mend_article(articles->pdata[articles->len - 1], sites);
    }
    g_ptr_array_sort(articles, compare_articles);
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&articles) : NULL;
}

GPtrArray *psk_store_load_articles(PskStore *store, PskDate date, GError **error)
{
    return psk_store_load_versions(store, date, NULL, error);
}

GPtrArray *psk_store_load_undated(PskStore *store, GError **error)
{
    g_auto(PskSql) sql = select_articles(store, psk_store_has_format_1(store), "dated_on_arrival");
    g_autoptr(GPtrArray) articles =
        g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free);
    while (psk_sql_step(&sql))
        g_ptr_array_add(articles, read_article(&sql));
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&articles) : NULL;
}

PskMap *psk_store_list_restricted(PskStore *store, GError **error)
{
    gboolean is_old = psk_store_has_format_1(store);
    g_auto(PskSql) sql = select_articles(store, is_old, is_old ? "TRUE" : "restricted");
    g_autoptr(PskMap) sites =
        is_old && !sql.error ? psk_format_1_list_private_sites(store, &sql.error) : NULL;
    g_autoptr(PskMap) ids = psk_map_new(0);
    while (psk_sql_step(&sql)) {
        g_autoptr(PskArticle) article = read_article(&sql);
        if (sites)
            psk_format_1_mend_article(article, sites);
        /* Mending may change the id, while the results keep the stored one. */
        if (article->restricted) {
            psk_map_add(ids, psk_hash_string(article->id));
            g_autofree char *in_results =
                psk_url_dup_without_secrets(psk_sql_get_text(&sql, 0), NULL);
            psk_map_add(ids, psk_hash_string(in_results));
        }
    }
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&ids) : NULL;
}

gboolean psk_store_for_each_outlet(PskStore *store, PskOutletFunc visit, gpointer user_data,
                                   GError **error)
{
    g_auto(PskSql) sql =
        psk_sql_start(store, "SELECT name, articles FROM outlets ORDER BY articles DESC, name");
    while (psk_sql_step(&sql))
        visit(psk_sql_get_text(&sql, 0), psk_sql_get_int(&sql, 1), user_data);
    return psk_sql_finish(&sql, error);
}

static void note_outlet_key(const char *name, guint64 n_articles, gpointer keys)
{
    psk_map_add(keys, psk_outlet_key(name));
}

gboolean psk_store_find_outlet(PskStore *store, const char *name, guint64 *key, GError **error)
{
    g_autoptr(PskMap) keys = psk_map_new(0);
    if (!psk_store_for_each_outlet(store, note_outlet_key, keys, error))
        return FALSE;
    *key = psk_outlet_key(name);
    if (psk_map_find(keys, *key))
        return TRUE;
    /* Import gives the large outlets one name, whatever the source calls them. */
    g_autoptr(PskOutlets) outlets = psk_outlets_load(error);
    if (!outlets)
        return FALSE;
    g_autofree char *stored_name = psk_outlets_dup_name(outlets, name, "", "");
    *key = psk_outlet_key(stored_name);
    return (*stored_name && psk_map_find(keys, *key)) ||
           psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: no article is from the outlet \"%s\"",
                    store->path, name);
}
