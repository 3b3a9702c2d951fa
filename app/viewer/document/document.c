#include "document/document.h"

#include "document/courier.h"
#include "query/corpus.h"

#include <glib/gi18n.h>

enum { MILLISECONDS_BETWEEN_POLLS = 1000 };

struct _PskDocument {
    GObject parent_instance;
    char *path;
    PskMethod method;
    PskCourier *courier;
    PskOperation *operation;
    PskErrand *survey; /* holds the overview */
    guint poller;
    gboolean is_unreadable; /* the last poll failed, and the user has been told */
};

G_DEFINE_FINAL_TYPE(PskDocument, psk_document, G_TYPE_OBJECT)

typedef struct {
    PskOverview overview;
    gboolean has_changed;
    guint n_methods_known;
} Survey;

static gboolean load_overview(PskErrand *errand, PskOverview *overview, GError **error)
{
    overview->days = psk_errand_keep_array(errand, psk_query_list_days(errand->query, NULL, error));
    if (!overview->days)
        return FALSE;
    for (guint i = 0; i < overview->days->len; i++)
        overview->n_articles += g_array_index(overview->days, PskCorpusDay, i).n_articles;
    overview->summary = psk_query_summarize(errand->query, errand->arena, NULL);
    overview->corrections = psk_errand_keep_array(
        errand, psk_query_list_corrections(errand->query, errand->arena, error));
    return overview->corrections != NULL;
}

static gboolean take_survey(PskErrand *errand, GError **error)
{
    Survey *survey = errand->data;
    PskOverview *overview = &survey->overview;
    gboolean has_changed = FALSE;
    if (!psk_query_hold(errand->query, error))
        return FALSE;
    if (psk_query_poll(errand->query, &has_changed, error))
        overview->methods =
            psk_errand_keep_array(errand, psk_query_list_methods(errand->query, error));
    gboolean ok = overview->methods != NULL;
    survey->has_changed |= has_changed || (ok && overview->methods->len != survey->n_methods_known);
    ok = ok && (!survey->has_changed || load_overview(errand, overview, error));
    psk_query_release(errand->query);
    return ok;
}

/* While a timer imports, the views have no reason to reload and lose their place. */
static gboolean has_only_new_articles(const PskOverview *before, const PskOverview *after)
{
    return before && before->summary && after->summary && before->n_articles != after->n_articles &&
           before->corrections->len == after->corrections->len &&
           psk_method_equal(before->summary->method, after->summary->method) &&
           before->summary->provenance.articles_stamp == after->summary->provenance.articles_stamp;
}

static void show_survey(gpointer owner, PskErrand *errand)
{
    PskDocument *self = owner;
    const Survey *survey = errand->data;
    const PskOverview *overview = &survey->overview;
    self->is_unreadable = FALSE;
    if (!survey->has_changed || !psk_method_equal(errand->method, self->method))
        return;
    if (overview->methods->len > 0 && !psk_overview_has_method(overview, self->method)) {
        psk_document_set_method(self, g_array_index(overview->methods, PskMethod, 0));
        return;
    }
    gboolean keeps_results = has_only_new_articles(psk_document_get_overview(self), overview);
    psk_errand_set(&self->survey, errand);
    if (!keeps_results)
        g_signal_emit_by_name(self, "results-changed");
    g_signal_emit_by_name(self, "changed");
}

static void fail_survey(gpointer owner, PskErrand *errand)
{
    PskDocument *self = owner;
    if (!self->is_unreadable)
        g_signal_emit_by_name(self, "failed", errand->error);
    self->is_unreadable = TRUE;
}

/* It resets the query's record of changes, so like an edit it must not be skipped. */
static const PskErrandKind survey_kind = {sizeof(Survey), take_survey, show_survey, fail_survey,
                                          .must_run = TRUE};

static void send_survey(PskDocument *self, gboolean has_changed)
{
    const PskOverview *known = psk_document_get_overview(self);
    PskErrand *errand = psk_errand_new(&survey_kind, self);
    *(Survey *)errand->data = (Survey){
        .has_changed = has_changed || !known,
        .n_methods_known = known ? known->methods->len : 0,
    };
    psk_document_send(self, errand);
}

void psk_document_poll(PskDocument *self)
{
    send_survey(self, FALSE);
}

static gboolean poll_when_idle(gpointer data)
{
    PskDocument *self = data;
    if (!psk_document_has_errands(self))
        psk_document_poll(self);
    return G_SOURCE_CONTINUE;
}

