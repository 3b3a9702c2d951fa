/* For code that builds much text from small pieces. */
#pragma once

#include <glib.h>

/* GLib 2.74 appends by way of a general insertion, which takes longer than a few bytes' copy. */
static inline void psk_append_bytes(GString *out, const char *bytes, gsize length)
{
    if (out->len + length >= out->allocated_len) {
        g_string_append_len(out, bytes, (gssize)length);
        return;
    }
    memcpy(out->str + out->len, bytes, length);
    out->len += length;
    out->str[out->len] = '\0';
}
