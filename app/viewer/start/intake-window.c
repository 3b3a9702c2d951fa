#include "start/intake-window.h"

#include "start/import-form.h"
#include "widgets/chooser.h"
#include "widgets/labels.h"

#include <glib/gi18n.h>

enum { PREVIEW_WIDTH = 740, PREVIEW_HEIGHT = 540 };

struct _PskIntakeWindow {
    AdwWindow parent_instance;
    GtkButton *confirm;
    AdwActionRow *files_row;
    AdwActionRow *feeds_row;
    GtkWidget *shipped_feeds;
    AdwActionRow *project_row;
    PskImportForm *form;

    GSettings *settings;
    GStrv paths;
    char *project;
};

G_DEFINE_FINAL_TYPE(PskIntakeWindow, psk_intake_window, ADW_TYPE_WINDOW)

/* "" for the list that Paraspike ships. */
static char *dup_feed_list(PskIntakeWindow *self)
{
    g_autoptr(GVariant) path = g_settings_get_value(self->settings, "feed-list");
    return g_variant_dup_bytestring(path, NULL);
}

static void show_feed_list(PskIntakeWindow *self)
{
    g_autofree char *path = dup_feed_list(self);
    psk_row_set_path(self->feeds_row, *path ? path : _("The news feeds that come with Paraspike"));
    gtk_widget_set_visible(self->shipped_feeds, *path);
}

static void take_feed_list(gpointer widget, const char *const *paths)
{
    PskIntakeWindow *self = widget;
    g_settings_set_value(self->settings, "feed-list", g_variant_new_bytestring(paths[0]));
    show_feed_list(self);
}

static void choose_feed_list(PskIntakeWindow *self)
{
    psk_choose_files(self,
                     &(PskChooserOptions){_("Choose a Feed List"), GTK_FILE_CHOOSER_ACTION_OPEN},
                     take_feed_list);
}

static void use_shipped_feeds(PskIntakeWindow *self)
{
    g_settings_reset(self->settings, "feed-list");
    show_feed_list(self);
}

static void take_project(gpointer widget, const char *const *paths)
{
    PskIntakeWindow *self = widget;
    g_autofree char *stem = psk_dup_project_stem(paths[0]);
    g_free(self->project);
    self->project = g_strconcat(stem, PSK_PROJECT_SUFFIX, NULL);
    psk_row_set_path(self->project_row, self->project);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->project_row),
                                  g_file_test(self->project, G_FILE_TEST_EXISTS)
                                      ? _("Add to the project")
                                      : _("New project"));
    gtk_widget_set_visible(GTK_WIDGET(self->project_row), TRUE);
}

static void choose_project(PskIntakeWindow *self)
{
    g_autofree char *name = g_path_get_basename(self->project);
    psk_choose_files(
        self,
        &(PskChooserOptions){_("Name the Project"), GTK_FILE_CHOOSER_ACTION_SAVE, .name = name},
        take_project);
}

static void show_files(PskIntakeWindow *self)
{
    guint n_files = g_strv_length(self->paths);
    g_autofree char *title =
        g_strdup_printf(ngettext("%'u file or folder", "%'u files or folders", n_files), n_files);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < n_files; i++) {
        g_autofree char *name = g_filename_display_basename(self->paths[i]);
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", name);
    }
    g_object_set(self->files_row, "title", title, NULL);
    psk_row_set_path(self->files_row, names->str);
    gtk_window_set_default_size(GTK_WINDOW(self), PREVIEW_WIDTH, PREVIEW_HEIGHT);
    psk_import_form_load(self->form, (const char *const *)self->paths);
}

static void allow_import(PskIntakeWindow *self, gboolean has_articles)
{
    gtk_widget_set_sensitive(GTK_WIDGET(self->confirm), has_articles);
}

PskIntakeWindow *psk_intake_window_new(GtkWindow *parent, GSettings *settings,
                                       const char *const *paths, gboolean needs_project)
{
    PskIntakeWindow *self =
        g_object_new(PSK_TYPE_INTAKE_WINDOW, "transient-for", parent, "title",
                     paths ? _("Import News") : _("Collect Today’s News"), NULL);
    self->settings = g_object_ref(settings);
    self->paths = g_strdupv((char **)paths);
    gtk_button_set_label(self->confirm, paths ? _("_Import") : _("C_ollect"));
    gtk_widget_set_visible(GTK_WIDGET(self->files_row), paths != NULL);
    if (paths)
        show_files(self);
    else
        show_feed_list(self);
    g_autofree char *project = psk_dup_default_project(paths ? paths[0] : NULL);
    if (needs_project)
        take_project(self, (const char *[]){project, NULL});
    return self;
}

/* Takes the text, and returns NULL for an empty one. */
static char *drop_empty(char *text)
{
    if (!*text)
        g_clear_pointer(&text, g_free);
    return text;
}

static void confirm(PskIntakeWindow *self)
{
    g_autoptr(PskUpdate) update = psk_update_new();
    update->import = psk_import_form_dup_options(self->form);
    update->paths = g_strdupv(self->paths);
    update->collects = !self->paths;
    update->feed_list = drop_empty(dup_feed_list(self));
    g_signal_emit_by_name(self, "confirmed", self->project, update);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    PskIntakeWindow *self = PSK_INTAKE_WINDOW(object);
    g_clear_object(&self->settings);
    g_strfreev(self->paths);
    g_free(self->project);
    G_OBJECT_CLASS(psk_intake_window_parent_class)->finalize(object);
}

static void psk_intake_window_class_init(PskIntakeWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("confirmed", PSK_TYPE_INTAKE_WINDOW, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_STRING, G_TYPE_POINTER);
    g_type_ensure(PSK_TYPE_IMPORT_FORM);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/start/intake-window.ui");
    gtk_widget_class_bind_template_child(widget, PskIntakeWindow, confirm);
    gtk_widget_class_bind_template_child(widget, PskIntakeWindow, files_row);
    gtk_widget_class_bind_template_child(widget, PskIntakeWindow, feeds_row);
    gtk_widget_class_bind_template_child(widget, PskIntakeWindow, shipped_feeds);
    gtk_widget_class_bind_template_child(widget, PskIntakeWindow, project_row);
    gtk_widget_class_bind_template_child(widget, PskIntakeWindow, form);
    gtk_widget_class_bind_template_callback(widget, confirm);
    gtk_widget_class_bind_template_callback(widget, allow_import);
    gtk_widget_class_bind_template_callback(widget, choose_feed_list);
    gtk_widget_class_bind_template_callback(widget, use_shipped_feeds);
    gtk_widget_class_bind_template_callback(widget, choose_project);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void psk_intake_window_init(PskIntakeWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
