#include "document/operation.h"

#include <glib/gi18n.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MILLISECONDS_BETWEEN_REPORTS = 100, MOST_NOTICES = 200, NICENESS = 5 };

struct _PskOperation {
    GObject parent_instance;
    char *path;
    PskErrand *errand;
    GCancellable *cancellable;
    GThread *thread;
    guint ticker;
    guint n_notices;

    GMutex lock; /* of the rest */
    char *stage;
    guint64 done;
    guint64 total;
};

G_DEFINE_FINAL_TYPE(PskOperation, psk_operation, G_TYPE_OBJECT)

static void note_progress(const char *stage, guint64 done, guint64 total, gpointer user_data)
{
    PskOperation *self = user_data;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    g_free(self->stage);
    self->stage = g_strdup(stage);
    self->done = done;
    self->total = total;
}

static void note_notice(const char *message, gpointer user_data)
{
    PskOperation *self = user_data;
    GString *notices = self->errand->notices;
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    if (self->n_notices++ <= MOST_NOTICES)
        g_string_append_printf(notices, "%s%s", notices->len ? "\n" : "",
                               self->n_notices > MOST_NOTICES ? "…" : valid);
}

static gboolean finish(gpointer data)
{
    g_autoptr(PskOperation) self = data;
    g_thread_join(self->thread);
    g_source_remove(self->ticker);
    g_signal_emit_by_name(self, "finished");
    return G_SOURCE_REMOVE;
}

static gpointer run(gpointer data)
{
    PskOperation *self = data;
    PskErrand *errand = self->errand;
    /* The engine's threads inherit this, and so leave the window its share of the cores. */
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + NICENESS);
    PskTask task = {0, self->cancellable, note_progress, note_notice, self};
    errand->task = &task;
    errand->project = psk_project_open(self->path, &errand->error);
    if (errand->project)
        errand->kind->work(errand, &errand->error);
    g_clear_pointer(&errand->project, psk_project_free);
    errand->task = NULL;
    g_idle_add(finish, self);
    return NULL;
}

static gboolean tick(gpointer self)
{
    g_signal_emit_by_name(self, "progressed");
    return G_SOURCE_CONTINUE;
}

PskOperation *psk_operation_start(const char *path, PskErrand *errand)
{
    PskOperation *self = g_object_new(PSK_TYPE_OPERATION, NULL);
    self->path = g_strdup(path);
    self->errand = errand;
    self->ticker = g_timeout_add(MILLISECONDS_BETWEEN_REPORTS, tick, self);
    self->thread = g_thread_new("operation", run, g_object_ref(self));
    return self;
}

void psk_operation_cancel(PskOperation *self)
{
    g_cancellable_cancel(self->cancellable);
}

PskErrand *psk_operation_get_errand(PskOperation *self)
{
    return self->errand;
}

char *psk_operation_dup_progress(PskOperation *self, double *fraction)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    *fraction = self->total > 0 ? (double)self->done / self->total : -1;
    if (g_cancellable_is_cancelled(self->cancellable))
        return g_strdup(_("Stopping"));
    return g_strdup(self->stage ? _(self->stage) : _("Starting"));
}

static void finalize(GObject *object)
{
    PskOperation *self = PSK_OPERATION(object);
    g_free(self->path);
    psk_errand_unref(self->errand);
    g_object_unref(self->cancellable);
    g_mutex_clear(&self->lock);
    g_free(self->stage);
    G_OBJECT_CLASS(psk_operation_parent_class)->finalize(object);
}

static void psk_operation_class_init(PskOperationClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("progressed", PSK_TYPE_OPERATION, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("finished", PSK_TYPE_OPERATION, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void psk_operation_init(PskOperation *self)
{
    self->cancellable = g_cancellable_new();
    g_mutex_init(&self->lock);
}
