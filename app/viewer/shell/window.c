#include "shell/window.h"

#include "base/data.h"
#include "shell/recent.h"
#include "shell/workspace.h"
#include "start/intake-window.h"
#include "start/lookup-page.h"
#include "start/start-page.h"
#include "widgets/chooser.h"
#include "widgets/messages.h"

#include <glib/gi18n.h>

struct _PskWindow {
    AdwApplicationWindow parent_instance;
    AdwToastOverlay *content;
    GSettings *settings;
    char *path; /* of the project that is open, or is being opened */
    PskDocument *document;
    PskWorkspace *workspace;
    PskUpdate *update;   /* to run once the project is open, or NULL */
    gboolean wants_tour; /* likewise */
};

G_DEFINE_FINAL_TYPE(PskWindow, psk_window, ADW_TYPE_APPLICATION_WINDOW)

static void show_start_page(PskWindow *self)
{
    g_auto(GStrv) recent = psk_recent_list(self->settings);
    adw_toast_overlay_set_child(self->content, psk_start_page_new((const char *const *)recent));
}

static gboolean is_sample(const char *path)
{
    g_autofree char *sample = psk_dup_sample_path();
    return g_str_equal(path, sample);
}

static void end_opening(GObject *source, GAsyncResult *result, gpointer user_data)
{
    g_autoptr(PskWindow) self = user_data;
    g_autoptr(PskUpdate) update = g_steal_pointer(&self->update);
    gboolean wants_tour = self->wants_tour;
    self->wants_tour = FALSE;
    g_autoptr(GError) error = NULL;
    if (!gtk_window_get_application(GTK_WINDOW(self)))
        return; /* it has been closed */
    self->document = psk_document_open_finish(result, &error);
    if (!self->document) {
        psk_recent_remove(self->settings, self->path);
        g_clear_pointer(&self->path, g_free);
        show_start_page(self);
        psk_show_error(self, _("Could Not Open the Project"), error, NULL);
        return;
    }
    self->workspace = psk_workspace_new(self->document);
    adw_toast_overlay_set_child(self->content, GTK_WIDGET(self->workspace));
    g_autofree char *name = psk_dup_project_name(self->path);
    gtk_window_set_title(GTK_WINDOW(self), name);
    if (!is_sample(self->path))
        psk_recent_add(self->settings, self->path);
    if (update)
        (is_sample(self->path) ? psk_workspace_prepare : psk_workspace_update)(self->workspace,
                                                                               update);
    if (wants_tour)
        psk_workspace_start_tour(self->workspace);
}

/* The window that has the project already, or else this one if it has none, or else a new one. */
static PskWindow *find_window(PskWindow *self, const char *path)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    for (GList *link = gtk_application_get_windows(application); link; link = link->next)
        if (PSK_IS_WINDOW(link->data) && g_strcmp0(PSK_WINDOW(link->data)->path, path) == 0)
            return link->data;
    return self->path ? psk_window_new(application, self->settings) : self;
}

/* With an update, the project is made if there is none. */
static void open_project(PskWindow *self, const char *path, PskUpdate *update)
{
    PskWindow *window = find_window(self, path);
    gtk_window_present(GTK_WINDOW(window));
    if (window->workspace && update && !is_sample(path))
        psk_workspace_update(window->workspace, update);
    if (window->path)
        return;
    window->path = g_strdup(path);
    window->update = update ? g_atomic_rc_box_acquire(update) : NULL;
    psk_document_open_async(path, update != NULL, end_opening, g_object_ref(window));
}

static void start_intake(PskWindow *self, const char *project, PskUpdate *update)
{
    if (project)
        open_project(self, project, update);
    else
        psk_workspace_update(self->workspace, update);
}

static void offer_intake(PskWindow *self, const char *const *paths)
{
    /* The user's news is kept apart from the sample's invented news. */
    gboolean needs_project = !self->workspace || is_sample(self->path);
    PskIntakeWindow *intake =
        psk_intake_window_new(GTK_WINDOW(self), self->settings, paths, needs_project);
    g_signal_connect_object(intake, "confirmed", G_CALLBACK(start_intake), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(intake));
}

void psk_window_take_files(PskWindow *self, const char *const *paths)
{
    g_autoptr(GPtrArray) news = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (; *paths; paths++)
        if (g_str_has_suffix(*paths, PSK_PROJECT_SUFFIX))
            open_project(self, *paths, NULL);
        else
            g_ptr_array_add(news, (gpointer)*paths);
    if (news->len > 0)
        offer_intake(self, (const char *const *)news->pdata);
}

static gboolean drop_files(PskWindow *self, const GValue *value)
{
    g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (const GSList *link = files; link; link = link->next)
        if (g_file_peek_path(link->data))
            g_ptr_array_add(paths, (gpointer)g_file_peek_path(link->data));
    if (paths->len > 0)
        psk_window_take_files(self, (const char *const *)paths->pdata);
    return paths->len > 0;
}

static PskUpdate *new_sample_update(void)
{
    PskUpdate *update = psk_update_new();
    update->paths = g_new0(char *, 2);
    update->paths[0] = psk_data_dup_path("sample/news.jsonl");
    return update;
}

