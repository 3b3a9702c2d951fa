#include "widgets/save-button.h"

#include "draw/text.h"
#include "release/output/lists.h"
#include "widgets/chooser.h"
#include "widgets/messages.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

/* In pixels, at 96 an inch, with the caption. The first is the default. */
static const struct {
    const char *name;
    const char *label;
    double width;
    double height;
} sizes[] = {
    {"page", N_("Page Width, 180 mm"), 680, 420},
    {"column", N_("One Column, 85 mm"), 321, 360},
    {"slide", N_("Slide, 254 mm"), 960, 540},
};

struct _PskSaveButton {
    AdwBin parent_instance;
    GtkMenuButton *button;
    GMenu *menu;
    PskFigure *figure;
    const PskListKind *list;
    gpointer list_owner;
    guint size;
    /* What the menu asked for. */
    char *suffix;
    gboolean wants_list;
};

G_DEFINE_FINAL_TYPE(PskSaveButton, psk_save_button, ADW_TYPE_BIN)

enum { PROP_SIZE = 1 };

typedef struct {
    const char *path;
    PskCaption caption;
    const PskScene *scene;
    const char *numbers;
    const PskListKind *list;
    gconstpointer list_data;
} Saving;

static gboolean save_table(const Saving *saving, const char *table, GError **error)
{
    const PskCaption *caption = &saving->caption;
    PskDateText from = psk_date_format(caption->first_day), to = psk_date_format(caption->last_day);
    g_autofree char *text = psk_tsv_dup_extended(
        table, (const char *[]){"scope_outlets", "scope_from", "scope_to", "source", NULL},
        (const char *[]){caption->outlets ? caption->outlets : PSK_ALL_OUTLETS, from.text, to.text,
                         caption->source});
    if (caption->is_of_labels) {
        g_free(text);
        text = psk_tsv_dup_extended(table, (const char *[]){"labels", "source", NULL},
                                    (const char *[]){"shipped and own", caption->source});
    }
    return g_file_set_contents(saving->path, text, -1, error);
}

