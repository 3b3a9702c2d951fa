/* The large derived records are stored as Zstandard frames with a checksum. */
#pragma once

#include <glib.h>

/* Appends the frame. */
void psk_compress(GString *frame, const void *bytes, gsize size);

/* Fails with PSK_ERROR_DAMAGED, naming `what`. */
GBytes *psk_decompress(const void *frame, gsize size, const char *what, GError **error);
