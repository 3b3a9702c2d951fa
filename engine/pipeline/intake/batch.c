#include "pipeline/intake/batch.h"

enum { BATCH_ARTICLES = 8000, BATCH_BYTES = 32 * 1024 * 1024 };

static GPtrArray *new_articles(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free);
}

PskArticleBatch psk_article_batch_new(PskStore *store)
{
    return (PskArticleBatch){store, new_articles()};
}

/* The articles are freed by the thread that made them, which is quicker. */
PskStore *psk_article_batch_get_store(PskArticleBatch *batch)
{
    if (batch->writer)
        g_thread_join(g_steal_pointer(&batch->writer));
    g_clear_pointer(&batch->writing, g_ptr_array_unref);
    return batch->store;
}

void psk_article_batch_clear(PskArticleBatch *batch)
{
    psk_article_batch_get_store(batch);
    g_clear_pointer(&batch->articles, g_ptr_array_unref);
    g_clear_error(&batch->failure);
}

static gpointer write_articles(gpointer data)
{
    PskArticleBatch *batch = data;
    guint n = batch->writing->len;
    if (psk_store_add_articles(batch->store, (PskArticle **)batch->writing->pdata, n, &batch->n_new,
                               &batch->failure))
        batch->n_stored += n;
    return NULL;
}

static gboolean pass_on_failure(PskArticleBatch *batch, GError **error)
{
    psk_article_batch_get_store(batch);
    if (!batch->failure)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&batch->failure));
    return FALSE;
}

static gboolean empty(PskArticleBatch *batch, gboolean meanwhile, GError **error)
{
    g_autoptr(GPtrArray) full = batch->articles;
    batch->articles = new_articles();
    batch->bytes = 0;
    if (!pass_on_failure(batch, error))
        return FALSE;
    if (full->len == 0)
        return TRUE;
    batch->writing = g_steal_pointer(&full);
    batch->writer = meanwhile ? g_thread_try_new("import", write_articles, batch, NULL) : NULL;
    if (batch->writer)
        return TRUE;
    write_articles(batch);
    return pass_on_failure(batch, error);
}

gboolean psk_article_batch_flush(PskArticleBatch *batch, GError **error)
{
    return empty(batch, FALSE, error);
}

gboolean psk_article_batch_add(PskArticle *article, gpointer data, GError **error)
{
    PskArticleBatch *batch = data;
    g_ptr_array_add(batch->articles, article);
    batch->bytes += strlen(article->title) + strlen(article->text) + strlen(article->conllu);
    return (batch->articles->len < BATCH_ARTICLES && batch->bytes < BATCH_BYTES) ||
           empty(batch, batch->writes_meanwhile, error);
}
