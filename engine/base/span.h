#pragma once

#include "base/hash.h"

/* Bytes `start` up to, but not including, `end` of a text. */
typedef struct {
    guint32 start;
    guint32 end;
} PskSpan;

static inline guint32 psk_span_length(PskSpan span)
{
    return span.end - span.start;
}

static inline char *psk_span_dup(PskSpan span, const char *text)
{
    return g_strndup(text + span.start, psk_span_length(span));
}

/* A hash of the span's text that ignores the case of ASCII letters. */
static inline guint64 psk_span_hash_folded(PskSpan span, const char *text)
{
    guint64 hash = 0;
    for (guint32 at = span.start; at < span.end; at++)
        hash = hash * 131 + (guint8)(text[at] | 0x20);
    return psk_hash_mix(hash);
}
