#include "pipeline/intake/duplicates.h"

#include "base/hash.h"
#include "ingest/records/conversion.h"

#include <float.h>

struct PskDuplicates {
    PskArticleBatch *batch;
    gboolean ignores_text;
    PskMap *ids;      /* the hash of each item's first id, by its key */
    PskMap *unloaded; /* for each stored day, whether its articles are still to be added */
    gboolean has_undated;
};

PskDuplicates *psk_duplicates_new(PskArticleBatch *batch, gboolean ignores_text)
{
    PskDuplicates *duplicates = g_new(PskDuplicates, 1);
    *duplicates = (PskDuplicates){batch, ignores_text, psk_map_new(sizeof(guint64))};
    return duplicates;
}

void psk_duplicates_free(PskDuplicates *duplicates)
{
    psk_map_free(duplicates->ids);
    g_clear_pointer(&duplicates->unloaded, psk_map_free);
    g_free(duplicates);
}

static guint64 make_key(const PskDuplicates *duplicates, const PskArticle *article)
{
    guint64 key = *article->url ? psk_hash_string(article->url)
                                : psk_hash_bytes(article->id, psk_id_get_length(article->id));
    const char *text = duplicates->ignores_text && *article->title ? "" : article->text;
    const char *const parts[] = {article->outlet, article->title, text, article->conllu};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        key = psk_hash_join(key, psk_hash_string(parts[i]));
    return psk_hash_join(key, article->dated_on_arrival ? 0 : article->published);
}

/* Returns whether the item was known under another id. */
static gboolean note(PskDuplicates *duplicates, const PskArticle *article)
{
    guint64 *first = psk_map_get(duplicates->ids, make_key(duplicates, article));
    guint64 id = psk_hash_string(article->id);
    if (*first == 0)
        *first = id;
    return *first != id;
}

/* Takes `articles`, which is NULL if they could not be loaded. */
static gboolean note_stored(PskDuplicates *duplicates, GPtrArray *articles)
{
    g_autoptr(GPtrArray) taken = articles;
    for (guint i = 0; taken && i < taken->len; i++)
        note(duplicates, taken->pdata[i]);
    return taken != NULL;
}

static gboolean list_days(PskDuplicates *duplicates, GError **error)
{
    g_autoptr(GArray) days =
        psk_store_list_article_days(psk_article_batch_get_store(duplicates->batch), error);
    if (!days)
        return FALSE;
    duplicates->unloaded = psk_map_new(sizeof(gboolean));
    for (guint i = 0; i < days->len; i++) {
        guint64 key = psk_hash_mix(g_array_index(days, PskArticleDay, i).date);
        *(gboolean *)psk_map_get(duplicates->unloaded, key) = TRUE;
    }
    return TRUE;
}

static gboolean load_stored(PskDuplicates *duplicates, const PskArticle *article, GError **error)
{
    if (article->dated_on_arrival) {
        if (!duplicates->has_undated)
            duplicates->has_undated = note_stored(
                duplicates,
                psk_store_load_undated(psk_article_batch_get_store(duplicates->batch), error));
        return duplicates->has_undated;
    }
    if (!duplicates->unloaded && !list_days(duplicates, error))
        return FALSE;
    PskDate day = psk_date_from_time(article->published);
    gboolean *is_unloaded = psk_map_find(duplicates->unloaded, psk_hash_mix(day));
    if (!is_unloaded || !*is_unloaded)
        return TRUE;
    *is_unloaded = FALSE;
    return note_stored(duplicates, psk_store_load_articles(
                                       psk_article_batch_get_store(duplicates->batch), day, error));
}

/* An id that psk_article_make_id() made cannot change by itself. A number may have been stored as
 * 101.0. */
static gboolean may_have_other_id(const PskArticle *article)
{
    const char *id = article->id;
    if (!*article->url)
        return strlen(id) <= DBL_DIG && id[strspn(id, "0123456789")] == '\0';
    return !(*id == 'a' && strlen(id) == 17 && strspn(id, "0123456789abcdef") == 17);
}

gboolean psk_duplicates_check(PskDuplicates *duplicates, const PskArticle *article,
                              gboolean *is_duplicate, GError **error)
{
    *is_duplicate = FALSE;
    if (!may_have_other_id(article))
        return TRUE;
    if (duplicates->batch && !load_stored(duplicates, article, error))
        return FALSE;
    *is_duplicate = note(duplicates, article);
    return TRUE;
}
