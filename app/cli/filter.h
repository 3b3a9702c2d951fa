/* What `parse` and `extract` share: threads take the input a chunk at a time, and the results are
 * printed in the input's order. No thread waits for another's chunk, and little is held at once. */
#pragma once

#include "base/task.h"
#include "ingest/source.h"

/* Whole lines, each ending in LF. */
typedef struct {
    GString *text;      /* the input, which converting replaces with the output */
    guint64 first_line; /* from 1 */
} CliChunk;

typedef struct {
    /* Appends a line without its ending, and tells whether a chunk may end after it. */
    gboolean (*add_line)(GString *text, const char *line, gsize length, const PskSource *source,
                         gpointer user_data);
    /* `worker` is below the task's number of threads. */
    gboolean (*convert)(CliChunk *chunk, guint worker, gpointer user_data, GError **error);
    gpointer user_data;
} CliFilter;

/* "-" is standard input; what is typed there is answered line by line. A failure ends the output
 * before its chunk. */
gboolean cli_filter_run(const CliFilter *filter, const char *path, const PskTask *task,
                        GError **error);
