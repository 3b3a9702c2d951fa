/* The large derived records are stored as Zstandard frames with a checksum. */
#pragma once

#include <glib.h>

/* Zstandard's levels. */
typedef enum { PSK_COMPRESS_QUICKLY = 1, PSK_COMPRESS_WELL = 3 } PskCompression;

/* Appends the frame. */
void psk_compress(GString *frame, const void *bytes, gsize size, PskCompression level);

/* Fails with PSK_ERROR_DAMAGED, naming `what`. */
GBytes *psk_decompress(const void *frame, gsize size, const char *what, GError **error);
