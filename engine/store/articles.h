/* The articles. Every version is kept: a record is new if it differs in any field from all that are
 * there. One that was dated on arrival is not new for having arrived again. */
#pragma once

#include "base/map.h"
#include "core/article.h"
#include "store/job.h"

/* One transaction: give it a few thousand at a time. Adds the number of new ones to `n_new`.
 * An article that arrives as restricted once stays so. */
gboolean psk_store_add_articles(PskStore *store, PskArticle *const *articles, guint n_articles,
                                guint64 *n_new, GError **error);

/* Whether a version of the article is there: one with its id, and on its day if it is dated. */
gboolean psk_store_has_article(PskStore *store, const PskArticle *article, gboolean *has,
                               GError **error);

/* Puts `new` in the place of the version `old`, if that is still there. While a mine is reading
 * the articles, `old` stays too, as an earlier version. */
gboolean psk_store_replace_article(PskStore *store, const PskArticle *old, const PskArticle *new,
                                   GError **error);

/* Deletes that one version, within a write transaction. */
gboolean psk_store_delete_article(PskStore *store, const PskArticle *article, GError **error);

/* From now on, during a PSK_JOB_COLLECT, the article counts as there and no version of it is added.
 * Only hashes are kept. Call it within a write transaction. */
gboolean psk_store_note_removed(PskStore *store, const PskArticle *article, GError **error);
gboolean psk_store_was_removed(PskStore *store, const PskArticle *article, gboolean *is_removed,
                               GError **error);

typedef struct {
    PskDate date;
    guint n_articles;
    guint64 stamp; /* of the day's articles, whatever their order of arrival */
} PskArticleDay;

/* An array of PskArticleDay, earliest first. It reads no article. */
GArray *psk_store_list_article_days(PskStore *store, GError **error);

/* One stamp for all the days of such a list. */
guint64 psk_article_days_get_stamp(const GArray *days);

/* An array that owns the day's PskArticles, in the order of time, id, text and the other fields. */
GPtrArray *psk_store_load_articles(PskStore *store, PskDate date, GError **error);

/* The same for the day's articles with that id. */
GPtrArray *psk_store_load_versions(PskStore *store, PskDate date, const char *id, GError **error);

/* The articles of all days that were dated on arrival, in no order. */
GPtrArray *psk_store_load_undated(PskStore *store, GError **error);

/* The set of psk_hash_string() of the ids of all restricted articles. */
PskMap *psk_store_list_restricted(PskStore *store, GError **error);

typedef void (*PskOutletFunc)(const char *name, guint64 n_articles, gpointer user_data);

/* Each spelling of an outlet's name, with most articles first and then by name. */
gboolean psk_store_for_each_outlet(PskStore *store, PskOutletFunc visit, gpointer user_data,
                                   GError **error);

/* The psk_outlet_key() of the outlet that the user calls `name`, in any of its spellings. Fails
 * with PSK_ERROR_NOT_FOUND if no article is from it. */
gboolean psk_store_find_outlet(PskStore *store, const char *name, guint64 *key, GError **error);
