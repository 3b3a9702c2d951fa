#include "stories/wording-panel.h"

#include "draw/wording-table.h"
#include "query/coverage.h"
#include "release/output/lists.h"
#include "widgets/format.h"
#include "widgets/labels.h"
#include "widgets/quote.h"
#include "widgets/save-button.h"
#include "widgets/split-view.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

enum { MOST_TABLES = 25, WIDEST_NAMES = 260 /* pixels */, SENTENCES_AT_A_TIME = 12 };
enum { MOST_OUTLETS = 30, MOST_OUTLETS_SAVED = 15 };

struct _PskWordingPanel {
    AdwBin parent_instance;
    GtkStack *states;
    PskSplitView *split;
    GtkDropDown *arguments;
    GtkStringList *names;
    PskSaveButton *save_wording;
    PskFigure *wording_table;
    GtkLabel *cell_title;
    GtkLabel *cell_count;
    PskSaveButton *save_sentences;
    GtkScrolledWindow *scroller;
    GtkBox *sentences;
    GtkWidget *more;

    PskRequest *tables;
    const PskWording *table; /* the one that is shown, or NULL */
    PskTarget cell;
    guint next_use; /* the first that has not been looked at for the list of sentences */
};

G_DEFINE_FINAL_TYPE(PskWordingPanel, psk_wording_panel, ADW_TYPE_BIN)

typedef struct {
    const PskStory *story;
    GArray *tables; /* PskWording */
} Tables;

static gboolean is_in_cell(const PskWordingPanel *self, guint use)
{
    const PskWordingUse *uses = self->table->uses;
    return psk_cell_holds(self->cell, uses[use].outlet, uses[use].mention.phrase);
}

static void add_sentences(PskWordingPanel *self)
{
    guint n_added = 0;
    for (; self->next_use < self->table->n_uses; self->next_use++) {
        if (!is_in_cell(self, self->next_use))
            continue;
        if (n_added++ == SENTENCES_AT_A_TIME)
            break;
        gtk_box_append(self->sentences, psk_quote_new(&self->table->uses[self->next_use].mention));
    }
    gtk_widget_set_visible(self->more, self->next_use < self->table->n_uses);
}

static void select_cell(PskWordingPanel *self, PskTarget cell)
{
    self->cell = cell;
    psk_figure_redraw(self->wording_table);
    guint n = 0;
    for (guint i = 0; i < self->table->n_uses; i++)
        n += is_in_cell(self, i);
    psk_label_take_text(
        self->cell_title,
        psk_wording_dup_cell_name(self->table, cell, &(PskCanvas){.is_translated = TRUE}));
    psk_label_printf(self->cell_count, ngettext("%'u sentence", "%'u sentences", n), n);
    psk_remove_children(self->sentences);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    self->next_use = 0;
    add_sentences(self);
}

static void pick_cell(PskWordingPanel *self, const PskTarget *target)
{
    if (target->kind != PSK_TARGET_CELL)
        return;
    select_cell(self, *target);
    psk_split_view_show_side(self->split);
}

static void show_table(PskWordingPanel *self)
{
    const GArray *tables = self->tables ? ((const Tables *)self->tables->data)->tables : NULL;
    guint chosen = gtk_drop_down_get_selected(self->arguments);
    if (!tables || chosen >= tables->len)
        return;
    self->table = &g_array_index(tables, PskWording, chosen);
    select_cell(self, (PskTarget){PSK_TARGET_CELL, psk_cells_from(0), 0});
}

static gboolean load_tables(PskRequest *request, GError **error)
{
    Tables *tables = request->data;
    tables->tables = psk_query_list_wordings(request->query, tables->story->id, MOST_TABLES,
                                             &request->task, request->arena, error);
    return psk_request_keep_array(request, tables->tables) != NULL;
}

