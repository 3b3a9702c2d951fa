#include "base/error.h"

GQuark psk_error_quark(void)
{
    return g_quark_from_static_string("psk-error-quark");
}

gboolean psk_fail(GError **error, PskError code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(PSK_ERROR, code, format, values));
    va_end(values);
    return FALSE;
}
