#include "widgets/save-button.h"

#include "widgets/chooser.h"
#include "widgets/messages.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

struct _PskSaveButton {
    AdwBin parent_instance;
    PskFigure *figure;
    char *suffix; /* of the format that the menu asked for */
};

G_DEFINE_FINAL_TYPE(PskSaveButton, psk_save_button, ADW_TYPE_BIN)

typedef struct {
    const char *path;
    const PskScene *scene;
    const char *table;
} Saving;

static gboolean save(PskRequest *request, GError **error)
{
    const Saving *saving = request->data;
    if (!saving->scene)
        return psk_fail(error, PSK_ERROR_FAILED, N_("There is nothing to save yet."));
    return psk_path_check_output(saving->path, request->project, error) &&
           (saving->table ? g_file_set_contents(saving->path, saving->table, -1, error)
                          : psk_scene_save(saving->scene, saving->path, PSK_THEME_LIGHT, error));
}

static void show_saved(gpointer self, PskRequest *request)
{
    g_autofree char *name = g_filename_display_basename(((const Saving *)request->data)->path);
    g_autofree char *text = g_strdup_printf(_("Saved “%s”"), name);
    psk_show_toast(self, text);
}

static void fail_saving(gpointer self, PskRequest *request)
{
    psk_show_error(self, _("Could Not Save"), request->error, NULL);
}

static gboolean has_suffix(const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot + 1, suffix) == 0;
}

void psk_save_button_save(PskSaveButton *self, const char *path)
{
    static const PskRequestKind kind = {sizeof(Saving), save, show_saved, fail_saving,
                                        PSK_REQUEST_ACTION};
    PskRequest *request = psk_request_new(&kind, self, NULL);
    char *table = has_suffix(path, "tsv") ? psk_figure_dup_table(self->figure) : NULL;
    *(Saving *)request->data = (Saving){
        psk_request_keep_text(request, path),
        psk_request_keep(request, psk_figure_dup_scene(self->figure),
                         (GDestroyNotify)psk_scene_free),
        psk_request_keep(request, table, g_free),
    };
    psk_view_send(self, request);
}

/* A name typed without an ending gets one, unless that would replace a file unasked, or the
 * sandbox has only been granted the name as typed. */
static void save_chosen(gpointer widget, const char *const *paths)
{
    PskSaveButton *self = widget;
    g_autofree char *name = g_path_get_basename(paths[0]);
    g_autofree char *completed = g_strconcat(paths[0], ".", self->suffix, NULL);
    gboolean as_typed = strchr(name, '.') || g_file_test(completed, G_FILE_TEST_EXISTS) ||
                        !psk_path_check_kept(completed, TRUE, NULL);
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
                     &(PskChooserOptions){_("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE, FALSE, name,
                                          format, self->suffix},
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
