/* Reads any input into a sink: walks folders and archives, and reads each file (recognition.h).
 *
 * One bad file never stops the rest. The first failure is the call's error, and later ones are
 * notices. What is not news at all, such as a README, is a failure where the user named it, and
 * only a notice inside a folder or an archive. Projects and releases are never read (own-files.h).
 */
#pragma once

#include "ingest/records/sink.h"
#include "ingest/source.h"

/* What a server gave for a feed: XML or JSON, but not the web page that stands in for a dead one.
 */
gboolean psk_input_read_feed(PskSource *source, PskSink *sink, GError **error);

/* Fails, before anything is read, if a path does not exist. */
gboolean psk_input_check_paths(const char *const *paths, GError **error);

/* Files, folders, archives and "-". Reports progress to the sink's task. */
gboolean psk_input_read_paths(const char *const *paths, PskSink *sink, guint *n_files,
                              GError **error);

/* The same for one source, which may be an archive. Tests and the fuzzer read from memory by it. */
gboolean psk_input_read_source(PskSource *source, PskSink *sink, GError **error);
