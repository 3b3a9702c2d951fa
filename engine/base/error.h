/* The engine's errors. A message names the file, the line and what to do, where it can. */
#pragma once

#include <gio/gio.h>

#define PSK_ERROR (psk_error_quark())
GQuark psk_error_quark(void);

typedef enum {
    PSK_ERROR_FAILED,
    PSK_ERROR_INPUT,     /* a file or a value is not what it must be */
    PSK_ERROR_NOT_FOUND, /* no such event, phrase or result */
    PSK_ERROR_BUSY,      /* another job holds the project */
    PSK_ERROR_DAMAGED,
    PSK_ERROR_TOO_NEW, /* written by a later version */
} PskError;

/* Sets `error` and returns FALSE. */
gboolean psk_fail(GError **error, PskError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
