/* SHA-256 from Nettle, which uses the processor's instructions for it. GLib's takes several times
 * as long, and a release is hundreds of megabytes. */
#pragma once

#include <glib.h>
#include <nettle/sha2.h>

typedef struct {
    char text[2 * SHA256_DIGEST_SIZE + 1];
} PskChecksumText;

/* Of what sha256_update() has been given. */
PskChecksumText psk_checksum_finish(struct sha256_ctx *context);

PskChecksumText psk_checksum_compute(gconstpointer bytes, gsize size);