static gboolean save(PskRequest *request, GError **error)
{
    const Saving *saving = request->data;
    if (!saving->scene && !saving->list_data)
        return psk_fail(error, PSK_ERROR_FAILED, N_("There is nothing to save yet."));
    if (!psk_path_check_output(saving->path, request->project, error))
        return FALSE;
    if (saving->list_data) {
        g_autoptr(GString) table = g_string_new(NULL);
        return saving->list->write(request, saving->list_data, table, error) &&
               save_table(saving, table->str, error);
    }
    return saving->numbers ? save_table(saving, saving->numbers, error)
                           : psk_scene_save(saving->scene, saving->path, PSK_THEME_LIGHT, error);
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

void psk_caption_narrow(PskCaption *caption, const PskScope *scope)
{
    caption->outlets = scope->outlet;
    caption->first_day = scope->from ? scope->from : caption->first_day;
    caption->last_day = scope->to ? scope->to : caption->last_day;
}

static const PskProvenance *get_provenance(PskSaveButton *self)
{
    static const PskProvenance unmined;
    const PskOverview *overview = psk_document_get_overview(psk_view_get_document(self));
    return overview && overview->summary ? &overview->summary->provenance : &unmined;
}

static PskRequest *start_saving(PskSaveButton *self, const char *path)
{
    static const PskRequestKind kind = {sizeof(Saving), save, show_saved, fail_saving,
                                        PSK_REQUEST_ACTION};
    PskRequest *request = psk_request_new(&kind, self, NULL);
    const PskProvenance *corpus = get_provenance(self);
    g_autofree char *name =
        psk_dup_project_name(psk_document_get_path(psk_view_get_document(self)));
    PskShortText support = psk_format_support(&(PskCanvas){.is_translated = TRUE},
                                              corpus->n_articles, corpus->n_outlets);
    /* Translators: a project's name, and how many articles and outlets it has. */
    char *source = g_strdup_printf(_("the corpus “%s” (%s)"), name, support.text);
    *(Saving *)request->data = (Saving){
        psk_request_keep_text(request, path),
        {"", NULL, corpus->first_day, corpus->last_day, psk_request_keep(request, source, g_free)},
    };
    return request;
}

/* A plot's window or a typed date may reach past the corpus. */
static void settle_caption(PskSaveButton *self, PskRequest *request)
{
    PskCaption *caption = &((Saving *)request->data)->caption;
    const PskProvenance *corpus = get_provenance(self);
    caption->outlets = psk_request_keep_text(request, caption->outlets);
    if (caption->first_day <= corpus->last_day && caption->last_day >= corpus->first_day) {
        caption->first_day = MAX(caption->first_day, corpus->first_day);
        caption->last_day = MIN(caption->last_day, corpus->last_day);
    }
}

void psk_save_button_save(PskSaveButton *self, const char *path)
{
    PskRequest *request = start_saving(self, path);
    Saving *saving = request->data;
    psk_figure_fill_caption(self->figure, &saving->caption, request->arena);
    settle_caption(self, request);
    PskScene *scene = psk_figure_dup_captioned(self->figure, &saving->caption,
                                               sizes[self->size].width, sizes[self->size].height);
    saving->scene = psk_request_keep(request, scene, (GDestroyNotify)psk_scene_free);
    if (has_suffix(path, "tsv"))
        saving->numbers = psk_request_keep(request, psk_figure_dup_table(self->figure), g_free);
    psk_view_send(self, request);
}

void psk_save_button_save_list(PskSaveButton *self, const char *path)
{
    PskRequest *request = start_saving(self, path);
    Saving *saving = request->data;
    PskRequest *source = self->list->get_source(self->list_owner, &saving->caption);
    settle_caption(self, request);
    saving->list = self->list;
    if (source) {
        psk_request_keep(request, psk_request_ref(source), (GDestroyNotify)psk_request_unref);
        saving->list_data = source->data;
    }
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
    if (self->wants_list)
        psk_save_button_save_list(self, as_typed ? paths[0] : completed);
    else
        psk_save_button_save(self, as_typed ? paths[0] : completed);
}

static void ask_where(GtkWidget *widget, const char *action, GVariant *suffix)
{
    PskSaveButton *self = PSK_SAVE_BUTTON(widget);
    g_free(self->suffix);
    self->wants_list = suffix == NULL;
    self->suffix = suffix ? g_variant_dup_string(suffix, NULL) : g_strdup("tsv");
    g_autofree char *format = g_ascii_strup(self->suffix, -1);
    g_autofree char *name =
        g_strconcat(suffix ? psk_figure_get_kind(self->figure)->name : self->list->name, ".",
                    self->suffix, NULL);
    psk_choose_files(self,
                     &(PskChooserOptions){_("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE, FALSE, name,
                                          format, self->suffix},
                     save_chosen);
}

static void add_figure_items(PskSaveButton *self)
{
    const PskFigureKind *kind = psk_figure_get_kind(self->figure);
    g_autoptr(GMenu) pictures = g_menu_new();
    g_menu_append(pictures, _("Save as _SVG…"), "figure.save::svg");
    g_menu_append(pictures, _("Save as _PNG…"), "figure.save::png");
    g_menu_append(pictures, _("Save as P_DF…"), "figure.save::pdf");
    g_menu_append_section(self->menu, NULL, G_MENU_MODEL(pictures));
    g_autoptr(GMenu) choices = g_menu_new();
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autofree char *action = g_strconcat("figure.size::", sizes[i].name, NULL);
        g_menu_append(choices, _(sizes[i].label), action);
    }
    if (!kind->has_own_size)
        g_menu_append_section(self->menu, _("Size"), G_MENU_MODEL(choices));
    if (kind->tabulate)
        g_menu_append(self->menu, _("Save the Numbers as _TSV…"), "figure.save::tsv");
}

/* A menu is slow to build, and most are never opened. */
static void build_menu(GtkMenuButton *button, gpointer data)
{
    PskSaveButton *self = data;
    if (self->menu)
        return;
    self->menu = g_menu_new();
    if (self->figure)
        add_figure_items(self);
    if (self->list)
        g_menu_append(self->menu, _(self->list->label), "figure.save-list");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(self->menu));
}

void psk_save_button_set_figure(PskSaveButton *self, PskFigure *figure)
{
    self->figure = figure;
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->button), _("Save the Figure"));
}

void psk_save_button_set_list(PskSaveButton *self, const PskListKind *kind, gpointer owner)
{
    self->list = kind;
    self->list_owner = owner;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_string(value, sizes[PSK_SAVE_BUTTON(object)->size].name);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++)
        if (g_strcmp0(sizes[i].name, g_value_get_string(value)) == 0)
            PSK_SAVE_BUTTON(object)->size = i;
}

static void finalize(GObject *object)
{
    g_free(PSK_SAVE_BUTTON(object)->suffix);
    g_clear_object(&PSK_SAVE_BUTTON(object)->menu);
    G_OBJECT_CLASS(psk_save_button_parent_class)->finalize(object);
}

static void psk_save_button_class_init(PskSaveButtonClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->set_property = set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_SIZE,
        g_param_spec_string("size", NULL, NULL, sizes[0].name, G_PARAM_READWRITE));
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/widgets/save-button.ui");
    gtk_widget_class_bind_template_child(widget, PskSaveButton, button);
    gtk_widget_class_install_action(widget, "figure.save", "s", ask_where);
    gtk_widget_class_install_action(widget, "figure.save-list", NULL, ask_where);
    gtk_widget_class_install_property_action(widget, "figure.size", "size");
}

static void psk_save_button_init(PskSaveButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->button, build_menu, self, NULL);
}