static void open_sample(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *path = psk_dup_sample_path();
    g_autoptr(PskUpdate) update = new_sample_update();
    open_project(self, path, update);
}

static void take_tour(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    open_sample(NULL, NULL, self);
    g_autofree char *path = psk_dup_sample_path();
    PskWindow *window = find_window(self, path);
    if (window->workspace)
        psk_workspace_start_tour(window->workspace);
    else
        window->wants_tour = TRUE;
}

static void restore_sample(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PskWindow *self = window;
    g_autoptr(PskUpdate) update = new_sample_update();
    update->mine.weights.others = PSK_WEIGHTS_SHIPPED;
    if (!self->workspace || !is_sample(self->path))
        return;
    psk_document_set_method(self->document, update->mine.method);
    psk_workspace_update(self->workspace, update);
}

static void open_path(GSimpleAction *action, GVariant *path, gpointer self)
{
    open_project(self, g_variant_get_bytestring(path), NULL);
}

static void open_chosen(gpointer self, const char *const *paths)
{
    open_project(self, paths[0], NULL);
}

static void ask_for_project(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    psk_choose_files(self,
                     &(PskChooserOptions){_("Open a Project"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                          .filter_name = _("Paraspike projects"), "paraspike"},
                     open_chosen);
}

static void ask_for_files(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    psk_choose_files(self,
                     &(PskChooserOptions){_("Import News"), GTK_FILE_CHOOSER_ACTION_OPEN, TRUE},
                     (PskChosenFunc)psk_window_take_files);
}

static void ask_for_folder(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    psk_choose_files(self,
                     &(PskChooserOptions){_("Import News"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
                     (PskChosenFunc)psk_window_take_files);
}

static void collect(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    offer_intake(self, NULL);
}

static void look_up(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PskWindow *self = window;
    gboolean compares = g_str_equal(g_action_get_name(G_ACTION(action)), "compare");
    if (!self->path)
        adw_toast_overlay_set_child(self->content, psk_lookup_page_new(compares));
}

static void return_to_start(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    if (!PSK_WINDOW(window)->path)
        show_start_page(window);
}

static void stop_and_close(PskWindow *self)
{
    g_signal_connect_object(self->document, "notify::busy", G_CALLBACK(gtk_window_close), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    if (psk_document_is_busy(self->document))
        psk_document_cancel_job(self->document);
    else
        gtk_window_close(GTK_WINDOW(self));
}

static gboolean close_request(GtkWindow *window)
{
    PskWindow *self = PSK_WINDOW(window);
    if (self->document && psk_document_is_busy(self->document)) {
        AdwMessageDialog *dialog = psk_show_dialog(
            self, _("Stop and Close?"),
            _("Paraspike is still at work. The project stays whole if you stop it."), NULL);
        adw_message_dialog_set_response_label(dialog, "close", _("_Keep Working"));
        adw_message_dialog_add_response(dialog, "stop", _("_Stop and Close"));
        g_signal_connect_object(dialog, "response::stop", G_CALLBACK(stop_and_close), self,
                                G_CONNECT_SWAPPED);
        return TRUE;
    }
    int width, height;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(self->settings, "window-size", "(ii)", width, height);
    g_settings_set_boolean(self->settings, "window-maximized", gtk_window_is_maximized(window));
    return GTK_WINDOW_CLASS(psk_window_parent_class)->close_request(window);
}

PskWindow *psk_window_new(GtkApplication *application, GSettings *settings)
{
    int width, height;
    g_settings_get(settings, "window-size", "(ii)", &width, &height);
    PskWindow *self = g_object_new(PSK_TYPE_WINDOW, "application", application, "default-width",
                                   width, "default-height", height, "maximized",
                                   g_settings_get_boolean(settings, "window-maximized"), NULL);
    self->settings = g_object_ref(settings);
    show_start_page(self);
    return self;
}

PskDocument *psk_window_get_document(PskWindow *self)
{
    return self->document;
}

gboolean psk_window_is_opening(PskWindow *self)
{
    return self->path && !self->document;
}

static void dispose(GObject *object)
{
    PskWindow *self = PSK_WINDOW(object);
    G_OBJECT_CLASS(psk_window_parent_class)->dispose(object);
    g_clear_object(&self->document);
    g_clear_object(&self->settings);
    g_clear_pointer(&self->path, g_free);
}

static void psk_window_class_init(PskWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/shell/window.ui");
    gtk_widget_class_bind_template_child(widget, PskWindow, content);
}

static void psk_window_init(PskWindow *self)
{
    static const GActionEntry actions[] = {
        {"sample", open_sample},
        {"tour", take_tour},
        {"restore-sample", restore_sample},
        {"open", ask_for_project},
        {"open-path", open_path, "ay"},
        {"import", ask_for_files},
        {"import-folder", ask_for_folder},
        {"collect", collect},
        {"look-up", look_up},
        {"compare", look_up},
        {"start", return_to_start},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_files), self);
    gtk_widget_add_controller(GTK_WIDGET(self->content), GTK_EVENT_CONTROLLER(target));
}
