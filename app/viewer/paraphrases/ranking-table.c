#include "paraphrases/ranking-table.h"

#include "widgets/format.h"
#include "widgets/rows.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    const char *title;
    PskPairSort sort;
    guint characters; /* 0 for a template, which takes the room that is left */
} Column;

enum { N_COLUMNS = 6, SCORE_COLUMN = 3, FEWEST_TEMPLATE_CHARACTERS = 10 };

static const Column columns[N_COLUMNS] = {
    {N_("Rank"), PSK_SORT_RANK, 6},         {N_("Phrase"), PSK_SORT_TEMPLATE1},
    {N_("Paraphrase"), PSK_SORT_TEMPLATE2}, {N_("Confidence"), PSK_SORT_SCORE, 6},
    {N_("Events"), PSK_SORT_EVENTS, 4},     {N_("Outlets"), PSK_SORT_OUTLETS, 4},
};

struct _PskRankingTable {
    AdwBin parent_instance;
    GtkScrolledWindow *scroller;
    GtkColumnView *view;
    GtkSingleSelection *selection;
    PskRows *rows;
    GtkColumnViewColumn *score_column;
    const Column *asked; /* the column whose sorter ran last */
    gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(PskRankingTable, psk_ranking_table, ADW_TYPE_BIN)

static char *dup_cell(const PskPair *row, PskPairSort column)
{
    switch (column) {
    case PSK_SORT_TEMPLATE1:
    case PSK_SORT_TEMPLATE2:
        return g_strdup(row->templates[column == PSK_SORT_TEMPLATE2]);
    case PSK_SORT_SCORE:
        return g_strdup_printf("%.2f", psk_pair_get_strength(row));
    case PSK_SORT_EVENTS:
        return g_strdup_printf("%'u", row->n_events);
    case PSK_SORT_OUTLETS:
        return g_strdup_printf("%'u", row->n_outlets);
    default:
        return g_strdup_printf("%'u", row->rank);
    }
}

static void fill_cell(GtkWidget *child, gconstpointer row, gpointer column)
{
    GtkInscription *cell = GTK_INSCRIPTION(child);
    g_autofree char *text = dup_cell(row, ((const Column *)column)->sort);
    g_autoptr(PangoAttrList) marks = pango_attr_list_new();
    g_autofree char *lettered = psk_dup_lettered(text, marks);
    gtk_inscription_set_text(cell, lettered);
    gtk_inscription_set_attributes(cell, marks);
}

static void set_up_cell(PskRankingTable *self, GtkListItem *item, GObject *factory)
{
    const Column *column = g_object_get_data(factory, "column");
    GtkInscription *cell = GTK_INSCRIPTION(gtk_inscription_new(NULL));
    gtk_inscription_set_text_overflow(cell, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
    gtk_inscription_set_min_chars(cell, column->characters ? column->characters
                                                           : FEWEST_TEMPLATE_CHARACTERS);
    if (column->characters) {
        gtk_inscription_set_xalign(cell, 1);
        gtk_widget_add_css_class(GTK_WIDGET(cell), "numeric");
    }
    gtk_list_item_set_child(item, GTK_WIDGET(cell));
    psk_rows_follow(self->rows, item, fill_cell, (gpointer)column);
}

/* A GtkInscription of GTK 4.8 never frees its last attributes. */
static void empty_cell(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_inscription_set_attributes(GTK_INSCRIPTION(gtk_list_item_get_child(item)), NULL);
}

/* GTK 4.8 does not tell which column a view is sorted by. So each column's sorter notes in the
 * table that it was asked, and its answer comes back turned round if the order is descending. */
static int note_column(gconstpointer table, gconstpointer other, gpointer column)
{
    ((PskRankingTable *)table)->asked = column;
    return GTK_ORDERING_SMALLER;
}

void psk_ranking_table_get_order(PskRankingTable *self, PskPairFilter *filter)
{
    self->asked = &columns[0];
    GtkOrdering order =
        gtk_sorter_compare(gtk_column_view_get_sorter(self->view), self, self->rows);
    filter->sort = self->asked->sort;
    /* The engine puts the highest of a figure first. */
    filter->reversed = (order == GTK_ORDERING_LARGER) != (filter->sort >= PSK_SORT_SCORE);
}

static void add_column(PskRankingTable *self, const Column *about)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_set_data(G_OBJECT(factory), "column", (gpointer)about);
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_cell), self);
    g_signal_connect(factory, "bind", G_CALLBACK(psk_rows_fill), NULL);
    g_signal_connect(factory, "unbind", G_CALLBACK(empty_cell), NULL);
    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(_(about->title), factory);
    g_autoptr(GtkSorter) sorter =
        GTK_SORTER(gtk_custom_sorter_new(note_column, (gpointer)about, NULL));
    gtk_column_view_column_set_sorter(column, sorter);
    gtk_column_view_column_set_expand(column, about->characters == 0);
    gtk_column_view_append_column(self->view, column);
    if (about == &columns[SCORE_COLUMN])
        self->score_column = column;
}

