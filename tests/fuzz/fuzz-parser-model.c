/* The parser's model file. No mutation would find its megabytes of weights or its checksum, so the
 * input is tried as it is, and then as the parts that have structure, set into a sound file. */
#include "base/hash.h"
#include "fuzz.h"
#include "text/model.h"

/* The magic, version, counts and tag sets come first; the words and lemmas come last. */
enum { HEAD_BYTES = 20 + PSK_N_UPOS * sizeof(guint64) };
enum {
    WEIGHT_BYTES =
        PSK_N_NETWORK_WEIGHTS * sizeof(gint16) + (gsize)PSK_N_EMBEDDINGS * PSK_EMBEDDING_SIZE
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(PskParserModel) bare = psk_parser_model_decode(data, size, NULL);
    if (size < HEAD_BYTES)
        return 0;
    gsize length = size + WEIGHT_BYTES;
    g_autofree guint8 *file = g_malloc0(length + sizeof(guint64));
    memcpy(file, data, HEAD_BYTES);
    memcpy(file + HEAD_BYTES + WEIGHT_BYTES, data + HEAD_BYTES, size - HEAD_BYTES);
    guint64 checksum = GUINT64_TO_LE(psk_hash_bytes(file, length));
    memcpy(file + length, &checksum, sizeof checksum);
    g_autoptr(PskParserModel) model = psk_parser_model_decode(file, length + sizeof checksum, NULL);
    g_assert_true(!model || g_utf8_validate(model->lemmas, -1, NULL));
    return 0;
}
