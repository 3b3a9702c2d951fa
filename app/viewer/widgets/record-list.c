#include "widgets/record-list.h"

#include "widgets/format.h"
#include "widgets/rows.h"

struct _PskRecordList {
    AdwBin parent_instance;
    GtkStack *stack;
    GtkListView *view;
    GtkSingleSelection *selection;
    PskRows *rows;
    GtkLabel *placeholder;
    PskDescribeFunc describe;
    guint scroller; /* the tick callback that scrolls to the selected row, or 0 */
    guint n_ticks;
    guint wanted; /* the position to select once the model has grown to it */
};

G_DEFINE_FINAL_TYPE(PskRecordList, psk_record_list, ADW_TYPE_BIN)

enum { FIGURE_CHARACTERS = 6 };

gboolean psk_record_list_choose(PskRecordList *self, guint position)
{
    gconstpointer record = psk_rows_get_record(self->rows, position);
    if (!record)
        return FALSE;
    gtk_single_selection_set_selected(self->selection, position);
    g_signal_emit_by_name(self, "chosen", record);
    return TRUE;
}

/* A list view that scrolls before its rows have been laid out leaves some of them blank. A frame's
 * ticks come before its layout, so this waits for the second. */
static gboolean scroll_to_selected(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    PskRecordList *self = PSK_RECORD_LIST(widget);
    if (self->n_ticks++ == 0)
        return G_SOURCE_CONTINUE;
    guint position = gtk_single_selection_get_selected(self->selection);
    if (gtk_widget_get_height(GTK_WIDGET(self->view)) > 0 && position != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u", position);
    self->scroller = 0;
    return G_SOURCE_REMOVE;
}

static void select_wanted(PskRecordList *self)
{
    guint position = self->wanted;
    if (position >= g_list_model_get_n_items(G_LIST_MODEL(self->selection)))
        return;
    self->wanted = GTK_INVALID_LIST_POSITION;
    gtk_single_selection_set_selected(self->selection, position);
    self->n_ticks = 0;
    if (!self->scroller)
        self->scroller =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_selected, NULL, NULL);
}

void psk_record_list_select(PskRecordList *self, guint position)
{
    self->wanted = position;
    select_wanted(self);
}

void psk_record_list_unselect(PskRecordList *self)
{
    self->wanted = GTK_INVALID_LIST_POSITION;
    gtk_single_selection_set_selected(self->selection, GTK_INVALID_LIST_POSITION);
}

