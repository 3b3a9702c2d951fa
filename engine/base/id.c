#include "base/id.h"

#include "base/error.h"

PskIdText psk_id_format(PskIdKind kind, guint64 id)
{
    PskIdText result;
    g_snprintf(result.text, sizeof result.text, "%c%016" G_GINT64_MODIFIER "x", kind, id);
    return result;
}

gboolean psk_id_parse(PskIdKind kind, const char *text, guint64 *id, GError **error)
{
    if (strlen(text) == sizeof(PskIdText) - 1 && g_ascii_tolower(text[0]) == (char)kind &&
        g_ascii_string_to_unsigned(text + 1, 16, 0, G_MAXUINT64, id, NULL))
        return TRUE;
    return psk_fail(error, PSK_ERROR_INPUT,
                    "\"%s\" is not an id: expected \"%c\" and 16 hexadecimal digits", text, kind);
}
