#include "store/blocks.h"

#include "base/error.h"
#include "base/pack.h"
#include "store/compression.h"

void psk_block_add(PskBlock *block, guint64 key, const void *record, gsize size)
{
    if (block->bytes->len == 0)
        block->key = key;
    psk_pack_number(block->bytes, key);
    psk_pack_number(block->bytes, size);
    g_string_append_len(block->bytes, record, (gssize)size);
}

/* The next record, or NULL where the block is damaged. */
static const char *read_record(PskUnpacker *unpacker, guint64 *key, gsize *length)
{
    *key = psk_unpack_number(unpacker, G_MAXUINT64);
    *length = psk_unpack_count(unpacker);
    if (unpacker->failed || *length > (gsize)(unpacker->end - unpacker->next))
        return NULL;
    unpacker->next += *length;
    return unpacker->next - *length;
}

GBytes *psk_block_find(const void *frame, gsize size, guint64 key, const char *what, GError **error)
{
    g_autoptr(GBytes) block = psk_decompress(frame, size, what, error);
    if (!block)
        return NULL;
    const char *start = g_bytes_get_data(block, NULL);
    PskUnpacker unpacker = psk_unpacker_start(start, g_bytes_get_size(block));
    while (unpacker.next < unpacker.end) {
        guint64 own;
        gsize length;
        const char *record = read_record(&unpacker, &own, &length);
        if (!record)
            break;
        if (own == key)
            return g_bytes_new_from_bytes(block, record - start, length);
    }
    psk_fail(error, PSK_ERROR_DAMAGED, "the stored %s is damaged", what);
    return NULL;
}

gboolean psk_block_for_each(const void *frame, gsize size, const char *what, PskBlockFunc visit,
                            gpointer user_data, GError **error)
{
    g_autoptr(GBytes) block = psk_decompress(frame, size, what, error);
    if (!block)
        return FALSE;
    PskUnpacker unpacker =
        psk_unpacker_start(g_bytes_get_data(block, NULL), g_bytes_get_size(block));
    while (unpacker.next < unpacker.end) {
        guint64 key;
        gsize length;
        const char *record = read_record(&unpacker, &key, &length);
        if (!record)
            return psk_fail(error, PSK_ERROR_DAMAGED, "the stored %s is damaged", what);
        if (!visit(key, record, length, user_data, error))
            return FALSE;
    }
    return TRUE;
}
