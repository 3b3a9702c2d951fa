/* GDELT's Global Knowledge Graph 2.1, whose records have had their page's title since September
 * 2019. GDELT's other tables have no words of the news, and are refused by name. */
#pragma once

#include "ingest/records/sink.h"

/* Whether a file starts as any table of GDELT does. */
gboolean psk_text_is_gdelt(const char *head);

/* A PskFormatFunc. Reads the raw files, and BigQuery's CSV with its header. */
gboolean psk_read_gdelt(PskSource *source, PskSink *sink, GError **error);