static gconstpointer get_row(gconstpointer ranking, guint position)
{
    return psk_ranking_get_row(ranking, position);
}

void psk_ranking_table_set(PskRankingTable *self, PskRequest *request, const PskRanking *ranking,
                           gboolean keeps_place)
{
    guint length = psk_ranking_get_length(ranking);
    if (length > 0)
        gtk_column_view_column_set_title(
            self->score_column,
            isnan(psk_ranking_get_row(ranking, 0)->confidence) ? _("Score") : _("Confidence"));
    psk_ranking_table_select(self, GTK_INVALID_LIST_POSITION);
    if (!keeps_place)
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    psk_rows_set(self->rows, request, ranking, length, get_row);
}

void psk_ranking_table_select(PskRankingTable *self, guint position)
{
    self->is_updating = TRUE;
    gtk_single_selection_set_selected(self->selection, position);
    self->is_updating = FALSE;
}

guint psk_ranking_table_get_selected(PskRankingTable *self)
{
    return gtk_single_selection_get_selected(self->selection);
}

static void change_selection(PskRankingTable *self)
{
    gconstpointer row = psk_rows_get_record(self->rows, psk_ranking_table_get_selected(self));
    if (row && !self->is_updating)
        g_signal_emit_by_name(self, "selected", row);
}

static void change_order(PskRankingTable *self)
{
    g_signal_emit_by_name(self, "sorted");
}

/* Removing the columns changes the sorter, which must no longer emit "sorted". */
static void dispose(GObject *object)
{
    PskRankingTable *self = PSK_RANKING_TABLE(object);
    if (self->view)
        g_signal_handlers_disconnect_by_data(gtk_column_view_get_sorter(self->view), self);
    self->view = NULL;
    G_OBJECT_CLASS(psk_ranking_table_parent_class)->dispose(object);
}

static void psk_ranking_table_class_init(PskRankingTableClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_signal_new("sorted", PSK_TYPE_RANKING_TABLE, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("selected", PSK_TYPE_RANKING_TABLE, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    g_type_ensure(PSK_TYPE_ROWS);
    gtk_widget_class_set_template_from_resource(widget,
                                                PSK_RESOURCES "/paraphrases/ranking-table.ui");
    gtk_widget_class_bind_template_child(widget, PskRankingTable, scroller);
    gtk_widget_class_bind_template_child(widget, PskRankingTable, view);
    gtk_widget_class_bind_template_child(widget, PskRankingTable, selection);
    gtk_widget_class_bind_template_child(widget, PskRankingTable, rows);
    gtk_widget_class_bind_template_callback(widget, change_selection);
}

static void psk_ranking_table_init(PskRankingTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < N_COLUMNS; i++)
        add_column(self, &columns[i]);
    g_signal_connect_object(gtk_column_view_get_sorter(self->view), "changed",
                            G_CALLBACK(change_order), self, G_CONNECT_SWAPPED);
}
