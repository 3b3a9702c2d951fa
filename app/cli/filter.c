#include "filter.h"

#include "cli.h"

#include <stdio.h>
#include <unistd.h>

enum { CHUNK_BYTES = 1 << 14, CHUNKS_PER_THREAD = 8 };

typedef struct {
    CliChunk chunk;
    GError *error;
    gboolean is_converted;
} Slot;

typedef struct {
    const CliFilter *filter;
    gsize least_bytes; /* of a chunk */
    GMutex input_lock;
    PskSource *source;
    gboolean is_drained;
    GMutex output_lock;
    GCond printed;
    GQueue slots; /* read and not yet printed, in order */
    guint most_slots;
    GError *error;
} Run;

static void free_slot(gpointer data)
{
    Slot *slot = data;
    g_string_free(slot->chunk.text, TRUE);
    g_clear_error(&slot->error);
    g_free(slot);
}

static gboolean has_failed(const Run *run)
{
    return run->error || cli_check_output();
}

/* NULL once the output has failed. */
static Slot *add_slot(Run *run)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->output_lock);
    while (!has_failed(run) && run->slots.length >= run->most_slots)
        g_cond_wait(&run->printed, &run->output_lock);
    if (has_failed(run))
        return NULL;
    Slot *slot = g_new0(Slot, 1);
    slot->chunk = (CliChunk){g_string_new(NULL), psk_source_get_line_number(run->source) + 1};
    g_queue_push_tail(&run->slots, slot);
    return slot;
}

/* NULL at the end. */
static Slot *read_chunk(Run *run)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->input_lock);
    Slot *slot = run->is_drained ? NULL : add_slot(run);
    gsize length;
    for (const char *line;
         slot && (line = psk_source_read_line(run->source, &length, &slot->error));) {
        gboolean may_end = run->filter->add_line(slot->chunk.text, line, length, run->source,
                                                 run->filter->user_data);
        g_string_append_c(slot->chunk.text, '\n');
        if (may_end && slot->chunk.text->len >= run->least_bytes)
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
         !has_failed(run) && (slot = g_queue_peek_head(&run->slots)) && slot->is_converted;) {
        run->error = g_steal_pointer(&slot->error);
        if (!run->error)
            fwrite(slot->chunk.text->str, 1, slot->chunk.text->len, stdout);
        free_slot(g_queue_pop_head(&run->slots));
    }
    g_cond_broadcast(&run->printed);
}

static void work(guint item, guint worker, gpointer data)
{
    Run *run = data;
    for (Slot *slot; (slot = read_chunk(run)); hand_in(run, slot))
        if (!slot->error &&
            !run->filter->convert(&slot->chunk, worker, run->filter->user_data, &slot->error))
            g_prefix_error(&slot->error, "%s: ", psk_source_get_name(run->source));
}

gboolean cli_filter_run(const CliFilter *filter, const char *path, const PskTask *task,
                        GError **error)
{
    g_autoptr(PskSource) source = psk_source_open(path, error);
    if (!source)
        return FALSE;
    guint n_threads = psk_task_get_threads(task);
    gboolean is_typed = g_str_equal(path, "-") && isatty(STDIN_FILENO);
    Run run = {filter, is_typed ? 0 : CHUNK_BYTES, .source = source,
               .most_slots = CHUNKS_PER_THREAD * n_threads};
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
