/* Small records that compress well only together are stored in blocks, for the files of this
 * folder. A block is its records in a row, each after its key and its size. */
#pragma once

#include <glib.h>

/* One that is being filled. */
typedef struct {
    GString *bytes;
    guint64 key; /* its first record's */
} PskBlock;

/* It is large enough, and still quick to read for one record. */
static inline gboolean psk_block_is_full(const PskBlock *block)
{
    return block->bytes->len >= 48 << 10;
}

void psk_block_add(PskBlock *block, guint64 key, const void *record, gsize size);

/* Finds a record in a compressed block. Fails with PSK_ERROR_DAMAGED, naming `what`. */
GBytes *psk_block_find(const void *frame, gsize size, guint64 key, const char *what,
                       GError **error);

/* Lends each record of a compressed block in turn. Returning FALSE, with the error set, ends the
 * walk as a failure. */
typedef gboolean (*PskBlockFunc)(guint64 key, const void *record, gsize size, gpointer user_data,
                                 GError **error);
gboolean psk_block_for_each(const void *frame, gsize size, const char *what, PskBlockFunc visit,
                            gpointer user_data, GError **error);
