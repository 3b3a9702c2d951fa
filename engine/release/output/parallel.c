#include "release/output/parallel.h"

typedef struct {
    PskItemFunc work;
    gpointer user_data;
    GError *error; /* the first, from any thread */
} Attempt;

static void try_item(guint item, guint worker, gpointer data)
{
    Attempt *attempt = data;
    GError *error = NULL;
    if (!g_atomic_pointer_get(&attempt->error) &&
        !attempt->work(item, worker, attempt->user_data, &error) &&
        !g_atomic_pointer_compare_and_exchange(&attempt->error, NULL, error))
        g_error_free(error);
}

gboolean psk_try_each(const PskTask *task, guint n, PskItemFunc work, gpointer user_data,
                      GError **error)
{
    Attempt attempt = {work, user_data};
    gboolean is_finished = psk_task_for_each(task, n, try_item, &attempt, error);
    return psk_task_settle(is_finished, attempt.error, error);
}
