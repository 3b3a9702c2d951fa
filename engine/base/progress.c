#include "base/progress.h"

typedef struct {
    const PskTask *task;
    const char *stage;
    guint n_items;
    PskWorkFunc work;
    gpointer user_data;
    GThread *caller; /* the only thread that may report */
    gint n_done;
} Reporter;

static void work_and_report(guint item, guint worker, gpointer data)
{
    Reporter *reporter = data;
    reporter->work(item, worker, reporter->user_data);
    guint n_done = g_atomic_int_add(&reporter->n_done, 1) + 1;
    if (g_thread_self() == reporter->caller)
        psk_task_report(reporter->task, reporter->stage, n_done, reporter->n_items, NULL);
}

gboolean psk_task_for_each_reporting(const PskTask *task, const char *stage, guint n,
                                     PskWorkFunc work, gpointer user_data, GError **error)
{
    Reporter reporter = {task, stage, n, work, user_data, g_thread_self()};
    return psk_task_report(task, stage, 0, n, error) &&
           psk_task_for_each(task, n, work_and_report, &reporter, error);
}
