#include "shell/workspace.h"

#include "labelling/corrections-window.h"
#include "query/method-list.h"
#include "shell/navigator.h"
#include "tour/tour.h"
#include "widgets/chooser.h"
#include "widgets/format.h"
#include "widgets/messages.h"

#include <glib/gi18n.h>

enum { BACK_BUTTON = 8, LONGEST_WHOLE_TITLE = 11 };

struct _PskWorkspace {
    GtkBox parent_instance;
    GtkLabel *name;
    GtkWidget *switcher;
    GtkStack *states;
    AdwViewStack *views;
    GtkWidget *status_bar;
    GtkWidget *job_bar;
    GtkLabel *stage;
    GtkProgressBar *progress;
    GtkLabel *reminder;
    GtkLabel *shortage;

    PskDocument *document;
    PskEdits *edits;
    PskNavigator *navigator;
    GtkWidget *tour;        /* once it has been taken */
    PskUpdate *preparation; /* waits for the first overview */
    gboolean is_just_mined; /* and the overview has yet to say so */
};

G_DEFINE_FINAL_TYPE(PskWorkspace, psk_workspace, GTK_TYPE_BOX)

static const char *get_state(PskWorkspace *self)
{
    const PskOverview *overview = psk_document_get_overview(self->document);
    if (overview && overview->summary)
        return "views";
    if (psk_document_is_busy(self->document) || self->is_just_mined)
        return "working";
    return !overview ? "loading" : overview->n_articles > 0 ? "unmined" : "empty";
}

static const char *get_reminder(PskWorkspace *self, const PskSummary *summary)
{
    if (summary && summary->is_out_of_date)
        return _("There are articles that have not been mined yet.");
    return summary && psk_edits_await_mining(self->edits)
               ? _("Merged and split entities apply when you mine again.")
               : "";
}

static void show_state(gpointer owner)
{
    PskWorkspace *self = owner;
    GtkWidget *widget = owner;
    const PskOverview *overview = psk_document_get_overview(self->document);
    if (overview && self->preparation) {
        g_autoptr(PskUpdate) update = g_steal_pointer(&self->preparation);
        if (!overview->summary)
            psk_workspace_update(self, update);
    }
    gboolean has_result = overview && overview->summary;
    gboolean is_free = !psk_document_is_busy(self->document);
    gtk_stack_set_visible_child_name(self->states, get_state(self));
    gtk_widget_action_set_enabled(widget, "project.show", has_result);
    gtk_widget_action_set_enabled(widget, "project.back",
                                  has_result && psk_navigator_can_go_back(self->navigator));
    gboolean can_mine = is_free && overview && overview->n_articles > 0;
    gtk_widget_action_set_enabled(widget, "project.mine", can_mine);
    gtk_widget_action_set_enabled(widget, "project.mine-with", can_mine);
    gtk_widget_action_set_enabled(widget, "project.correct", overview != NULL);
    gtk_widget_action_set_enabled(widget, "project.undo", psk_edits_can_undo(self->edits));
    gtk_widget_action_set_enabled(widget, "project.redo", psk_edits_can_redo(self->edits));
    const char *reminder = get_reminder(self, has_result ? overview->summary : NULL);
    gtk_label_set_label(self->reminder, reminder);
    gboolean lacks_outlets = has_result && overview->outlet_shortage;
    gtk_label_set_label(self->shortage, lacks_outlets ? _(overview->outlet_shortage) : "");
    gtk_widget_set_visible(GTK_WIDGET(self->shortage), lacks_outlets);
    gtk_widget_set_visible(self->status_bar, !is_free || *reminder);
}

static void show_fraction(PskWorkspace *self)
{
    double fraction;
    g_object_get(self->document, "fraction", &fraction, NULL);
    if (fraction < 0)
        gtk_progress_bar_pulse(self->progress);
    else
        gtk_progress_bar_set_fraction(self->progress, fraction);
}

typedef struct {
    const PskUpdate *update;
    PskUpdateReport report;
} Updating;

static gboolean run_update(PskRequest *request, GError **error)
{
    Updating *updating = request->data;
    return psk_update_run(request->project, updating->update, &request->task, &updating->report,
                          error);
}

static void end_update(gpointer owner, PskRequest *request)
{
    PskWorkspace *self = owner;
    const PskUpdate *update = ((const Updating *)request->data)->update;
    const PskUpdateReport *report = &((const Updating *)request->data)->report;
    self->is_just_mined = report->is_mined;
    if (report->is_mined) {
        psk_edits_mark_mined(self->edits);
        psk_document_set_method(self->document, update->mine.method);
        g_autofree char *outcome = psk_dup_outcome(update, report);
        AdwToast *toast = psk_show_toast(self, outcome);
        psk_offer_details(self, toast, request->notices->str);
        /* Notices may say that news was left out, so they wait for the user to come back. */
        if (request->n_notices > 0)
            adw_toast_set_timeout(toast, 0);
    }
    if (request->error)
        psk_show_error(self,
                       update->paths      ? _("Could Not Import Everything")
                       : update->collects ? _("Could Not Collect the News")
                                          : _("Could Not Mine"),
                       request->error, request->notices->str);
}

