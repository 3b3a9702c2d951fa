#include "document/courier.h"

struct PskCourier {
    GThreadPool *thread;
    GQueue away; /* the errands that have not returned, oldest first */
    GSource *bell;
    GAsyncQueue *done;
    PskReturnFunc on_return;
    gpointer user_data;

    /* Only the thread touches these. */
    PskProject *project;
    PskQuery *query;
    PskMethod method;
};

static gboolean connect_query(PskCourier *courier, PskMethod method, GError **error)
{
    if (memcmp(&courier->method, &method, sizeof method) != 0)
        g_clear_pointer(&courier->query, psk_query_free);
    if (!courier->query)
        courier->query = psk_query_new(courier->project, method, error);
    courier->method = method;
    return courier->query != NULL;
}

static void run(gpointer data, gpointer user_data)
{
    PskErrand *errand = data;
    PskCourier *courier = user_data;
    if (!g_atomic_int_get(&errand->is_superseded) &&
        connect_query(courier, errand->method, &errand->error)) {
        errand->project = courier->project;
        errand->query = courier->query;
        errand->kind->work(errand, &errand->error);
    }
    g_async_queue_push(courier->done, errand);
    g_source_set_ready_time(courier->bell, 0);
}

/* One errand a turn, so that the window can paint between them. */
static gboolean hand_back(gpointer user_data)
{
    PskCourier *courier = user_data;
    g_source_set_ready_time(courier->bell, -1);
    g_autoptr(PskErrand) errand = g_async_queue_try_pop(courier->done);
    if (errand) {
        g_source_set_ready_time(courier->bell, 0);
        g_queue_remove(&courier->away, errand);
        courier->on_return(errand, courier->user_data);
    }
    return G_SOURCE_CONTINUE;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer user_data)
{
    return callback(user_data);
}

PskCourier *psk_courier_new(PskProject *project, PskReturnFunc on_return, gpointer user_data)
{
    static const GSourceFuncs bell_funcs = {.dispatch = dispatch};
    PskCourier *courier = g_new0(PskCourier, 1);
    courier->project = project;
    courier->on_return = on_return;
    courier->user_data = user_data;
    courier->done = g_async_queue_new_full((GDestroyNotify)psk_errand_unref);
    courier->bell = g_source_new((GSourceFuncs *)&bell_funcs, sizeof(GSource));
    g_source_set_priority(courier->bell, G_PRIORITY_DEFAULT_IDLE);
    g_source_set_callback(courier->bell, hand_back, courier, NULL);
    g_source_attach(courier->bell, NULL);
    courier->thread = g_thread_pool_new(run, courier, 1, TRUE, NULL);
    return courier;
}

void psk_courier_free(PskCourier *courier)
{
    for (PskErrand *errand; (errand = g_queue_pop_head(&courier->away));)
        g_atomic_int_set(&errand->is_superseded, !errand->kind->must_run);
    g_thread_pool_free(courier->thread, FALSE, TRUE);
    g_source_destroy(courier->bell);
    g_source_unref(courier->bell);
    g_async_queue_unref(courier->done);
    g_clear_pointer(&courier->query, psk_query_free);
    psk_project_free(courier->project);
    g_free(courier);
}

static gboolean supersedes(PskErrand *newer, PskErrand *older)
{
    if (newer->kind != older->kind || newer->kind->must_run)
        return FALSE;
    g_autoptr(GObject) first = g_weak_ref_get(&newer->owner);
    g_autoptr(GObject) second = g_weak_ref_get(&older->owner);
    return first == second;
}

void psk_courier_send(PskCourier *courier, PskErrand *errand)
{
    for (const GList *link = courier->away.head; link; link = link->next)
        if (supersedes(errand, link->data))
            g_atomic_int_set(&((PskErrand *)link->data)->is_superseded, TRUE);
    g_queue_push_tail(&courier->away, errand);
    g_thread_pool_push(courier->thread, errand, NULL);
}

gboolean psk_courier_is_idle(const PskCourier *courier)
{
    return courier->away.length == 0;
}
