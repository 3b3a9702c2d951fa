#include "base/task.h"

guint psk_task_get_threads(const PskTask *task)
{
    return task && task->threads ? task->threads : g_get_num_processors();
}

gboolean psk_task_check(const PskTask *task, GError **error)
{
    return !task || !g_cancellable_set_error_if_cancelled(task->cancellable, error);
}

gboolean psk_task_report(const PskTask *task, const char *stage, guint64 done, guint64 total,
                         GError **error)
{
    if (task && task->progress)
        task->progress(stage, done, total, task->user_data);
    return psk_task_check(task, error);
}

void psk_task_notice(const PskTask *task, const char *format, ...)
{
    if (!task || !task->notice)
        return;
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    task->notice(message, task->user_data);
}

typedef struct {
    const PskTask *task;
    guint n_items;
    PskWorkFunc work;
    gpointer user_data;
    gint next_item;
    gint next_worker;
} Queue;

static gpointer drain(gpointer data)
{
    Queue *queue = data;
    guint worker = g_atomic_int_add(&queue->next_worker, 1);
    while (psk_task_check(queue->task, NULL)) {
        guint item = g_atomic_int_add(&queue->next_item, 1);
        if (item >= queue->n_items)
            break;
        queue->work(item, worker, queue->user_data);
    }
    return NULL;
}

gboolean psk_task_for_each(const PskTask *task, guint n, PskWorkFunc work, gpointer user_data,
                           GError **error)
{
    Queue queue = {task, n, work, user_data};
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (guint i = 1; i < MIN(n, psk_task_get_threads(task)); i++)
        g_ptr_array_add(threads, g_thread_new("paraspike", drain, &queue));
    drain(&queue);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    return psk_task_check(task, error);
}

gboolean psk_task_settle(gboolean finished, GError *item_error, GError **error)
{
    if (item_error)
        g_propagate_error(finished ? error : NULL, item_error);
    return finished && !item_error;
}
