#include "release/output/checksum.h"

#include <nettle/base16.h>
#include <nettle/version.h>

PskChecksumText psk_checksum_finish(struct sha256_ctx *context)
{
    guint8 digest[SHA256_DIGEST_SIZE];
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(context, digest);
#else
    sha256_digest(context, sizeof digest, digest);
#endif
    PskChecksumText checksum = {""};
    base16_encode_update(checksum.text, sizeof digest, digest);
    return checksum;
}

PskChecksumText psk_checksum_compute(gconstpointer bytes, gsize size)
{
    struct sha256_ctx context;
    sha256_init(&context);
    sha256_update(&context, size, bytes);
    return psk_checksum_finish(&context);
}
