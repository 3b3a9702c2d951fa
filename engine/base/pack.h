/* Records as compact bytes, for derived data in the project file.
 *
 * Unpacking never reads out of bounds. Once the bytes run out or a value is out of range, `failed`
 * is set and every further value is zero or "", so a caller checks once, at the end. */
#pragma once

#include "base/span.h"

void psk_pack_number(GString *bytes, guint64 number);
void psk_pack_signed(GString *bytes, gint64 number);
void psk_pack_floats(GString *bytes, const float *values, gsize n);
void psk_pack_double(GString *bytes, double value);
void psk_pack_string(GString *bytes, const char *text);
void psk_pack_span(GString *bytes, PskSpan span);

typedef struct {
    const char *next;
    const char *end;
    gboolean failed;
} PskUnpacker;

PskUnpacker psk_unpacker_start(const void *bytes, gsize size);

guint64 psk_unpack_number(PskUnpacker *unpacker, guint64 most);
gint64 psk_unpack_signed(PskUnpacker *unpacker);
void psk_unpack_floats(PskUnpacker *unpacker, float *values, gsize n);
double psk_unpack_double(PskUnpacker *unpacker);

/* The number of records that follow, which the bytes left put a bound on. */
guint psk_unpack_count(PskUnpacker *unpacker);

/* Points into the bytes. */
const char *psk_unpack_string(PskUnpacker *unpacker);

/* A span within a text of `length` bytes. */
PskSpan psk_unpack_span(PskUnpacker *unpacker, gsize length);

/* Fails with PSK_ERROR_DAMAGED, naming `what`, unless all went well and nothing is left. */
gboolean psk_unpacker_finish(const PskUnpacker *unpacker, const char *what, GError **error);
