#include "store/compression.h"

#include "base/error.h"

#include <zstd.h>

static void free_compressor(gpointer context)
{
    ZSTD_freeCCtx(context);
}

static void free_decompressor(gpointer context)
{
    ZSTD_freeDCtx(context);
}

/* Making a context takes longer than a small record does, so each thread keeps its own. */
static GPrivate compressor = G_PRIVATE_INIT(free_compressor);
static GPrivate decompressor = G_PRIVATE_INIT(free_decompressor);

void psk_compress(GString *frame, const void *bytes, gsize size, PskCompression level)
{
    ZSTD_CCtx *context = g_private_get(&compressor);
    if (!context) {
        g_private_set(&compressor, context = ZSTD_createCCtx());
        ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    }
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, (int)level);
    gsize start = frame->len, room = ZSTD_compressBound(size);
    g_string_set_size(frame, start + room);
    gsize length = ZSTD_compress2(context, frame->str + start, room, bytes, size);
    /* With that much room it fails only for want of memory, which ends GLib's calls too. */
    if (ZSTD_isError(length))
        g_error("%s", ZSTD_getErrorName(length));
    g_string_truncate(frame, start + length);
}

GBytes *psk_decompress(const void *frame, gsize size, const char *what, GError **error)
{
    ZSTD_DCtx *context = g_private_get(&decompressor);
    if (!context)
        g_private_set(&decompressor, context = ZSTD_createDCtx());
    /* Its values for a bad header are above the limit too. */
    unsigned long long length = ZSTD_getFrameContentSize(frame, size);
    g_autofree char *bytes = length < G_MAXUINT32 ? g_try_malloc(length + 1) : NULL;
    if (bytes && ZSTD_decompressDCtx(context, bytes, length, frame, size) == length)
        return g_bytes_new_take(g_steal_pointer(&bytes), length);
    psk_fail(error, PSK_ERROR_DAMAGED, "the stored %s is damaged", what);
    return NULL;
}
