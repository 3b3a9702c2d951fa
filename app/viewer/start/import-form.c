#include "start/import-form.h"

#include "document/request.h"
#include "start/preview-table.h"
#include "widgets/format.h"
#include "widgets/labels.h"

#include <glib/gi18n.h>

enum { FIRST_ARTICLES = 4, FEW_RECORDS = 200, MANY_RECORDS = 50000, LONGEST_PROBLEM = 400 };

static const struct {
    PskField field;
    const char *title;
} choices[] = {
    {PSK_FIELD_TITLE, N_("Title")},   {PSK_FIELD_TEXT, N_("Text")}, {PSK_FIELD_DATE, N_("Date")},
    {PSK_FIELD_OUTLET, N_("Outlet")}, {PSK_FIELD_URL, N_("Link")},
};

enum { N_CHOICES = G_N_ELEMENTS(choices) };

struct _PskImportForm {
    GtkBox parent_instance;
    GtkLabel *problem;
    GtkLabel *heading;
    GtkGrid *first_rows;
    GtkGrid *columns;
    GtkEditable *outlet;
    GtkEditable *encoding;
    GtkEditable *time_zone;
    AdwComboRow *date_order;

    GtkDropDown *menus[N_CHOICES]; /* "Automatic", and then the columns */
    GtkLabel *found[N_CHOICES];    /* what "Automatic" took */
    GStrv paths;
    GStrv names; /* of the columns that the menus list */
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(PskImportForm, psk_import_form, GTK_TYPE_BOX)

/* NULL for an empty entry. */
static char *dup_typed(GtkEditable *entry)
{
    g_autofree char *text = psk_entry_dup_text(entry);
    return *text ? g_steal_pointer(&text) : NULL;
}

PskImportOptions psk_import_form_dup_options(PskImportForm *self)
{
    static const char *const date_orders[] = {NULL, "dmy", "mdy", "ymd"};
    PskImportOptions options = {
        .outlet = dup_typed(self->outlet),
        .encoding = dup_typed(self->encoding),
        .time_zone = dup_typed(self->time_zone),
        .date_order = g_strdup(date_orders[adw_combo_row_get_selected(self->date_order)]),
        .are_from_form = TRUE,
    };
    for (guint i = 0; self->names && i < N_CHOICES; i++) {
        guint position = gtk_drop_down_get_selected(self->menus[i]);
        options.field_names[choices[i].field] =
            position > 0 ? g_strdup(self->names[position - 1]) : NULL;
    }
    return options;
}

typedef struct {
    GStrv paths;
    PskImportOptions options;
    PskImportPreview preview;
} Trial;

static void clear_trial(gpointer data)
{
    Trial *trial = data;
    g_strfreev(trial->paths);
    psk_import_options_clear(&trial->options);
    psk_import_preview_clear(&trial->preview);
}

static gboolean read_start(PskRequest *request, guint64 n_records, GError **error)
{
    Trial *trial = request->data;
    psk_import_preview_clear(&trial->preview);
    g_string_truncate(request->notices, 0);
    request->n_notices = 0;
    return psk_import_preview((const char *const *)trial->paths, &trial->options,
                              (PskPreviewLimits){FIRST_ARTICLES, n_records}, &request->task,
                              &trial->preview, error);
}

/* The first records may all be bad, or leave the order of their dates open. */
static gboolean run_trial(PskRequest *request, GError **error)
{
    g_autoptr(GError) failure = NULL;
    if (read_start(request, FEW_RECORDS, &failure))
        return TRUE;
    if (((const Trial *)request->data)->preview.n_read == 0)
        return read_start(request, MANY_RECORDS, error);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}

/* The one with most articles, or else the first that has columns to choose from. */
static const PskFileKind *choose_kind(const GPtrArray *kinds)
{
    const PskFileKind *best = NULL;
    for (guint i = 0; i < kinds->len; i++) {
        const PskFileKind *kind = kinds->pdata[i];
        if (!best || kind->n_articles > best->n_articles ||
            (best->n_articles == 0 && best->columns->len == 0))
            best = kind;
    }
    return best;
}

static void list_columns(PskImportForm *self, const GPtrArray *columns)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < columns->len; i++)
        g_strv_builder_add(builder, columns->pdata[i]);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    if (self->names && g_strv_equal((const char *const *)names, (const char *const *)self->names))
        return;
    g_auto(PskImportOptions) chosen = psk_import_form_dup_options(self);
    g_autoptr(GtkStringList) items = gtk_string_list_new((const char *[]){_("Automatic"), NULL});
    for (guint i = 0; i < columns->len; i++)
        gtk_string_list_take(items, psk_dup_displayable(names[i]));
    g_strfreev(self->names);
    self->names = g_steal_pointer(&names);
    self->is_updating = TRUE;
    for (guint i = 0; i < N_CHOICES; i++) {
        gtk_drop_down_set_model(self->menus[i], G_LIST_MODEL(items));
        for (guint c = 0; c < columns->len; c++)
            if (g_strcmp0(self->names[c], chosen.field_names[choices[i].field]) == 0)
                gtk_drop_down_set_selected(self->menus[i], c + 1);
    }
    self->is_updating = FALSE;
}

