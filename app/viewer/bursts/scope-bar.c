#include "bursts/scope-bar.h"

#include "bursts/outlet-picker.h"
#include "draw/timeline.h"
#include "query/corpus.h"
#include "widgets/labels.h"
#include "widgets/save-button.h"
#include "widgets/view.h"

#include <glib/gi18n.h>
#include <math.h>

struct _PskScopeBar {
    GtkBox parent_instance;
    PskFigure *timeline;
    PskSaveButton *save;
    GtkEditable *from_entry;
    GtkEditable *to_entry;
    PskOutletPicker *outlet_menu;
    GtkWidget *reset;

    GArray *days; /* PskTimelineDay */
    PskDate from; /* 0 where that end is open */
    PskDate to;
    char *outlet;
};

G_DEFINE_FINAL_TYPE(PskScopeBar, psk_scope_bar, GTK_TYPE_BOX)

static PskDate get_day(const PskScopeBar *self, guint index)
{
    return g_array_index(self->days, PskTimelineDay, index).date;
}

static PskScene *draw_timeline(gpointer owner, const PskCanvas *canvas)
{
    const PskScopeBar *self = owner;
    if (self->days->len == 0)
        return NULL;
    PskTimeline timeline = {(const PskTimelineDay *)self->days->data, self->days->len,
                            (self->from || self->to) && !canvas->is_saved,
                            self->from ? self->from : get_day(self, 0),
                            self->to ? self->to : get_day(self, self->days->len - 1)};
    return psk_draw_timeline(&timeline, canvas);
}

static void tabulate_timeline(gpointer owner, GString *table)
{
    const PskScopeBar *self = owner;
    g_string_append(table, "day\tarticles\tthin\n");
    for (guint i = 0; i < self->days->len; i++) {
        const PskTimelineDay *day = &g_array_index(self->days, PskTimelineDay, i);
        g_string_append_printf(table, "%s\t%u\t%d\n", psk_date_format(day->date).text,
                               day->n_articles, !!day->is_thin);
    }
}

static void fill_caption(gpointer owner, PskCaption *caption, PskArena *arena)
{
    const PskScopeBar *self = owner;
    caption->title = _("Articles a day, with copies counted once");
    caption->outlets = self->outlet;
}

static const PskFigureKind timeline_kind = {"timeline", draw_timeline, tabulate_timeline,
                                            .caption = fill_caption};

static void show_date(GtkEditable *entry, PskDate date)
{
    gtk_editable_set_text(entry, date ? psk_date_format(date).text : "");
    gtk_widget_remove_css_class(GTK_WIDGET(entry), "error");
}

static void show_scope(PskScopeBar *self)
{
    show_date(self->from_entry, self->from);
    show_date(self->to_entry, self->to);
    g_object_set(self->outlet_menu, "label", self->outlet ? self->outlet : _("All outlets"), NULL);
    gtk_widget_set_sensitive(self->reset, self->from || self->to || self->outlet);
    psk_figure_redraw(self->timeline);
}

typedef struct {
    PskScope scope;
    GArray *days;
} Listing;

static gboolean list_days(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    listing->days = psk_query_list_days(request->query, &listing->scope, error);
    return psk_request_keep_array(request, listing->days) != NULL;
}

static void show_days(gpointer owner, PskRequest *request)
{
    PskScopeBar *self = owner;
    const GArray *days = ((const Listing *)request->data)->days;
    g_array_set_size(self->days, 0);
    for (guint i = 0; i < days->len; i++) {
        const PskCorpusDay *day = &g_array_index(days, PskCorpusDay, i);
        PskTimelineDay bar = {day->date, day->n_distinct, day->is_thin};
        g_array_append_val(self->days, bar);
    }
    if (days->len > 0) {
        g_object_set(self->from_entry, "placeholder-text", psk_date_format(get_day(self, 0)).text,
                     NULL);
        g_object_set(self->to_entry, "placeholder-text",
                     psk_date_format(get_day(self, days->len - 1)).text, NULL);
    }
    psk_figure_redraw(self->timeline);
}

void psk_scope_bar_load(PskScopeBar *self)
{
    static const PskRequestKind kind = {sizeof(Listing), list_days, show_days};
    PskRequest *request = psk_request_new(&kind, self, NULL);
    ((Listing *)request->data)->scope.outlet = psk_request_keep_text(request, self->outlet);
    psk_view_send(self, request);
}

