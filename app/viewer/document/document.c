#include "document/document.h"

#include "query/corpus.h"

#include <glib/gi18n.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MILLISECONDS_BETWEEN_POLLS = 1000, MILLISECONDS_BETWEEN_REPORTS = 100, JOB_NICENESS = 5 };

struct _PskDocument {
    GObject parent_instance;
    char *path;
    PskMethod method;
    PskRequest *overview;
    GThreadPool *queue; /* of one thread */
    guint n_queued;
    PskRequest *job;
    guint poll_timer;
    guint progress_timer;
    gboolean is_unreadable; /* the last poll failed, and the user has been told */

    /* Only the queue's thread uses these. It keeps the query for the sake of its caches. */
    PskProject *project;
    PskQuery *query;
    PskMethod query_method;
};

G_DEFINE_FINAL_TYPE(PskDocument, psk_document, G_TYPE_OBJECT)

enum { PROP_HAS_RESULT = 1, PROP_BUSY, PROP_STAGE, PROP_FRACTION };

/* Takes the error, which is NULL after success, and the worker's reference to the request. */
static void return_request(PskRequest *request, GError *error)
{
    if (error)
        g_task_return_error(request->gtask, error);
    else
        g_task_return_boolean(request->gtask, TRUE);
    psk_request_unref(request);
}

static void run_queued(gpointer data, gpointer document)
{
    PskDocument *self = document;
    PskRequest *request = data;
    GError *error = NULL;
    if (!psk_method_equal(self->query_method, request->method))
        g_clear_pointer(&self->query, psk_query_free);
    if (!self->query)
        self->query = psk_query_new(self->project, request->method, &error);
    self->query_method = request->method;
    request->project = self->project;
    request->query = self->query;
    if (self->query && psk_task_check(&request->task, &error))
        request->kind->work(request, &error);
    return_request(request, error);
}

static gpointer run_job(gpointer data)
{
    PskRequest *request = data;
    GError *error = NULL;
    /* The engine's threads inherit this, and so leave the window its share of the cores. */
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + JOB_NICENESS);
    request->project =
        psk_project_open(g_object_get_data(G_OBJECT(request->gtask), "path"), &error);
    if (request->project)
        request->kind->work(request, &error);
    g_clear_pointer(&request->project, psk_project_free);
    return_request(request, error);
    return NULL;
}

static gboolean notify_progress(gpointer self)
{
    g_object_notify(self, "stage");
    g_object_notify(self, "fraction");
    return G_SOURCE_CONTINUE;
}

static void set_job(PskDocument *self, PskRequest *job)
{
    psk_request_hold(self, &self->job, job);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    if (job)
        self->progress_timer = g_timeout_add(MILLISECONDS_BETWEEN_REPORTS, notify_progress, self);
    notify_progress(self);
    g_object_notify(G_OBJECT(self), "busy");
}

static void complete(PskDocument *self, GParamSpec *completed, GTask *gtask)
{
    const PskRequest *request = g_task_get_task_data(gtask);
    g_signal_handlers_disconnect_by_data(gtask, self);
    self->n_queued -= request->kind->mode != PSK_REQUEST_JOB;
    if (request->error && !request->kind->fail)
        g_signal_emit_by_name(self, "failed", request->error);
    if (request == self->job) {
        psk_document_poll(self);
        set_job(self, NULL);
    }
}

void psk_document_send(PskDocument *self, PskRequest *request)
{
    request->method = self->method;
    g_signal_connect_object(request->gtask, "notify::completed", G_CALLBACK(complete), self,
                            G_CONNECT_SWAPPED);
    if (request->kind->mode != PSK_REQUEST_JOB) {
        self->n_queued++;
        g_thread_pool_push(self->queue, request, NULL);
    } else if (self->job) {
        const char *why =
            _("Paraspike is still at work on this project. Wait for it, or cancel it.");
        return_request(request, g_error_new_literal(PSK_ERROR, PSK_ERROR_BUSY, why));
    } else {
        g_object_set_data_full(G_OBJECT(request->gtask), "path", g_strdup(self->path), g_free);
        set_job(self, request);
        /* Not GTask's shared threads, which would stay at the job's low priority. */
        g_thread_unref(g_thread_new("job", run_job, request));
    }
}

gboolean psk_document_is_busy(PskDocument *self)
{
    return self->job != NULL;
}

