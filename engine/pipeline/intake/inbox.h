/* Articles on their way into the store, which takes them a few thousand to a transaction. */
#pragma once

#include "store/articles.h"

typedef struct {
    PskStore *store;
    GPtrArray *articles;
    gsize bytes;
    guint64 n_stored; /* committed, whether new or there already */
    guint64 n_new;
} PskInbox;

PskInbox psk_inbox_new(PskStore *store);
void psk_inbox_clear(PskInbox *inbox);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskInbox, psk_inbox_clear)

/* A PskArticleFunc, whose data is the inbox. */
gboolean psk_inbox_take(PskArticle *article, gpointer data, GError **error);

/* Empties the inbox, whether or not the store takes it. */
gboolean psk_inbox_flush(PskInbox *inbox, GError **error);
