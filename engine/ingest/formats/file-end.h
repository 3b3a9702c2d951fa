/* Joins a reader's outcome with the sink's on the same file. */
#pragma once

#include "ingest/records/sink.h"

/* Ends the sink's file. `error` holds the reader's failure unless `was_read`, and that failure is
 * the one reported unless the sink has stopped. */
gboolean psk_end_file(PskSink *sink, gboolean was_read, GError **error);
