/* Buffers articles, so that the store gets a few thousand in each transaction. */
#pragma once

#include "store/articles.h"

typedef struct {
    PskStore *store;
    GPtrArray *articles;
    gsize bytes;
    guint64 n_stored; /* committed, whether new or there already */
    guint64 n_new;
    /* If set, a full batch is stored by a thread while the next one fills. Until the next flush,
     * the store is then used only through psk_article_batch_get_store(). */
    gboolean writes_meanwhile;
    GThread *writer;
    GPtrArray *writing;
    GError *failure; /* of the writer, for the next call that can fail */
} PskArticleBatch;

PskArticleBatch psk_article_batch_new(PskStore *store);
void psk_article_batch_clear(PskArticleBatch *batch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskArticleBatch, psk_article_batch_clear)

/* Waits for the writer, if there is one. */
PskStore *psk_article_batch_get_store(PskArticleBatch *batch);

/* A PskArticleFunc, whose data is the batch. */
gboolean psk_article_batch_add(PskArticle *article, gpointer data, GError **error);

/* Empties the batch, whether or not the store takes it. */
gboolean psk_article_batch_flush(PskArticleBatch *batch, GError **error);