/* The list view's own single-click mode would move the selection with the pointer. */
static void choose_clicked(GtkGesture *click, int n_presses, double x, double y, GtkListItem *item)
{
    GtkWidget *row = gtk_list_item_get_child(item);
    if (gtk_widget_contains(row, x, y) && n_presses == 1)
        psk_record_list_choose(PSK_RECORD_LIST(gtk_widget_get_ancestor(row, PSK_TYPE_RECORD_LIST)),
                               gtk_list_item_get_position(item));
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static GtkWidget *new_line(const char *style)
{
    GtkWidget *line = g_object_new(GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "text-overflow",
                                   GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(line, style);
    return line;
}

static void take_line(GtkGrid *row, int column, int line, char *text, gboolean has_templates)
{
    GtkWidget *inscription = gtk_grid_get_child_at(row, column, line);
    g_autoptr(PangoAttrList) marks = text && has_templates ? pango_attr_list_new() : NULL;
    g_autofree char *shown = marks ? psk_dup_lettered(text, marks) : psk_dup_displayable(text);
    gtk_inscription_set_text(GTK_INSCRIPTION(inscription), shown);
    gtk_inscription_set_attributes(GTK_INSCRIPTION(inscription), marks);
    gtk_widget_set_visible(inscription, text != NULL);
    g_free(text);
}

static void fill_row(GtkWidget *child, gconstpointer record, gpointer self)
{
    GtkGrid *row = GTK_GRID(child);
    PskRowText text = PSK_RECORD_LIST(self)->describe(record);
    take_line(row, 0, 0, text.title, text.has_templates);
    take_line(row, 1, 0, text.figure, text.has_templates);
    take_line(row, 0, 1, text.subtitle, text.has_templates);
    take_line(row, 0, 2, text.note, text.has_templates);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text.tooltip ? text.tooltip : "", -1);
    g_object_set_data_full(G_OBJECT(row), "tooltip", text.tooltip, g_free);
}

/* A GtkInscription of GTK 4.8 never frees its last attributes. */
static void empty_row(GtkListItemFactory *factory, GtkListItem *item)
{
    for (GtkWidget *line = gtk_widget_get_first_child(gtk_list_item_get_child(item)); line;
         line = gtk_widget_get_next_sibling(line))
        gtk_inscription_set_attributes(GTK_INSCRIPTION(line), NULL);
}

/* gtk_widget_set_tooltip_text() would ask the display where the pointer is, for each of the 200
 * rows that a jump fills. */
static gboolean give_tooltip(GObject *row, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    g_autofree char *text = psk_dup_displayable(g_object_get_data(row, "tooltip"));
    gtk_tooltip_set_text(tooltip, text);
    return text != NULL;
}

static void set_up_row(PskRecordList *self, GtkListItem *item)
{
    GtkWidget *figure = new_line("figure");
    g_object_set(figure, "hexpand", FALSE, "xalign", 1.0, "min-chars", FIGURE_CHARACTERS, NULL);
    GtkGrid *row = g_object_new(GTK_TYPE_GRID, "has-tooltip", TRUE, NULL);
    g_signal_connect(row, "query-tooltip", G_CALLBACK(give_tooltip), NULL);
    gtk_grid_attach(row, new_line("name"), 0, 0, 1, 1);
    gtk_grid_attach(row, figure, 1, 0, 1, 1);
    gtk_grid_attach(row, new_line("aside"), 0, 1, 2, 1);
    gtk_grid_attach(row, new_line("aside"), 0, 2, 2, 1);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect(click, "released", G_CALLBACK(choose_clicked), item);
    gtk_widget_add_controller(GTK_WIDGET(row), GTK_EVENT_CONTROLLER(click));
    gtk_list_item_set_child(item, GTK_WIDGET(row));
    psk_rows_follow(self->rows, item, fill_row, self);
}

void psk_record_list_set(PskRecordList *self, PskRequest *request, const GArray *records,
                         PskDescribeFunc describe, const char *when_empty)
{
    psk_record_list_unselect(self);
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), 0);
    self->describe = describe;
    psk_rows_set_array(self->rows, request, records);
    gtk_label_set_label(self->placeholder, when_empty);
    gtk_stack_set_visible_child_name(self->stack, records && records->len ? "rows" : "empty");
}

static void psk_record_list_class_init(PskRecordListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_signal_new("chosen", PSK_TYPE_RECORD_LIST, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    g_type_ensure(PSK_TYPE_ROWS);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/widgets/record-list.ui");
    gtk_widget_class_bind_template_child(widget, PskRecordList, stack);
    gtk_widget_class_bind_template_child(widget, PskRecordList, view);
    gtk_widget_class_bind_template_child(widget, PskRecordList, selection);
    gtk_widget_class_bind_template_child(widget, PskRecordList, rows);
    gtk_widget_class_bind_template_child(widget, PskRecordList, placeholder);
    gtk_widget_class_bind_template_callback(widget, set_up_row);
    gtk_widget_class_bind_template_callback(widget, empty_row);
    gtk_widget_class_bind_template_callback(widget, psk_rows_fill);
    gtk_widget_class_bind_template_callback(widget, psk_record_list_choose);
}

static void psk_record_list_init(PskRecordList *self)
{
    self->wanted = GTK_INVALID_LIST_POSITION;
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(self->rows, "items-changed", G_CALLBACK(select_wanted), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