PskScope psk_scope_bar_get_scope(PskScopeBar *self)
{
    return (PskScope){self->from, self->to, self->outlet};
}

static void choose_days(PskScopeBar *self, PskDate from, PskDate to, gboolean is_final)
{
    gboolean is_backwards = from && to && from > to;
    self->from = is_backwards ? to : from;
    self->to = is_backwards ? from : to;
    show_scope(self);
    if (is_final)
        g_signal_emit_by_name(self, "changed");
}

static PskDate find_day(PskScopeBar *self, double x)
{
    double day = psk_scale_invert(&psk_figure_get_scene(self->timeline)->x, x);
    return (PskDate)lround(CLAMP(day, get_day(self, 0), get_day(self, self->days->len - 1)));
}

static void drag_days(PskScopeBar *self, double from, double to, gboolean is_over)
{
    choose_days(self, find_day(self, from), find_day(self, to), is_over);
}

static void pick_day(PskScopeBar *self, const PskTarget *target)
{
    PskDate day = target->kind == PSK_TARGET_DAY ? target->first : 0;
    if (day == self->from && day == self->to)
        day = 0;
    choose_days(self, day, day, TRUE);
}

static gboolean read_date(GtkEditable *entry, PskDate *date)
{
    g_autofree char *text = psk_entry_dup_text(entry);
    *date = 0;
    if (!*text || psk_date_parse(text, date, NULL))
        return TRUE;
    gtk_widget_add_css_class(GTK_WIDGET(entry), "error");
    return FALSE;
}

static void read_dates(PskScopeBar *self)
{
    PskDate from, to;
    if (!read_date(self->from_entry, &from) || !read_date(self->to_entry, &to))
        return;
    if (from != self->from || to != self->to)
        choose_days(self, from, to, TRUE);
}

static void change_outlet(PskScopeBar *self, const char *outlet)
{
    g_free(self->outlet);
    self->outlet = g_strdup(outlet);
    psk_scope_bar_load(self);
    choose_days(self, self->from, self->to, TRUE);
}

void psk_scope_bar_widen(PskScopeBar *self)
{
    g_clear_pointer(&self->outlet, g_free);
    choose_days(self, 0, 0, FALSE);
}

static void reset_scope(PskScopeBar *self)
{
    psk_scope_bar_widen(self);
    psk_scope_bar_load(self);
    g_signal_emit_by_name(self, "changed");
}

static void finalize(GObject *object)
{
    PskScopeBar *self = PSK_SCOPE_BAR(object);
    g_array_unref(self->days);
    g_free(self->outlet);
    G_OBJECT_CLASS(psk_scope_bar_parent_class)->finalize(object);
}

static void psk_scope_bar_class_init(PskScopeBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", PSK_TYPE_SCOPE_BAR, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(PSK_TYPE_FIGURE);
    g_type_ensure(PSK_TYPE_OUTLET_PICKER);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/bursts/scope-bar.ui");
    gtk_widget_class_bind_template_child(widget, PskScopeBar, timeline);
    gtk_widget_class_bind_template_child(widget, PskScopeBar, save);
    gtk_widget_class_bind_template_child(widget, PskScopeBar, from_entry);
    gtk_widget_class_bind_template_child(widget, PskScopeBar, to_entry);
    gtk_widget_class_bind_template_child(widget, PskScopeBar, outlet_menu);
    gtk_widget_class_bind_template_child(widget, PskScopeBar, reset);
    gtk_widget_class_bind_template_callback(widget, drag_days);
    gtk_widget_class_bind_template_callback(widget, pick_day);
    gtk_widget_class_bind_template_callback(widget, read_dates);
    gtk_widget_class_bind_template_callback(widget, change_outlet);
    gtk_widget_class_bind_template_callback(widget, reset_scope);
}

static void psk_scope_bar_init(PskScopeBar *self)
{
    self->days = g_array_new(FALSE, FALSE, sizeof(PskTimelineDay));
    gtk_widget_init_template(GTK_WIDGET(self));
    psk_figure_set_source(self->timeline, &timeline_kind, self);
    psk_save_button_set_figure(self->save, self->timeline);
}
