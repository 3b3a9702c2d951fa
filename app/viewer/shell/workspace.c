#include "shell/workspace.h"

#include "labelling/corrections-window.h"
#include "shell/navigator.h"
#include "shell/status-bar.h"
#include "widgets/chooser.h"
#include "widgets/messages.h"
#include "widgets/wording.h"

#include <glib/gi18n.h>

enum { BACK_BUTTON = 8 };

struct _PskWorkspace {
    GtkBox parent_instance;
    GtkLabel *name;
    GtkWidget *switcher;
    GtkStack *states;
    AdwViewStack *views;
    PskStatusBar *status_bar;

    PskDocument *document;
    PskEdits *edits;
    PskNavigator *navigator;
    PskErrand *preparation; /* waits for the first overview */
    gboolean is_just_mined; /* and the overview has yet to say so */
};

G_DEFINE_FINAL_TYPE(PskWorkspace, psk_workspace, GTK_TYPE_BOX)

static const char *get_state(PskWorkspace *self)
{
    const PskOverview *overview = psk_document_get_overview(self->document);
    if (overview && overview->summary)
        return "views";
    if (psk_document_get_operation(self->document) || self->is_just_mined)
        return "working";
    return !overview ? "loading" : overview->n_articles > 0 ? "unmined" : "empty";
}

static void show_state(gpointer owner)
{
    PskWorkspace *self = owner;
    GtkWidget *widget = owner;
    const PskOverview *overview = psk_document_get_overview(self->document);
    if (overview && self->preparation) {
        g_autoptr(PskErrand) errand = g_steal_pointer(&self->preparation);
        if (!overview->summary)
            psk_document_operate(self->document, g_steal_pointer(&errand));
    }
    gboolean has_result = overview && overview->summary;
    gboolean is_free = !psk_document_get_operation(self->document);
    gtk_stack_set_visible_child_name(self->states, get_state(self));
    gtk_widget_set_sensitive(self->switcher, has_result);
    gtk_widget_action_set_enabled(widget, "project.show", has_result);
    gtk_widget_action_set_enabled(widget, "project.back",
                                  has_result && psk_navigator_can_go_back(self->navigator));
    gtk_widget_action_set_enabled(widget, "project.mine",
                                  is_free && overview && overview->n_articles > 0);
    gtk_widget_action_set_enabled(widget, "project.correct", overview != NULL);
    gtk_widget_action_set_enabled(widget, "project.undo", psk_edits_can_undo(self->edits));
    gtk_widget_action_set_enabled(widget, "project.redo", psk_edits_can_redo(self->edits));
    psk_status_bar_update(self->status_bar, self->document, self->edits);
}

static void end_update(gpointer owner, PskErrand *errand)
{
    PskWorkspace *self = owner;
    const PskUpdate *update = errand->data;
    self->is_just_mined = update->is_mined;
    if (update->is_mined) {
        psk_edits_mark_mined(self->edits);
        psk_document_set_method(self->document, update->method);
        psk_offer_details(self, psk_say(self, update->outcome), errand->notices->str);
    }
    if (errand->error)
        psk_complain(self,
                     update->paths      ? _("Could Not Import Everything")
                     : update->collects ? _("Could Not Collect the News")
                                        : _("Could Not Mine"),
                     errand->error, errand->notices->str);
}

static const PskErrandKind update_kind = {sizeof(PskUpdate), psk_update_work, end_update,
                                          end_update};

void psk_workspace_update(PskWorkspace *self, const PskUpdate *update)
{
    PskErrand *errand = psk_update_new_errand(&update_kind, self, update);
    ((PskUpdate *)errand->data)->method = psk_document_get_method(self->document);
    psk_document_operate(self->document, errand);
}

void psk_workspace_prepare(PskWorkspace *self, const PskUpdate *update)
{
    g_autoptr(PskErrand) errand = psk_update_new_errand(&update_kind, self, update);
    psk_errand_set(&self->preparation, errand);
}

static void mine(GtkWidget *widget, const char *action, GVariant *parameter)
{
    psk_workspace_update(PSK_WORKSPACE(widget), &(PskUpdate){0});
}

