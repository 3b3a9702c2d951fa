#include "pipeline/text/filter.h"

#include "ingest/source.h"

enum { CHUNK_BYTES = 1 << 14, CHUNKS_PER_THREAD = 8 };

typedef struct {
    PskChunk chunk;
    GError *error;
    gboolean is_converted;
} Slot;

typedef struct {
    const PskFilter *filter;
    const PskTask *task;
    GMutex input_lock;
    PskSource *source;
    gboolean is_drained;
    GMutex output_lock;
    GCond printed;
    GQueue slots; /* read and not yet printed, in order */
    guint most_slots;
    gboolean is_stopped; /* by an error, or by the writer */
    GError *error;
} Run;

static void free_slot(gpointer data)
{
    Slot *slot = data;
    g_string_free(slot->chunk.text, TRUE);
    g_clear_error(&slot->error);
    g_free(slot);
}

/* NULL once the output has failed. */
static Slot *add_slot(Run *run)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->output_lock);
    while (!run->is_stopped && run->slots.length >= run->most_slots)
        g_cond_wait(&run->printed, &run->output_lock);
    if (run->is_stopped)
        return NULL;
    Slot *slot = g_new0(Slot, 1);
    slot->chunk = (PskChunk){g_string_new(NULL), psk_source_get_line_number(run->source) + 1};
    g_queue_push_tail(&run->slots, slot);
    return slot;
}

static void add_line(const Run *run, GString *text, const char *line, gsize length)
{
    const char *fault = run->filter->is_conllu                     ? NULL
                        : !g_utf8_validate_len(line, length, NULL) ? "it is not UTF-8 text"
                        : memchr(line, '\r', length)
                            ? "it holds a carriage return: end lines with LF or CRLF"
                            : NULL;
    if (fault)
        psk_task_notice(run->task, "%s, line %" G_GUINT64_FORMAT ": skipped, as %s",
                        psk_source_get_name(run->source), psk_source_get_line_number(run->source),
                        fault);
    g_string_append_c(g_string_append_len(text, line, fault ? 0 : (gssize)length), '\n');
}

/* NULL at the end. */
static Slot *read_chunk(Run *run)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->input_lock);
    Slot *slot = run->is_drained ? NULL : add_slot(run);
    gsize length;
    for (const char *line;
         slot && (line = psk_source_read_line(run->source, &length, &slot->error));) {
        add_line(run, slot->chunk.text, line, length);
        if ((!run->filter->is_conllu || length == 0) &&
            (slot->chunk.text->len >= CHUNK_BYTES || psk_source_would_wait(run->source)))
            return slot;
    }
    run->is_drained = TRUE;
    return slot;
}

static void hand_in(Run *run, Slot *converted)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->output_lock);
    converted->is_converted = TRUE;
    for (Slot *slot;
         !run->is_stopped && (slot = g_queue_peek_head(&run->slots)) && slot->is_converted;) {
        run->error = g_steal_pointer(&slot->error);
        run->is_stopped = run->error || !run->filter->write(slot->chunk.text);
        free_slot(g_queue_pop_head(&run->slots));
    }
    g_cond_broadcast(&run->printed);
}

static void work(guint item, guint worker, gpointer data)
{
    Run *run = data;
    gpointer scratch = NULL;
    for (Slot *slot; (slot = read_chunk(run)); hand_in(run, slot)) {
        slot->chunk.scratch = &scratch;
        if (!slot->error &&
            !run->filter->convert(&slot->chunk, run->filter->user_data, &slot->error))
            g_prefix_error(&slot->error, "%s: ", psk_source_get_name(run->source));
    }
    g_clear_pointer(&scratch, run->filter->free_scratch);
}

gboolean psk_filter_run(const PskFilter *filter, const char *path, const PskTask *task,
                        GError **error)
{
    g_autoptr(PskSource) source =
        g_str_equal(path, "-") ? psk_source_open_stream(error) : psk_source_open(path, error);
    if (!source)
        return FALSE;
    guint n_threads = psk_task_get_threads(task);
    Run run = {filter, task, .source = source, .most_slots = CHUNKS_PER_THREAD * n_threads};
    g_mutex_init(&run.input_lock);
    g_mutex_init(&run.output_lock);
    g_cond_init(&run.printed);
    gboolean finished = psk_task_for_each(task, n_threads, work, &run, error);
    g_queue_clear_full(&run.slots, free_slot);
    g_cond_clear(&run.printed);
    g_mutex_clear(&run.output_lock);
    g_mutex_clear(&run.input_lock);
    return psk_task_settle(finished, run.error, error);
}
