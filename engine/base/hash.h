/* A 64-bit hash that is the same on every machine. Published ids rest on it: never change it. */
#pragma once

#include <glib.h>

/* SplitMix64's finalizer. */
static inline guint64 psk_hash_mix(guint64 value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

/* FNV-1a, mixed. */
static inline guint64 psk_hash_bytes(const void *bytes, gsize length)
{
    guint64 hash = 0xcbf29ce484222325U;
    for (gsize i = 0; i < length; i++)
        hash = (hash ^ ((const guint8 *)bytes)[i]) * 0x100000001b3U;
    return psk_hash_mix(hash);
}

static inline guint64 psk_hash_string(const char *text)
{
    return psk_hash_bytes(text, strlen(text));
}

/* The order matters. */
static inline guint64 psk_hash_join(guint64 first, guint64 second)
{
    return psk_hash_mix(first * 0x9e3779b97f4a7c15U + second + 1);
}