static void show_tables(gpointer owner, PskRequest *request)
{
    PskWordingPanel *self = owner;
    const GArray *tables = ((const Tables *)request->data)->tables;
    g_auto(GStrv) names = g_new0(char *, tables->len + 1);
    for (guint i = 0; i < tables->len; i++) {
        g_autofree char *whole = psk_dup_names(g_array_index(tables, PskWording, i).args);
        g_autofree char *fitted = psk_dup_fitted(whole, (PskFont){.size = 12}, WIDEST_NAMES);
        names[i] = psk_dup_displayable(fitted);
    }
    gtk_string_list_splice(self->names, 0, g_list_model_get_n_items(G_LIST_MODEL(self->names)),
                           (const char *const *)names);
    gtk_drop_down_set_selected(self->arguments, 0);
    psk_request_hold(self, &self->tables, request);
    gtk_stack_set_visible_child_name(self->states, tables->len ? "table" : "empty");
    show_table(self);
}

void psk_wording_panel_load(PskWordingPanel *self, PskRequest *story)
{
    static const PskRequestKind kind = {sizeof(Tables), load_tables, show_tables};
    self->table = NULL;
    psk_request_hold(self, &self->tables, NULL);
    psk_figure_redraw(self->wording_table);
    gtk_stack_set_visible_child_name(self->states, "loading");
    PskRequest *request = psk_request_new(&kind, self, &(Tables){story->data});
    psk_request_keep(request, psk_request_ref(story), (GDestroyNotify)psk_request_unref);
    psk_view_send(self, request);
}

static PskScene *draw(gpointer owner, const PskCanvas *canvas)
{
    const PskWordingPanel *self = owner;
    if (!self->table)
        return NULL;
    return canvas->is_saved
               ? psk_draw_wording(self->table, MOST_OUTLETS_SAVED, (PskTarget){0}, canvas)
               : psk_draw_wording(self->table, MOST_OUTLETS, self->cell, canvas);
}

static void tabulate(gpointer owner, GString *table)
{
    psk_tsv_append_wordings(table, ((const PskWordingPanel *)owner)->table, 1);
}

static PskRequest *get_tables(gpointer owner, PskCaption *caption)
{
    const PskWordingPanel *self = owner;
    if (self->tables) {
        const PskStory *story = ((const Tables *)self->tables->data)->story;
        psk_caption_narrow(caption, &(PskScope){story->first_day, story->last_day});
    }
    return self->tables;
}

static void fill_caption(gpointer owner, PskCaption *caption, PskArena *arena)
{
    const PskStory *story = ((const Tables *)get_tables(owner, caption)->data)->story;
    /* Translators: a headline, and its outlet. */
    g_autofree char *title = g_strdup_printf(_("Wording by outlet in the story “%s” (%s)"),
                                             story->headline, story->headline_outlet);
    caption->title = psk_arena_string(arena, title, -1);
}

static gboolean write_sentences(PskRequest *saving, gconstpointer data, GString *table,
                                GError **error)
{
    const GArray *tables = ((const Tables *)data)->tables;
    psk_tsv_append_uses(table, (const PskWording *)tables->data, tables->len);
    return TRUE;
}

static const PskFigureKind figure_kind = {"wording", draw, tabulate, .has_own_height = TRUE,
                                          .caption = fill_caption};
static const PskListKind list_kind = {"sentences", N_("Save the Sentences of All Tables as TSV…"),
                                      get_tables, write_sentences};

static void psk_wording_panel_class_init(PskWordingPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(PSK_TYPE_FIGURE);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/stories/wording-panel.ui");
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, states);
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, split);
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, arguments);
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, names);
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, save_wording);
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, wording_table);
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, cell_title);
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, cell_count);
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, save_sentences);
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, scroller);
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, sentences);
    gtk_widget_class_bind_template_child(widget, PskWordingPanel, more);
    gtk_widget_class_bind_template_callback(widget, show_table);
    gtk_widget_class_bind_template_callback(widget, pick_cell);
    gtk_widget_class_bind_template_callback(widget, add_sentences);
}

static void psk_wording_panel_init(PskWordingPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    psk_figure_set_source(self->wording_table, &figure_kind, self);
    psk_save_button_set_figure(self->save_wording, self->wording_table);
    psk_save_button_set_list(self->save_sentences, &list_kind, self);
}
