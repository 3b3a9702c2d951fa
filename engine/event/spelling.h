/* Spellings that are one edit apart: "Mohamed" and "Mohammed". */
#pragma once

#include <glib.h>

typedef struct PskSpellings PskSpellings;

PskSpellings *psk_spellings_new(void);
void psk_spellings_free(PskSpellings *spellings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSpellings, psk_spellings_free)

/* The `key` of the first text given that is at most one edit from this one, which may be its own.
 * Short texts and digits must be equal: "Iran" is not "Iraq". Keeps a pointer to the text. */
guint64 psk_spellings_settle(PskSpellings *spellings, const char *text, gsize length, guint64 key);
