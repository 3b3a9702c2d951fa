/* What is remembered of each feed from one poll to the next. */
#pragma once

#include "store/store.h"

/* Strings are never NULL. Times are Unix seconds, and 0 for never. */
typedef struct {
    char *url;      /* as the list gives it */
    char *location; /* where it has moved for good, or "" */
    char *etag;
    char *last_modified;
    gint64 not_before; /* as the server asked */
    gint64 last_success;
    guint failures; /* in a row */
} PskFeedState;

void psk_feed_state_clear(PskFeedState *state);

/* A feed that was never polled has an empty state. Clear `state` on failure too. */
gboolean psk_store_load_feed(PskStore *store, const char *url, PskFeedState *state, GError **error);
gboolean psk_store_save_feed(PskStore *store, const PskFeedState *state, GError **error);
