#include "store/articles.h"

#include "core/hash.h"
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

static gboolean insert_article(PskSql *sql, const PskArticle *article, guint64 version)
{
    psk_sql_bind_int(sql, psk_date_from_time(article->published));
    psk_sql_bind_int(sql, (gint64)psk_hash_string(article->id));
    psk_sql_bind_int(sql, (gint64)version);
    psk_sql_bind_int(sql, article->published);
    psk_sql_bind_int(sql, article->dated_on_arrival != FALSE);
    char *const *fields[N_TEXT_FIELDS] = TEXT_FIELDS(article);
    for (int i = 0; i < N_TEXT_FIELDS; i++)
        psk_sql_bind_text(sql, *fields[i]);
    psk_sql_step(sql);
    return psk_sql_count_changes(sql) > 0;
}

/* A day's stamp is the exclusive or of its articles' hashes, which SQL spells (a | b) & ~(a & b).
 * No two of them are the same, so none cancels another. */
static gboolean add_to_day(PskStore *store, const PskArticleDay *added, GError **error)
{
    if (added->n_articles == 0)
        return TRUE;
    g_auto(PskSql) sql =
        psk_sql_start(store, "INSERT INTO article_days VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE "
                             "SET articles = articles + ?2, stamp = (stamp | ?3) & ~(stamp & ?3)");
    psk_sql_bind_int(&sql, added->date);
    psk_sql_bind_int(&sql, added->n_articles);
    psk_sql_bind_int(&sql, (gint64)added->stamp);
    return psk_sql_run(&sql, error);
}

static gboolean add_to_outlets(PskStore *store, GHashTable *counts, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(store, "INSERT INTO outlets VALUES (?1, ?2) "
                                              "ON CONFLICT DO UPDATE SET articles = articles + ?2");
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, counts);
    for (gpointer name, count; g_hash_table_iter_next(&entries, &name, &count);) {
        psk_sql_bind_text(&sql, name);
        psk_sql_bind_int(&sql, GPOINTER_TO_UINT(count));
        psk_sql_step(&sql);
    }
    return psk_sql_finish(&sql, error);
}

static gboolean add_articles(PskStore *store, PskArticle *const *articles, guint n_articles,
                             guint *n_new, GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(
        store, "INSERT OR IGNORE INTO articles (day, id_hash, version_hash, published, "
               "dated_on_arrival, " TEXT_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    g_autoptr(GHashTable) outlets = g_hash_table_new(g_str_hash, g_str_equal);
    PskArticleDay run = {0};
    for (guint i = 0; i < n_articles; i++) {
        const PskArticle *article = articles[i];
        guint64 version = hash_version(article);
        if (!insert_article(&sql, article, version))
            continue;
        PskDate date = psk_date_from_time(article->published);
        if (date != run.date) {
            if (!add_to_day(store, &run, error))
                return FALSE;
            run = (PskArticleDay){date};
        }
        run.n_articles++;
        run.stamp ^= psk_hash_join(version, article->published);
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(outlets, article->outlet));
        g_hash_table_insert(outlets, article->outlet, GUINT_TO_POINTER(count + 1));
        ++*n_new;
    }
    return psk_sql_finish(&sql, error) && add_to_day(store, &run, error) &&
           add_to_outlets(store, outlets, error);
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

gboolean psk_store_has_article(PskStore *store, const PskArticle *article, gboolean *has,
                               GError **error)
{
    g_auto(PskSql) sql = psk_sql_start(
        store, article->dated_on_arrival
                   ? "SELECT 1 FROM articles WHERE id_hash = ? AND outlet = ? AND dated_on_arrival"
                   : "SELECT 1 FROM articles WHERE id_hash = ? AND outlet = ? AND day = ?");
    psk_sql_bind_int(&sql, (gint64)psk_hash_string(article->id));
    psk_sql_bind_text(&sql, article->outlet);
    if (!article->dated_on_arrival)
        psk_sql_bind_int(&sql, psk_date_from_time(article->published));
    *has = psk_sql_step(&sql);
    return psk_sql_finish(&sql, error);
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

GPtrArray *psk_store_load_articles(PskStore *store, PskDate date, GError **error)
{
    g_autoptr(GPtrArray) articles =
        g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free);
    /* Going by serial number reads each page once. */
    g_auto(PskSql) sql =
        psk_sql_start(store, "SELECT " TEXT_COLUMNS ", published, dated_on_arrival FROM articles "
                             "WHERE serial IN (SELECT serial FROM articles WHERE day = ?)");
    psk_sql_bind_int(&sql, date);
    while (psk_sql_step(&sql)) {
        PskArticle *article = g_new0(PskArticle, 1);
        char **fields[N_TEXT_FIELDS] = TEXT_FIELDS(article);
        for (int i = 0; i < N_TEXT_FIELDS; i++)
            *fields[i] = g_strdup(psk_sql_get_text(&sql, i));
        article->published = psk_sql_get_int(&sql, N_TEXT_FIELDS);
        article->dated_on_arrival = psk_sql_get_int(&sql, N_TEXT_FIELDS + 1) != 0;
        g_ptr_array_add(articles, article);
    }
    g_ptr_array_sort(articles, compare_articles);
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&articles) : NULL;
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
