#include "pipeline/intake/inbox.h"

enum { BATCH_ARTICLES = 8000, BATCH_BYTES = 32 * 1024 * 1024 };

PskInbox psk_inbox_new(PskStore *store)
{
    return (PskInbox){store, g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free)};
}

void psk_inbox_clear(PskInbox *inbox)
{
    g_clear_pointer(&inbox->articles, g_ptr_array_unref);
}

gboolean psk_inbox_flush(PskInbox *inbox, GError **error)
{
    guint n = inbox->articles->len;
    guint64 n_new = 0;
    gboolean stored =
        n == 0 || psk_store_add_articles(inbox->store, (PskArticle **)inbox->articles->pdata, n,
                                         &n_new, error);
    inbox->n_stored += stored ? n : 0;
    inbox->n_new += stored ? n_new : 0;
    inbox->bytes = 0;
    g_ptr_array_set_size(inbox->articles, 0);
    return stored;
}

gboolean psk_inbox_take(PskArticle *article, gpointer data, GError **error)
{
    PskInbox *inbox = data;
    g_ptr_array_add(inbox->articles, article);
    inbox->bytes += strlen(article->title) + strlen(article->text) + strlen(article->conllu);
    return (inbox->articles->len < BATCH_ARTICLES && inbox->bytes < BATCH_BYTES) ||
           psk_inbox_flush(inbox, error);
}
