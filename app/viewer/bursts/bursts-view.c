#include "bursts/bursts-view.h"

#include "bursts/chart-plot.h"
#include "bursts/day-panel.h"
#include "bursts/finder.h"
#include "bursts/scope-bar.h"
#include "document/edits.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/save-button.h"

#include <glib/gi18n.h>

struct _PskBurstsView {
    PskView parent_instance;
    PskFinder *finder;
    PskScopeBar *scope_bar;
    GtkStack *stack;
    PskChartPlot *plot;
    PskSaveButton *save;
    GtkToggleButton *compare;
    GtkMenuButton *series_button;
    GtkBox *series_list;
    PskDayPanel *day_panel;

    GPtrArray *subjects; /* each a GVariant (ss) */
    guint selected;
    PskDate day;       /* 0 for the selected series' peak */
    PskRequest *chart; /* as it is shown, which may lag behind the subjects */
};

G_DEFINE_FINAL_TYPE(PskBurstsView, psk_bursts_view, PSK_TYPE_VIEW)

/* Returns its index. Each series has a colour, so the oldest is dropped when all are in use. */
static guint add_subject(PskBurstsView *self, const char *first, const char *second)
{
    g_autoptr(GVariant) subject = g_variant_ref_sink(g_variant_new("(ss)", first, second));
    guint index;
    if (g_ptr_array_find_with_equal_func(self->subjects, subject, g_variant_equal, &index))
        return index;
    if (self->subjects->len == PSK_N_SERIES_ROLES)
        g_ptr_array_remove_index(self->subjects, 0);
    g_ptr_array_add(self->subjects, g_steal_pointer(&subject));
    return self->subjects->len - 1;
}

static void pick(PskBurstsView *self, int series, PskDate day)
{
    const PskChart *chart = self->chart->data;
    self->selected = MIN(series < 0 ? self->selected : (guint)series, chart->n_series - 1);
    self->day = day ? day : psk_chart_find_peak(chart, self->selected);
    psk_chart_plot_select(self->plot, self->selected, self->day);
    psk_day_panel_load(self->day_panel, chart, self->selected, self->day);
}

static GtkWidget *new_series_button(const char *action, guint series)
{
    return g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "action-target",
                        g_variant_new_uint32(series), "action-name", action, NULL);
}

static void list_series(PskBurstsView *self, const PskChart *chart)
{
    g_autofree char *count =
        g_strdup_printf(ngettext("%u Series", "%u Series", chart->n_series), chart->n_series);
    gtk_menu_button_set_label(self->series_button, count);
    psk_remove_children(self->series_list);
    for (guint i = 0; i < chart->n_series; i++) {
        GtkWidget *name = new_series_button("series.select", i);
        gtk_button_set_child(GTK_BUTTON(name), psk_paragraph_new(chart->series[i].name, "body"));
        gtk_widget_set_hexpand(name, TRUE);
        GtkWidget *remove = new_series_button("series.remove", i);
        psk_button_set_icon(GTK_BUTTON(remove), "window-close-symbolic", _("Remove from the Plot"));
        gtk_widget_set_sensitive(remove, chart->n_series > 1);
        GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
        gtk_box_append(GTK_BOX(row), name);
        gtk_box_append(GTK_BOX(row), remove);
        gtk_box_append(self->series_list, row);
    }
}

static void take_subjects(PskBurstsView *self, const PskChart *chart)
{
    g_ptr_array_set_size(self->subjects, 0);
    for (guint i = 0; chart && i < chart->n_series; i++)
        add_subject(self, chart->names[i][0], chart->names[i][1]);
}

static void show_chart(gpointer owner, PskRequest *request)
{
    PskBurstsView *self = owner;
    const PskChart *chart = request->data;
    if (chart->hidden) {
        g_autofree char *message = psk_correction_describe(
            &(PskCorrection){PSK_CORRECTION_HIDE_ENTITY, chart->hidden, ""});
        psk_show_toast(self, message);
        take_subjects(self, chart);
    }
    if (chart->n_series == 0) {
        psk_request_hold(self, &self->chart, NULL);
        gtk_stack_set_visible_child_name(self->stack, "empty");
        return;
    }
    psk_request_hold(self, &self->chart, request);
    gtk_stack_set_visible_child_name(self->stack, "plot");
    psk_chart_plot_set_chart(self->plot, request);
    list_series(self, chart);
    pick(self, -1, self->day);
}

/* A typed name may have no word to look for. The plot then stays as it was. */
static void fail_chart(gpointer owner, PskRequest *request)
{
    PskBurstsView *self = owner;
    psk_show_toast(self, request->error->message);
    take_subjects(self, self->chart ? self->chart->data : NULL);
}

static void load_chart(PskBurstsView *self)
{
    static const PskRequestKind kind = {sizeof(PskChart), psk_chart_load, show_chart, fail_chart};
    if (self->subjects->len == 0)
        return;
    PskRequest *request = psk_request_new(&kind, self, NULL);
    PskChart *chart = request->data;
    chart->scope = psk_scope_bar_get_scope(self->scope_bar);
    chart->scope.outlet = psk_request_keep_text(request, chart->scope.outlet);
    chart->n_series = self->subjects->len;
    for (guint i = 0; i < chart->n_series; i++) {
        GVariant *subject = g_variant_ref(self->subjects->pdata[i]);
        psk_request_keep(request, subject, (GDestroyNotify)g_variant_unref);
        g_variant_get(subject, "(&s&s)", &chart->names[i][0], &chart->names[i][1]);
    }
    psk_view_send(self, request);
}

