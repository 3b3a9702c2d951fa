/* Ids as users see them: a letter for the kind, which keeps spreadsheets from reading a number, and
 * 16 hexadecimal digits. */
#pragma once

#include <glib.h>

typedef enum {
    PSK_ID_PAIR = 'p',
    PSK_ID_EVENT = 'e',
    PSK_ID_CLUSTER = 'c',
    PSK_ID_RULE = 'r',
    PSK_ID_STORY = 's',
} PskIdKind;

typedef struct {
    char text[18];
} PskIdText;

PskIdText psk_id_format(PskIdKind kind, guint64 id);
gboolean psk_id_parse(PskIdKind kind, const char *text, guint64 *id, GError **error);
