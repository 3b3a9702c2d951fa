#pragma once

#include <glib.h>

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