static void mine_as_asked(PskWorkspace *self, const char *response, GObject *dialog)
{
    PskUpdate update = {.method = *(const PskMethod *)g_object_get_data(dialog, "method")};
    psk_document_operate(self->document, psk_update_new_errand(&update_kind, self, &update));
}

static void use_method(GtkWidget *widget, const char *action, GVariant *parameter)
{
    PskWorkspace *self = PSK_WORKSPACE(widget);
    PskMethod method;
    g_variant_get(parameter, "(ub)", &method.kind, &method.as_published);
    if (psk_overview_has_method(psk_document_get_overview(self->document), method)) {
        psk_document_set_method(self->document, method);
        return;
    }
    g_autofree char *heading = g_strdup_printf(_("Mine with “%s”?"), psk_method_get_title(method));
    g_autofree char *body =
        g_strjoin(" ", psk_method_get_summary(method),
                  _("The project keeps the results of the other methods."), NULL);
    AdwMessageDialog *dialog = psk_tell(self, heading, body, NULL);
    adw_message_dialog_add_response(dialog, "mine", _("_Mine"));
    adw_message_dialog_set_response_appearance(dialog, "mine", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "mine");
    g_object_set_data_full(G_OBJECT(dialog), "method", g_memdup2(&method, sizeof method), g_free);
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

static void undo_from_toast(PskWorkspace *self)
{
    psk_edits_undo(self->edits);
}

/* A toast would cover the buttons of someone who labels one event after the other. */
static void report_edit(PskWorkspace *self, const PskEditNews *news)
{
    show_state(self);
    if (news->is_undo) {
        g_autofree char *text = g_strdup_printf(_("Undone: %s"), news->what);
        psk_say(self, text);
    } else if (!news->event || !news->is_labelled) {
        AdwToast *toast = psk_say(self, news->what);
        adw_toast_set_button_label(toast, _("_Undo"));
        g_signal_connect_object(toast, "button-clicked", G_CALLBACK(undo_from_toast), self,
                                G_CONNECT_SWAPPED);
    }
}

static void report_failure(PskWorkspace *self, const GError *error)
{
    psk_complain(self, _("Could Not Use the Project"), error, NULL);
}

static void note_results(PskWorkspace *self)
{
    self->is_just_mined = FALSE;
}

PskWorkspace *psk_workspace_new(PskDocument *document)
{
    PskWorkspace *self = g_object_new(PSK_TYPE_WORKSPACE, NULL);
    self->document = g_object_ref(document);
    self->edits = psk_edits_new(document);
    self->navigator = psk_navigator_new(self->views, document, self->edits, show_state, self);
    g_autofree char *name = psk_dup_project_name(psk_document_get_path(document));
    g_autofree char *path = psk_dup_display_path(psk_document_get_path(document));
    g_object_set(self->name, "label", name, "tooltip-text", path, NULL);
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
    psk_errand_set(&self->preparation, NULL);
    g_clear_object(&self->edits);
    g_clear_object(&self->document);
}

static void psk_workspace_class_init(PskWorkspaceClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(PSK_TYPE_STATUS_BAR);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/shell/workspace.ui");
    gtk_widget_class_bind_template_child(widget, PskWorkspace, name);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, switcher);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, states);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, views);
    gtk_widget_class_bind_template_child(widget, PskWorkspace, status_bar);
    gtk_widget_class_install_action(widget, "project.show", "s", show_view);
    gtk_widget_class_install_action(widget, "project.go", "(sv)", go);
    gtk_widget_class_install_action(widget, "project.back", NULL, go_back);
    gtk_widget_class_install_action(widget, "project.mine", NULL, mine);
    gtk_widget_class_install_action(widget, "project.use-method", "(ub)", use_method);
    gtk_widget_class_install_action(widget, "project.correct", "s", correct);
    gtk_widget_class_install_action(widget, "project.undo", NULL, undo);
    gtk_widget_class_install_action(widget, "project.redo", NULL, redo);
}

static void psk_workspace_init(PskWorkspace *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", BACK_BUTTON, NULL);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(press_back), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