void psk_document_cancel_job(PskDocument *self)
{
    if (self->job)
        g_cancellable_cancel(self->job->task.cancellable);
}

gboolean psk_document_has_requests(PskDocument *self)
{
    return self->n_queued > 0;
}

typedef struct {
    PskOverview overview;
    gboolean has_changed;
    guint n_methods_known;
} Poll;

static gboolean load_overview(PskRequest *request, PskOverview *overview, GError **error)
{
    g_autoptr(GArray) days = psk_query_list_days(request->query, NULL, error);
    if (!days || !psk_query_check_outlets(request->query, &overview->outlet_shortage, error))
        return FALSE;
    for (guint i = 0; i < days->len; i++)
        overview->n_articles += g_array_index(days, PskCorpusDay, i).n_articles;
    overview->summary = psk_query_summarize(request->query, request->arena, NULL);
    overview->corrections = psk_query_list_corrections(request->query, request->arena, error);
    return psk_request_keep_array(request, overview->corrections) != NULL;
}

static gboolean run_poll(PskRequest *request, GError **error)
{
    Poll *poll = request->data;
    PskOverview *overview = &poll->overview;
    gboolean has_changed = FALSE;
    g_autoptr(PskHold) hold = psk_hold_new(request->query, error);
    if (hold && psk_query_poll(request->query, &has_changed, error))
        overview->methods = psk_query_list_methods(request->query, error);
    gboolean ok = psk_request_keep_array(request, overview->methods) != NULL;
    poll->has_changed |= has_changed || (ok && overview->methods->len != poll->n_methods_known);
    return ok && (!poll->has_changed || load_overview(request, overview, error));
}

/* While a timer imports, the views have no reason to reload and lose their place. */
static gboolean has_only_new_articles(const PskOverview *before, const PskOverview *after)
{
    return before && before->summary && after->summary && before->n_articles < after->n_articles &&
           before->corrections->len == after->corrections->len &&
           psk_method_equal(before->summary->method, after->summary->method) &&
           before->summary->provenance.articles_stamp == after->summary->provenance.articles_stamp;
}

static void show_poll(gpointer owner, PskRequest *request)
{
    PskDocument *self = owner;
    const Poll *poll = request->data;
    const PskOverview *overview = &poll->overview;
    self->is_unreadable = FALSE;
    if (!poll->has_changed || !psk_method_equal(request->method, self->method))
        return;
    if (overview->methods->len > 0 && !psk_overview_has_method(overview, self->method)) {
        psk_document_set_method(self, g_array_index(overview->methods, PskMethod, 0));
        return;
    }
    gboolean keeps_results = has_only_new_articles(psk_document_get_overview(self), overview);
    psk_request_hold(self, &self->overview, request);
    if (!keeps_results)
        g_signal_emit_by_name(self, "results-changed");
    g_object_notify(owner, "has-result");
    g_signal_emit_by_name(self, "changed");
}

static void fail_poll(gpointer owner, PskRequest *request)
{
    PskDocument *self = owner;
    if (!self->is_unreadable)
        g_signal_emit_by_name(self, "failed", request->error);
    self->is_unreadable = TRUE;
}

/* A poll resets the query's record of changes, so it must not be cancelled. */
static void send_poll(PskDocument *self, gboolean has_changed)
{
    static const PskRequestKind kind = {sizeof(Poll), run_poll, show_poll, fail_poll,
                                        PSK_REQUEST_ACTION};
    const PskOverview *known = psk_document_get_overview(self);
    Poll poll = {.has_changed = has_changed || !known, known ? known->methods->len : 0};
    psk_document_send(self, psk_request_new(&kind, self, &poll));
}

void psk_document_poll(PskDocument *self)
{
    send_poll(self, FALSE);
}

static gboolean poll_when_idle(gpointer self)
{
    if (!psk_document_has_requests(self))
        psk_document_poll(self);
    return G_SOURCE_CONTINUE;
}

static void open_in_thread(GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
    GError *error = NULL;
    gboolean may_create = g_object_get_data(G_OBJECT(task), "may-create") != NULL;
    g_autofree char *folder = g_path_get_dirname(path);
    /* If this fails, so does making the project, with a message that says why. */
    if (may_create)
        g_mkdir_with_parents(folder, 0777);
    PskProject *project = (may_create ? psk_project_create : psk_project_open)(path, &error);
    if (project)
        g_task_return_pointer(task, project, (GDestroyNotify)psk_project_free);
    else
        g_task_return_error(task, error);
}

