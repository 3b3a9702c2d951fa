#include "pipeline/intake/batch.h"

enum { BATCH_ARTICLES = 8000, BATCH_BYTES = 32 * 1024 * 1024 };

PskArticleBatch psk_article_batch_new(PskStore *store)
{
    return (PskArticleBatch){store,
                             g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free)};
}

void psk_article_batch_clear(PskArticleBatch *batch)
{
    g_clear_pointer(&batch->articles, g_ptr_array_unref);
}

gboolean psk_article_batch_flush(PskArticleBatch *batch, GError **error)
{
    guint n = batch->articles->len;
    guint64 n_new = 0;
    gboolean stored =
        n == 0 || psk_store_add_articles(batch->store, (PskArticle **)batch->articles->pdata, n,
                                         &n_new, error);
    batch->n_stored += stored ? n : 0;
    batch->n_new += stored ? n_new : 0;
    batch->bytes = 0;
    g_ptr_array_set_size(batch->articles, 0);
    return stored;
}

gboolean psk_article_batch_add(PskArticle *article, gpointer data, GError **error)
{
    PskArticleBatch *batch = data;
    g_ptr_array_add(batch->articles, article);
    batch->bytes += strlen(article->title) + strlen(article->text) + strlen(article->conllu);
    return (batch->articles->len < BATCH_ARTICLES && batch->bytes < BATCH_BYTES) ||
           psk_article_batch_flush(batch, error);
}
