#include "document/request.h"

#include <gdk/gdk.h>

enum { MOST_NOTICES = 200 };

typedef struct {
    gpointer thing;
    GDestroyNotify destroy;
} Kept;

static void free_request(gpointer data)
{
    PskRequest *request = data;
    for (guint i = request->kept->len; i > 0; i--) {
        const Kept *kept = &g_array_index(request->kept, Kept, i - 1);
        kept->destroy(kept->thing);
    }
    g_array_unref(request->kept);
    g_string_free(request->notices, TRUE);
    g_clear_error(&request->error);
    g_weak_ref_clear(&request->owner);
    psk_arena_free(request->arena);
}

static void deliver(GObject *source, GAsyncResult *result, gpointer user_data)
{
    PskRequest *request = user_data;
    g_autoptr(GObject) owner = g_weak_ref_get(&request->owner);
    if (!owner || (request->kind->mode == PSK_REQUEST_LOOKUP &&
                   g_cancellable_is_cancelled(request->task.cancellable)))
        return;
    if (g_task_propagate_boolean(G_TASK(result), &request->error))
        request->kind->show(owner, request);
    else if (request->kind->fail)
        request->kind->fail(owner, request);
}

static void note_progress(const char *stage, guint64 done, guint64 total, gpointer user_data)
{
    PskRequest *request = user_data;
    g_atomic_pointer_set(&request->stage, g_intern_string(stage));
    g_atomic_int_set(&request->thousandths, total > 0 ? (int)(1000 * done / total) : -1);
}

/* Of many notices the latest are kept, since those that sum up come last. */
static void note_notice(const char *message, gpointer user_data)
{
    PskRequest *request = user_data;
    GString *notices = request->notices;
    g_string_append_printf(notices, "%s%s", notices->len ? "\n" : "", message);
    if (++request->n_notices > MOST_NOTICES) {
        g_string_erase(notices, 0, strchr(strchr(notices->str, '\n') + 1, '\n') - notices->str);
        g_string_prepend(notices, "…");
    }
}

static void cancel_and_unref(gpointer cancellable)
{
    g_cancellable_cancel(cancellable);
    g_object_unref(cancellable);
}

PskRequest *psk_request_new(const PskRequestKind *kind, gpointer owner, gconstpointer data)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    PskArena *arena = psk_arena_new();
    PskRequest *request = psk_arena_array(arena, PskRequest, 1);
    *request = (PskRequest){
        .kind = kind,
        .gtask = g_task_new(NULL, cancellable, deliver, request),
        .data = data ? psk_arena_copy(arena, data, kind->size) : psk_arena_alloc(arena, kind->size),
        .arena = arena,
        .kept = g_array_new(FALSE, FALSE, sizeof(Kept)),
        .task = {0, cancellable, note_progress, note_notice, request},
        .notices = g_string_new(NULL),
        .thousandths = -1,
    };
    g_weak_ref_init(&request->owner, owner);
    g_task_set_task_data(request->gtask, request, free_request);
    g_task_set_check_cancellable(request->gtask, FALSE);
    /* Input goes first. Painting must not: where a frame takes longer than it may, a spinner or a
     * progress bar always has the next one due, and would hold back the answer that stops it. */
    g_task_set_priority(request->gtask, GDK_PRIORITY_REDRAW);
    g_autofree char *key = g_strdup_printf("lookup-%p", (const void *)kind);
    if (kind->mode == PSK_REQUEST_LOOKUP)
        g_object_set_data_full(owner, key, g_steal_pointer(&cancellable), cancel_and_unref);
    return request;
}

PskRequest *psk_request_ref(PskRequest *request)
{
    return g_task_get_task_data(g_object_ref(request->gtask));
}

void psk_request_unref(PskRequest *request)
{
    g_object_unref(request->gtask);
}

static void run_alone(GTask *gtask, gpointer source, gpointer data, GCancellable *cancellable)
{
    PskRequest *request = data;
    GError *error = NULL;
    if (psk_task_check(&request->task, &error) && request->kind->work(request, &error))
        g_task_return_boolean(gtask, TRUE);
    else
        g_task_return_error(gtask, error);
}

void psk_request_send_alone(PskRequest *request)
{
    GApplication *application = g_application_get_default();
    g_application_mark_busy(application);
    g_signal_connect_object(request->gtask, "notify::completed",
                            G_CALLBACK(g_application_unmark_busy), application, G_CONNECT_SWAPPED);
    g_task_run_in_thread(request->gtask, run_alone);
    psk_request_unref(request);
}

void psk_request_hold(gpointer holder, PskRequest **field, PskRequest *request)
{
    g_autofree char *key = g_strdup_printf("request-%td", (char *)field - (char *)holder);
    *field = request;
    g_object_set_data_full(holder, key, request ? g_object_ref(request->gtask) : NULL,
                           request ? g_object_unref : NULL);
}

gpointer psk_request_keep(PskRequest *request, gpointer thing, GDestroyNotify destroy)
{
    Kept kept = {thing, destroy};
    if (thing)
        g_array_append_val(request->kept, kept);
    return thing;
}

GArray *psk_request_keep_array(PskRequest *request, GArray *array)
{
    return psk_request_keep(request, array, (GDestroyNotify)g_array_unref);
}

const char *psk_request_keep_text(PskRequest *request, const char *text)
{
    return text ? psk_arena_string(request->arena, text, -1) : NULL;
}
