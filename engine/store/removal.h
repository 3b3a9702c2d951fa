/* Taking articles out of a project, with everything that was derived from them. */
#pragma once

#include "base/date.h"
#include "base/task.h"
#include "store/store.h"

/* The articles that meet every condition. */
typedef struct {
    const char *const *ids; /* one of these; NULL for any */
    guint64 outlet;         /* psk_outlet_key(), or 0 for any */
    PskDate from, to;
} PskSelection;

/* Deletes them, their days' parses, every result and their traces in labels, and remembers hashes
 * of them so that collecting skips them. Then rewrites the file, so that no free page and no log
 * holds their text. Fails with PSK_ERROR_NOT_FOUND, removing nothing, if no article is selected or
 * an id selects none. */
gboolean psk_store_remove_articles(PskStore *store, const PskSelection *selection,
                                   const PskTask *task, guint64 *n_articles, guint *n_labels,
                                   GError **error);

/* Notes, within the transaction that deletes them, that rows must not linger in the file. */
gboolean psk_store_request_rewrite(PskStore *store, GError **error);

/* Rewrites the file if that has been requested and not yet done. */
gboolean psk_store_finish_removal(PskStore *store, const PskTask *task, GError **error);

/* How often articles have been removed. */
gboolean psk_store_count_removals(PskStore *store, guint *count, GError **error);
