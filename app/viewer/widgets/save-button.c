#include "widgets/save-button.h"

#include "widgets/chooser.h"
#include "widgets/messages.h"

#include <glib/gi18n.h>

struct _PskSaveButton {
    AdwBin parent_instance;
    PskFigure *figure;
    char *suffix; /* of the format that the menu asked for */
};

G_DEFINE_FINAL_TYPE(PskSaveButton, psk_save_button, ADW_TYPE_BIN)

typedef struct {
    char *path;
    PskScene *scene;
    char *table;
} Saving;

static void saving_free(gpointer data)
{
    Saving *saving = data;
    g_free(saving->path);
    g_clear_pointer(&saving->scene, psk_scene_free);
    g_free(saving->table);
    g_free(saving);
}

static void save_in_thread(GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
    const Saving *saving = data;
    GError *error = NULL;
    if (saving->table ? g_file_set_contents(saving->path, saving->table, -1, &error)
                      : psk_scene_save(saving->scene, saving->path, PSK_THEME_LIGHT, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void report(GObject *self, GAsyncResult *result, gpointer user_data)
{
    const Saving *saving = g_task_get_task_data(G_TASK(result));
    g_autofree char *name = g_filename_display_basename(saving->path);
    g_autofree char *text = g_strdup_printf(_("Saved “%s”"), name);
    g_autoptr(GError) error = NULL;
    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    if (g_task_propagate_boolean(G_TASK(result), &error))
        psk_say(self, text);
    else
        psk_complain(self, _("Could Not Save"), error, NULL);
}

static gboolean has_suffix(const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot + 1, suffix) == 0;
}

void psk_save_button_save(PskSaveButton *self, const char *path)
{
    Saving *saving = g_new0(Saving, 1);
    g_autoptr(GTask) task = g_task_new(self, NULL, report, NULL);
    g_task_set_task_data(task, saving, saving_free);
    saving->path = g_strdup(path);
    saving->scene = psk_figure_dup_scene(self->figure);
    saving->table = has_suffix(path, "tsv") ? psk_figure_dup_table(self->figure) : NULL;
    if (saving->scene)
        g_task_run_in_thread(task, save_in_thread);
    else
        g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s",
                                _("There is nothing to save yet."));
}

/* A name typed without an ending gets one, unless that would replace a file unasked. */
static void save_chosen(gpointer widget, const char *const *paths)
{
    PskSaveButton *self = widget;
    g_autofree char *name = g_path_get_basename(paths[0]);
    g_autofree char *completed = g_strconcat(paths[0], ".", self->suffix, NULL);
    gboolean as_typed = strchr(name, '.') || g_file_test(completed, G_FILE_TEST_EXISTS);
    psk_save_button_save(self, as_typed ? paths[0] : completed);
}

static void ask_where(GtkWidget *widget, const char *action, GVariant *suffix)
{
    PskSaveButton *self = PSK_SAVE_BUTTON(widget);
    g_free(self->suffix);
    self->suffix = g_variant_dup_string(suffix, NULL);
    g_autofree char *format = g_ascii_strup(self->suffix, -1);
    g_autofree char *name =
        g_strconcat(psk_figure_get_kind(self->figure)->name, ".", self->suffix, NULL);
    psk_choose_files(self,
                     &(PskQuestion){_("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE, FALSE, name, format,
                                    self->suffix},
                     save_chosen);
}

void psk_save_button_set_figure(PskSaveButton *self, PskFigure *figure)
{
    self->figure = figure;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "figure.save-numbers",
                                  psk_figure_get_kind(figure)->tabulate != NULL);
}

static void finalize(GObject *object)
{
    g_free(PSK_SAVE_BUTTON(object)->suffix);
    G_OBJECT_CLASS(psk_save_button_parent_class)->finalize(object);
}

static void psk_save_button_class_init(PskSaveButtonClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/widgets/save-button.ui");
    gtk_widget_class_install_action(widget, "figure.save", "s", ask_where);
    gtk_widget_class_install_action(widget, "figure.save-numbers", "s", ask_where);
}

static void psk_save_button_init(PskSaveButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