void psk_document_open_async(const char *path, gboolean may_create, GAsyncReadyCallback callback,
                             gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, user_data);
    g_task_set_task_data(task, g_strdup(path), g_free);
    g_object_set_data(G_OBJECT(task), "may-create", may_create ? task : NULL);
    g_task_run_in_thread(task, open_in_thread);
}

PskDocument *psk_document_open_finish(GAsyncResult *result, GError **error)
{
    PskProject *project = g_task_propagate_pointer(G_TASK(result), error);
    if (!project)
        return NULL;
    PskDocument *self = g_object_new(PSK_TYPE_DOCUMENT, NULL);
    self->path = g_strdup(g_task_get_task_data(G_TASK(result)));
    self->project = project;
    psk_document_poll(self);
    return self;
}

const char *psk_document_get_path(PskDocument *self)
{
    return self->path;
}

const PskOverview *psk_document_get_overview(PskDocument *self)
{
    return self->overview ? &((const Poll *)self->overview->data)->overview : NULL;
}

PskMethod psk_document_get_method(PskDocument *self)
{
    return self->method;
}

void psk_document_set_method(PskDocument *self, PskMethod method)
{
    if (psk_method_equal(method, self->method))
        return;
    self->method = method;
    send_poll(self, TRUE);
}

gboolean psk_overview_has_method(const PskOverview *overview, PskMethod method)
{
    for (guint i = 0; i < overview->methods->len; i++)
        if (psk_method_equal(g_array_index(overview->methods, PskMethod, i), method))
            return TRUE;
    return FALSE;
}

static char *dup_stage(PskRequest *job)
{
    const char *stage = g_atomic_pointer_get(&job->stage);
    if (g_cancellable_is_cancelled(job->task.cancellable))
        stage = N_("Stopping");
    return g_strconcat(stage ? _(stage) : _("Starting"), "…", NULL);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PskDocument *self = PSK_DOCUMENT(object);
    if (id == PROP_HAS_RESULT)
        g_value_set_boolean(value, self->overview && psk_document_get_overview(self)->summary);
    else if (id == PROP_BUSY)
        g_value_set_boolean(value, self->job != NULL);
    else if (id == PROP_STAGE)
        g_value_take_string(value, self->job ? dup_stage(self->job) : g_strdup(""));
    else
        g_value_set_double(value, self->job ? g_atomic_int_get(&self->job->thousandths) / 1e3 : 0);
}

/* Waits for the edits that are still queued. */
static void finalize(GObject *object)
{
    PskDocument *self = PSK_DOCUMENT(object);
    g_source_remove(self->poll_timer);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    psk_document_cancel_job(self);
    g_thread_pool_free(self->queue, FALSE, TRUE);
    g_clear_pointer(&self->query, psk_query_free);
    psk_project_free(self->project);
    g_free(self->path);
    G_OBJECT_CLASS(psk_document_parent_class)->finalize(object);
}

static void psk_document_class_init(PskDocumentClass *class)
{
    GType type = G_TYPE_FROM_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    G_OBJECT_CLASS(class)->get_property = get_property;
    GParamSpec *properties[] = {
        [PROP_HAS_RESULT] = g_param_spec_boolean("has-result", NULL, NULL, FALSE, G_PARAM_READABLE),
        [PROP_BUSY] = g_param_spec_boolean("busy", NULL, NULL, FALSE, G_PARAM_READABLE),
        [PROP_STAGE] = g_param_spec_string("stage", NULL, NULL, "", G_PARAM_READABLE),
        [PROP_FRACTION] = g_param_spec_double("fraction", NULL, NULL, -1, 1, 0, G_PARAM_READABLE),
    };
    g_object_class_install_properties(G_OBJECT_CLASS(class), G_N_ELEMENTS(properties), properties);
    g_signal_new("changed", type, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("results-changed", type, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("failed", type, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void psk_document_init(PskDocument *self)
{
    self->queue = g_thread_pool_new(run_queued, self, 1, TRUE, NULL);
    self->poll_timer = g_timeout_add(MILLISECONDS_BETWEEN_POLLS, poll_when_idle, self);
}
