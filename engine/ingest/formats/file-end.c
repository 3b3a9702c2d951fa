#include "ingest/formats/file-end.h"

gboolean psk_end_file(PskSink *sink, gboolean was_read, GError **error)
{
    if (psk_sink_has_enough(sink)) {
        g_clear_error(error);
        was_read = TRUE;
    }
    g_autoptr(GError) failure = NULL;
    if (psk_sink_end_file(sink, &failure))
        return was_read;
    if (!was_read && !psk_sink_has_stopped(sink))
        return FALSE;
    g_clear_error(error);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}
