/* The user's labels. They are kept without feature values, which are derived. */
#pragma once

#include "model/label/label.h"
#include "store/store.h"

/* Replaces a label with the same key: see psk_label_dup_key(). */
gboolean psk_store_put_label(PskStore *store, const PskLabel *label, GError **error);
gboolean psk_store_remove_label(PskStore *store, const PskLabel *label, GError **error);

/* Appends them all, in the order in which they were last put. */
gboolean psk_store_list_labels(PskStore *store, PskLabels *labels, GError **error);

/* `ids` maps the ids of articles to their new ids, or to NULL for removed ones. A phrase that loses
 * its last anchor is dropped from its label, and so is a label left with one phrase; `n_dropped`
 * counts those labels. Call it within a write transaction. */
gboolean psk_store_replace_anchors(PskStore *store, GHashTable *ids, guint *n_dropped,
                                   GError **error);