static void show_columns(PskImportForm *self, const PskFileKind *kind)
{
    gtk_widget_set_visible(GTK_WIDGET(self->columns), kind->columns->len > 0);
    list_columns(self, kind->columns);
    for (guint i = 0; i < N_CHOICES; i++) {
        const GArray *uses = kind->fields[choices[i].field];
        const char *name = uses->len > 0 ? g_array_index(uses, PskFieldUse, 0).name : NULL;
        gboolean is_column =
            name && g_ptr_array_find_with_equal_func(kind->columns, name, g_str_equal, NULL);
        gboolean is_automatic = gtk_drop_down_get_selected(self->menus[i]) == 0;
        psk_label_take_text(self->found[i], g_strdup(is_automatic && is_column ? name : ""));
    }
}

static char *dup_problem(const PskRequest *request, const PskFileKind *kind)
{
    const Trial *trial = request->data;
    g_autofree char *cause =
        request->error ? g_strndup(request->error->message, LONGEST_PROBLEM) : NULL;
    if (kind && kind->n_articles == 0 && kind->columns->len > 0)
        return g_strjoin("\n",
                         _("No article can be read yet. Choose the columns below, or say how the "
                           "dates and the text are written."),
                         cause, NULL);
    if (cause)
        return g_steal_pointer(&cause);
    if (kind && kind->n_articles > 0 && kind->fields[PSK_FIELD_OUTLET]->len == 0)
        return g_strdup(_("These articles name no outlet. Stories, bursts and rules need two "
                          "outlets: choose the column that holds them, or the links."));
    return trial->preview.n_skipped > 0 ? g_strndup(request->notices->str, LONGEST_PROBLEM) : NULL;
}

static void show_trial(gpointer owner, PskRequest *request)
{
    PskImportForm *self = owner;
    const Trial *trial = request->data;
    const PskFileKind *kind = trial->preview.kinds ? choose_kind(trial->preview.kinds) : NULL;
    char *problem = dup_problem(request, kind);
    gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
    psk_label_take_text(self->problem, problem ? problem : g_strdup(""));
    psk_label_take_text(self->heading, psk_preview_table_fill(self->first_rows, kind));
    if (kind)
        show_columns(self, kind);
    g_signal_emit_by_name(self, "checked", !request->error || trial->preview.n_read > 0);
}

static void try_options(PskImportForm *self)
{
    static const PskRequestKind kind = {sizeof(Trial), run_trial, show_trial, show_trial};
    if (self->is_updating || !self->paths)
        return;
    PskRequest *request = psk_request_new(
        &kind, self, &(Trial){g_strdupv(self->paths), psk_import_form_dup_options(self)});
    psk_request_keep(request, request->data, clear_trial);
    psk_request_send_alone(request);
}

void psk_import_form_load(PskImportForm *self, const char *const *paths)
{
    self->paths = g_strdupv((char **)paths);
    try_options(self);
}

static void finalize(GObject *object)
{
    g_strfreev(PSK_IMPORT_FORM(object)->paths);
    g_strfreev(PSK_IMPORT_FORM(object)->names);
    G_OBJECT_CLASS(psk_import_form_parent_class)->finalize(object);
}

static void psk_import_form_class_init(PskImportFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("checked", PSK_TYPE_IMPORT_FORM, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_BOOLEAN);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/start/import-form.ui");
    gtk_widget_class_bind_template_child(widget, PskImportForm, problem);
    gtk_widget_class_bind_template_child(widget, PskImportForm, heading);
    gtk_widget_class_bind_template_child(widget, PskImportForm, first_rows);
    gtk_widget_class_bind_template_child(widget, PskImportForm, columns);
    gtk_widget_class_bind_template_child(widget, PskImportForm, outlet);
    gtk_widget_class_bind_template_child(widget, PskImportForm, encoding);
    gtk_widget_class_bind_template_child(widget, PskImportForm, time_zone);
    gtk_widget_class_bind_template_child(widget, PskImportForm, date_order);
    gtk_widget_class_bind_template_callback(widget, try_options);
}

static void set_up_item(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", 1, "hexpand", TRUE, NULL);
    gtk_list_item_set_child(item, label);
}

static void bind_item(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_label(GTK_LABEL(gtk_list_item_get_child(item)),
                        gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

/* Its button cuts a long name short, and its list does not. */
static GtkDropDown *new_menu(void)
{
    GtkDropDown *menu = GTK_DROP_DOWN(gtk_drop_down_new(NULL, NULL));
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_item), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_item), NULL);
    gtk_drop_down_set_list_factory(menu, gtk_drop_down_get_factory(menu));
    gtk_drop_down_set_factory(menu, factory);
    return menu;
}

static void add_choice(PskImportForm *self, int i)
{
    GtkWidget *title = psk_paragraph_new(_(choices[i].title), "caption-heading");
    self->menus[i] = new_menu();
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->menus[i]),
                                   GTK_ACCESSIBLE_RELATION_LABELLED_BY, title, NULL, -1);
    g_signal_connect_swapped(self->menus[i], "notify::selected", G_CALLBACK(try_options), self);
    self->found[i] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->found[i]), "aside");
    gtk_grid_attach(self->columns, title, i, 0, 1, 1);
    gtk_grid_attach(self->columns, GTK_WIDGET(self->menus[i]), i, 1, 1, 1);
    gtk_grid_attach(self->columns, GTK_WIDGET(self->found[i]), i, 2, 1, 1);
}

static void psk_import_form_init(PskImportForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < N_CHOICES; i++)
        add_choice(self, i);
}