static void deliver(PskErrand *errand, gpointer user_data)
{
    g_autoptr(PskDocument) self = g_object_ref(user_data);
    if (!psk_errand_deliver(errand))
        g_signal_emit_by_name(self, "failed", errand->error);
}

typedef struct {
    char *path;
    gboolean may_create;
} Opening;

static void opening_free(gpointer data)
{
    g_free(((Opening *)data)->path);
    g_free(data);
}

static void open_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Opening *opening = data;
    GError *error = NULL;
    g_autofree char *folder = g_path_get_dirname(opening->path);
    /* If this fails, so does making the project, with a message that says why. */
    if (opening->may_create)
        g_mkdir_with_parents(folder, 0777);
    PskProject *project = opening->may_create ? psk_project_create(opening->path, &error)
                                              : psk_project_open(opening->path, &error);
    if (project)
        g_task_return_pointer(task, project, (GDestroyNotify)psk_project_free);
    else
        g_task_return_error(task, error);
}

void psk_document_open_async(const char *path, gboolean may_create, GAsyncReadyCallback callback,
                             gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, user_data);
    Opening opening = {g_strdup(path), may_create};
    g_task_set_task_data(task, g_memdup2(&opening, sizeof opening), opening_free);
    g_task_run_in_thread(task, open_in_thread);
}

PskDocument *psk_document_open_finish(GAsyncResult *result, GError **error)
{
    PskProject *project = g_task_propagate_pointer(G_TASK(result), error);
    if (!project)
        return NULL;
    const Opening *opening = g_task_get_task_data(G_TASK(result));
    PskDocument *self = g_object_new(PSK_TYPE_DOCUMENT, NULL);
    self->path = g_strdup(opening->path);
    self->courier = psk_courier_new(project, deliver, self);
    self->poller = g_timeout_add(MILLISECONDS_BETWEEN_POLLS, poll_when_idle, self);
    psk_document_poll(self);
    return self;
}

const char *psk_document_get_path(PskDocument *self)
{
    return self->path;
}

const PskOverview *psk_document_get_overview(PskDocument *self)
{
    return self->survey ? &((const Survey *)self->survey->data)->overview : NULL;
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
    send_survey(self, TRUE);
}

void psk_document_send(PskDocument *self, PskErrand *errand)
{
    errand->method = self->method;
    psk_courier_send(self->courier, errand);
}

static void end_operation(PskDocument *self)
{
    g_autoptr(PskOperation) operation = g_steal_pointer(&self->operation);
    deliver(psk_operation_get_errand(operation), self);
    psk_document_poll(self);
    g_signal_emit_by_name(self, "changed");
}

void psk_document_operate(PskDocument *self, PskErrand *errand)
{
    errand->method = self->method;
    if (self->operation) {
        g_autoptr(PskErrand) refused = errand;
        psk_fail(&refused->error, PSK_ERROR_BUSY, "%s",
                 _("Paraspike is still at work on this project. Wait for it, or cancel it."));
        g_signal_emit_by_name(self, "failed", refused->error);
        return;
    }
    self->operation = psk_operation_start(self->path, errand);
    g_signal_connect_object(self->operation, "finished", G_CALLBACK(end_operation), self,
                            G_CONNECT_SWAPPED);
    g_signal_emit_by_name(self, "changed");
}

PskOperation *psk_document_get_operation(PskDocument *self)
{
    return self->operation;
}

gboolean psk_document_has_errands(PskDocument *self)
{
    return !psk_courier_is_idle(self->courier);
}

gboolean psk_overview_has_method(const PskOverview *overview, PskMethod method)
{
    for (guint i = 0; i < overview->methods->len; i++)
        if (psk_method_equal(g_array_index(overview->methods, PskMethod, i), method))
            return TRUE;
    return FALSE;
}

static void finalize(GObject *object)
{
    PskDocument *self = PSK_DOCUMENT(object);
    g_source_remove(self->poller);
    if (self->operation)
        psk_operation_cancel(self->operation);
    g_clear_object(&self->operation);
    psk_courier_free(self->courier);
    psk_errand_set(&self->survey, NULL);
    g_free(self->path);
    G_OBJECT_CLASS(psk_document_parent_class)->finalize(object);
}

static void psk_document_class_init(PskDocumentClass *class)
{
    GType type = G_TYPE_FROM_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", type, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("results-changed", type, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("failed", type, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void psk_document_init(PskDocument *self)
{
}