static void start_update(PskWorkspace *self, PskUpdate *update, PskMethod method)
{
    static const PskRequestKind kind = {sizeof(Updating), run_update, end_update, end_update,
                                        PSK_REQUEST_JOB};
    update->mine.method = method;
    PskRequest *request = psk_request_new(&kind, self, &(Updating){update});
    psk_request_keep(request, g_atomic_rc_box_acquire(update), (GDestroyNotify)psk_update_unref);
    psk_document_send(self->document, request);
}

void psk_workspace_update(PskWorkspace *self, PskUpdate *update)
{
    start_update(self, update, psk_document_get_method(self->document));
}

void psk_workspace_prepare(PskWorkspace *self, PskUpdate *update)
{
    self->preparation = g_atomic_rc_box_acquire(update);
}

/* In a small window the tour leaves some views too little height, so from now on they scroll. */
static void add_tour(PskWorkspace *self)
{
    g_autoptr(GtkWidget) states = g_object_ref(GTK_WIDGET(self->states));
    self->tour = psk_tour_new(self->document);
    gtk_widget_insert_before(self->tour, GTK_WIDGET(self), states);
    gtk_box_remove(GTK_BOX(self), states);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "child", states, NULL);
    gtk_box_insert_child_after(GTK_BOX(self), scroller, self->tour);
}

void psk_workspace_start_tour(PskWorkspace *self)
{
    if (!self->tour)
        add_tour(self);
    psk_tour_start(PSK_TOUR(self->tour));
}

/* `shipped`, where the action has it, chooses the shipped weights or the learned ones. */
static void mine(GtkWidget *widget, const char *action, GVariant *shipped)
{
    g_autoptr(PskUpdate) update = psk_update_new();
    if (shipped)
        update->mine.weights.others =
            g_variant_get_boolean(shipped) ? PSK_WEIGHTS_SHIPPED : PSK_WEIGHTS_LEARNED;
    psk_workspace_update(PSK_WORKSPACE(widget), update);
}

static void cancel(GtkWidget *widget, const char *action, GVariant *parameter)
{
    psk_document_cancel_job(PSK_WORKSPACE(widget)->document);
}

static void mine_as_asked(PskWorkspace *self, const char *response, GObject *dialog)
{
    g_autoptr(PskUpdate) update = psk_update_new();
    start_update(
        self, update,
        psk_method_list_get(GPOINTER_TO_UINT(g_object_get_data(dialog, "position"))).method);
}

static void use_method(GtkWidget *widget, const char *action, GVariant *position)
{
    PskWorkspace *self = PSK_WORKSPACE(widget);
    const PskMethodEntry entry = psk_method_list_get(g_variant_get_uint32(position));
    if (psk_overview_has_method(psk_document_get_overview(self->document), entry.method)) {
        psk_document_set_method(self->document, entry.method);
        return;
    }
    g_autofree char *heading = g_strdup_printf(_("Mine with “%s”?"), _(entry.title));
    g_autofree char *body = g_strjoin(
        " ", _(entry.summary), _("The project keeps the results of the other methods."), NULL);
    AdwMessageDialog *dialog = psk_show_dialog(self, heading, body, NULL);
    adw_message_dialog_add_response(dialog, "mine", _("_Mine"));
    adw_message_dialog_set_response_appearance(dialog, "mine", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "mine");
    g_object_set_data(G_OBJECT(dialog), "position",
                      GUINT_TO_POINTER(g_variant_get_uint32(position)));
    g_signal_connect_object(dialog, "response::mine", G_CALLBACK(mine_as_asked), self,
                            G_CONNECT_SWAPPED);
}

static void show_view(GtkWidget *widget, const char *action, GVariant *name)
{
    psk_navigator_go(PSK_WORKSPACE(widget)->navigator, g_variant_get_string(name, NULL), NULL);
}

static void go(GtkWidget *widget, const char *action, GVariant *target)
{
    const char *name;
    g_autoptr(GVariant) place = NULL;
    g_variant_get(target, "(&sv)", &name, &place);
    psk_navigator_go(PSK_WORKSPACE(widget)->navigator, name, place);
}

static void go_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    psk_navigator_go_back(PSK_WORKSPACE(widget)->navigator);
}

static void press_back(PskWorkspace *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "project.back", NULL);
}

static void correct(GtkWidget *widget, const char *action, GVariant *entity)
{
    PskWorkspace *self = PSK_WORKSPACE(widget);
    psk_corrections_window_present(GTK_WINDOW(gtk_widget_get_root(widget)), self->document,
                                   self->edits, g_variant_get_string(entity, NULL));
}