static void plot_found(PskBurstsView *self, const PskBurst *burst)
{
    if (!gtk_toggle_button_get_active(self->compare))
        g_ptr_array_set_size(self->subjects, 0);
    const char *first = burst->names[0], *second = burst->names[1];
    add_subject(self, first, second);
    if (*second) {
        add_subject(self, first, "");
        add_subject(self, second, "");
    }
    self->selected = add_subject(self, first, second);
    self->day = burst->day;
    load_chart(self);
}

static void change_scope(PskBurstsView *self)
{
    PskScope scope = psk_scope_bar_get_scope(self->scope_bar);
    if (!psk_scope_has_day(scope, self->day))
        self->day = 0;
    load_chart(self);
    psk_finder_load(self->finder, &scope, self->subjects->len == 0);
}

static void refresh(PskView *view)
{
    PskBurstsView *self = PSK_BURSTS_VIEW(view);
    change_scope(self);
    psk_scope_bar_load(self->scope_bar);
}

static GVariant *dup_place(PskView *view)
{
    PskBurstsView *self = PSK_BURSTS_VIEW(view);
    GVariant *subjects = g_variant_new_array(
        G_VARIANT_TYPE("(ss)"), (GVariant **)self->subjects->pdata, self->subjects->len);
    return g_variant_new("(@a(ss)ui)", subjects, self->selected, self->day);
}

static void set_place(PskView *view, GVariant *place)
{
    PskBurstsView *self = PSK_BURSTS_VIEW(view);
    g_autoptr(GVariantIter) subjects = NULL;
    g_variant_get(place, "(a(ss)ui)", &subjects, &self->selected, &self->day);
    g_ptr_array_set_size(self->subjects, 0);
    for (const char *first, *second; g_variant_iter_next(subjects, "(&s&s)", &first, &second);)
        add_subject(self, first, second);
    psk_finder_unselect(self->finder);
    PskScope scope = psk_scope_bar_get_scope(self->scope_bar);
    if (scope.outlet || !psk_scope_has_day(scope, self->day))
        psk_scope_bar_widen(self->scope_bar);
}

static void select_series(GtkWidget *widget, const char *action, GVariant *series)
{
    PskBurstsView *self = PSK_BURSTS_VIEW(widget);
    gtk_menu_button_popdown(self->series_button);
    pick(self, (int)g_variant_get_uint32(series), self->day);
}

static void remove_series(GtkWidget *widget, const char *action, GVariant *series)
{
    PskBurstsView *self = PSK_BURSTS_VIEW(widget);
    guint index = g_variant_get_uint32(series);
    gtk_menu_button_popdown(self->series_button);
    if (index >= self->subjects->len || self->subjects->len == 1)
        return;
    g_ptr_array_remove_index(self->subjects, index);
    self->selected -= self->selected > index;
    load_chart(self);
}

static void correct_entity(PskBurstsView *self)
{
    const char *const *names = ((const PskChart *)self->chart->data)->names[self->selected];
    gtk_menu_button_popdown(self->series_button);
    gtk_widget_activate_action(GTK_WIDGET(self), "project.correct", "s", names[0]);
}

static void zoom(GtkWidget *widget, const char *action, GVariant *factor)
{
    psk_chart_plot_zoom(PSK_BURSTS_VIEW(widget)->plot, g_variant_get_double(factor));
}

static void focus_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    psk_finder_focus_search(PSK_BURSTS_VIEW(widget)->finder);
}

static void toggle_share(PskBurstsView *self, GtkToggleButton *share)
{
    psk_chart_plot_set_share(self->plot, gtk_toggle_button_get_active(share));
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(PSK_BURSTS_VIEW(object)->subjects);
    G_OBJECT_CLASS(psk_bursts_view_parent_class)->finalize(object);
}

static void psk_bursts_view_class_init(PskBurstsViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    PSK_VIEW_CLASS(class)->refresh = refresh;
    PSK_VIEW_CLASS(class)->dup_place = dup_place;
    PSK_VIEW_CLASS(class)->set_place = set_place;
    g_type_ensure(PSK_TYPE_CHART_PLOT);
    g_type_ensure(PSK_TYPE_DAY_PANEL);
    g_type_ensure(PSK_TYPE_FINDER);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    g_type_ensure(PSK_TYPE_SCOPE_BAR);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/bursts/bursts-view.ui");
    gtk_widget_class_bind_template_child(widget, PskBurstsView, finder);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, scope_bar);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, stack);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, plot);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, save);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, compare);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, series_button);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, series_list);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, day_panel);
    gtk_widget_class_bind_template_callback(widget, plot_found);
    gtk_widget_class_bind_template_callback(widget, change_scope);
    gtk_widget_class_bind_template_callback(widget, pick);
    gtk_widget_class_bind_template_callback(widget, toggle_share);
    gtk_widget_class_bind_template_callback(widget, correct_entity);
    gtk_widget_class_install_action(widget, "series.select", "u", select_series);
    gtk_widget_class_install_action(widget, "series.remove", "u", remove_series);
    gtk_widget_class_install_action(widget, "series.zoom", "d", zoom);
    gtk_widget_class_install_action(widget, "view.search", NULL, focus_search);
}

static void psk_bursts_view_init(PskBurstsView *self)
{
    self->subjects = g_ptr_array_new_with_free_func((GDestroyNotify)g_variant_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
    psk_save_button_set_figure(self->save, psk_chart_plot_get_figure(self->plot));
}
