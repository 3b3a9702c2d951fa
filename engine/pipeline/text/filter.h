/* Runs a function over the lines of a file on all threads, a chunk at a time, and writes the
 * results in the input's order. No thread waits for another's chunk, and little is held at once. */
#pragma once

#include "base/task.h"

/* Takes the output, in order. Returns FALSE to end the run, which is no error. */
typedef gboolean (*PskWriteFunc)(const GString *text);

typedef struct {
    GString *text;      /* whole lines, each ending in LF, which `convert` replaces by its output */
    guint64 first_line; /* from 1 */
    gpointer *scratch;  /* the thread's own; it starts as NULL */
} PskChunk;

typedef struct {
    gboolean (*convert)(PskChunk *chunk, gpointer user_data, GError **error);
    GDestroyNotify free_scratch;
    gpointer user_data;
    PskWriteFunc write;
    /* Chunks then end only after an empty line. Otherwise a line that is not UTF-8, or holds a
     * carriage return, is emptied with a notice, which may come from any thread. */
    gboolean is_conllu;
} PskFilter;

/* "-" is standard input; what has come there is answered whenever the writer pauses. A failure
 * ends the output before its chunk. */
gboolean psk_filter_run(const PskFilter *filter, const char *path, const PskTask *task,
                        GError **error);