static void undo(GtkWidget *widget, const char *action, GVariant *parameter)
{
    psk_edits_undo(PSK_WORKSPACE(widget)->edits);
}

static void redo(GtkWidget *widget, const char *action, GVariant *parameter)
{
    psk_edits_redo(PSK_WORKSPACE(widget)->edits);
}

/* A new label gets no toast, which would cover the buttons for the next one. */
static void report_edit(PskWorkspace *self, const PskEditReport *report)
{
    show_state(self);
    if (report->is_undo) {
        g_autofree char *text = g_strdup_printf(_("Undone: %s"), report->what);
        psk_show_toast(self, text);
    } else if (!report->event || !report->is_labelled) {
        AdwToast *toast = psk_show_toast(self, report->what);
        adw_toast_set_button_label(toast, _("_Undo"));
        g_signal_connect_object(toast, "button-clicked", G_CALLBACK(psk_edits_undo), self->edits,
                                G_CONNECT_SWAPPED);
    }
}

static void report_failure(PskWorkspace *self, const GError *error)
{
    psk_show_error(self, _("Could Not Use the Project"), error, NULL);
}

static void note_results(PskWorkspace *self)
{
    self->is_just_mined = FALSE;
}

/* The switcher would cut a longer title short while the others have room to spare. */
static void keep_titles_whole(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget) &&
        g_utf8_strlen(gtk_label_get_text(GTK_LABEL(widget)), -1) <= LONGEST_WHOLE_TITLE)
        gtk_label_set_ellipsize(GTK_LABEL(widget), PANGO_ELLIPSIZE_NONE);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        keep_titles_whole(child);
}

PskWorkspace *psk_workspace_new(PskDocument *document)
{
    PskWorkspace *self = g_object_new(PSK_TYPE_WORKSPACE, NULL);
    self->document = g_object_ref(document);
    self->edits = psk_edits_new(document);
    self->navigator = psk_navigator_new(self->views, document, self->edits, show_state, self);
    keep_titles_whole(self->switcher);
    g_autofree char *name = psk_dup_project_name(psk_document_get_path(document));
    g_autofree char *path = psk_dup_displayable(psk_document_get_path(document));
    g_object_set(self->name, "label", name, "tooltip-text", path, NULL);
    g_object_bind_property(document, "has-result", self->switcher, "sensitive",
                           G_BINDING_SYNC_CREATE);
    g_object_bind_property(document, "busy", self->job_bar, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(document, "stage", self->stage, "label", G_BINDING_DEFAULT);
    g_signal_connect_object(document, "notify::fraction", G_CALLBACK(show_fraction), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "notify::busy", G_CALLBACK(show_state), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(show_state), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "results-changed", G_CALLBACK(note_results), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "failed", G_CALLBACK(report_failure), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->edits, "edited", G_CALLBACK(report_edit), self,
                            G_CONNECT_SWAPPED);
    show_state(self);
    return self;
}

static void dispose(GObject *object)
{
    PskWorkspace *self = PSK_WORKSPACE(object);
    g_clear_pointer(&self->navigator, psk_navigator_free);
    G_OBJECT_CLASS(psk_workspace_parent_class)->dispose(object);
    g_clear_pointer(&self->preparation, psk_update_unref);
    g_clear_object(&self->edits);
    g_clear_object(&self->document);
}

static void psk_workspace_class_init(PskWorkspaceClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/shell/workspace.ui");
    gtk_widget_class_bind_template_child(widget, PskWorkspace, name);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, switcher);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, states);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, views);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, status_bar);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, job_bar);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, stage);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, progress);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, reminder);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, shortage);
    gtk_widget_class_install_action(widget, "project.show", "s", show_view);
    gtk_widget_class_install_action(widget, "project.go", "(sv)", go);
    gtk_widget_class_install_action(widget, "project.back", NULL, go_back);
    gtk_widget_class_install_action(widget, "project.mine", NULL, mine);
    gtk_widget_class_install_action(widget, "project.mine-with", "b", mine);
    gtk_widget_class_install_action(widget, "project.cancel", NULL, cancel);
    gtk_widget_class_install_action(widget, "project.use-method", "u", use_method);
    gtk_widget_class_install_action(widget, "project.correct", "s", correct);
    gtk_widget_class_install_action(widget, "project.undo", NULL, undo);
    gtk_widget_class_install_action(widget, "project.redo", NULL, redo);
}

static void psk_workspace_init(PskWorkspace *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* Six buttons as wide as the widest would not fit a small window. */
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(self->switcher);
    if (GTK_IS_BOX_LAYOUT(layout))
        gtk_box_layout_set_homogeneous(GTK_BOX_LAYOUT(layout), FALSE);
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", BACK_BUTTON, NULL);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(press_back), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
