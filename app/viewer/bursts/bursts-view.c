#include "bursts/bursts-view.h"

#include "bursts/chart-plot.h"
#include "bursts/day-panel.h"
#include "bursts/finder.h"
#include "bursts/outlet-picker.h"
#include "bursts/scope-bar.h"
#include "bursts/series-menu.h"
#include "widgets/messages.h"
#include "widgets/save-button.h"
#include "widgets/split-view.h"

#include <glib/gi18n.h>

struct _PskBurstsView {
    PskView parent_instance;
    PskSplitView *split;
    PskFinder *finder;
    PskScopeBar *scope_bar;
    GtkStack *stack;
    PskChartPlot *plot;
    PskSaveButton *save_plot;
    PskSeriesMenu *series_menu;
    GtkToggleButton *compare;
    GtkToggleButton *share;
    GtkDropDown *step;
    GtkSpinner *spinner;
    PskDayPanel *day_panel;

    GPtrArray *subjects; /* each a packed PskWanted */
    guint selected;
    PskDate day;       /* 0 for the selected series' peak */
    int hour;          /* -1 for the day's highest */
    PskRequest *chart; /* as it is shown, which may lag behind the subjects */
};

G_DEFINE_FINAL_TYPE(PskBurstsView, psk_bursts_view, PSK_TYPE_VIEW)

/* Selects it, and adds it if it is new. Each series has a colour, so the plot may be full. */
static gboolean add_subject(PskBurstsView *self, const PskWanted *wanted)
{
    g_autoptr(GVariant) subject = g_variant_ref_sink(psk_wanted_pack(wanted));
    guint index = self->subjects->len;
    if (!g_ptr_array_find_with_equal_func(self->subjects, subject, g_variant_equal, &index)) {
        if (self->subjects->len == PSK_N_SERIES_ROLES) {
            psk_show_toast(self, _("The plot is full. Remove a series to add another."));
            return FALSE;
        }
        g_ptr_array_add(self->subjects, g_steal_pointer(&subject));
    }
    self->selected = index;
    return TRUE;
}

static gboolean add_names(PskBurstsView *self, const char *first, const char *second)
{
    return add_subject(self, &(PskWanted){{{first, second}, .predicate = "", .outlets = ""}});
}

/* The day stays as it is within a week, so that going back to days finds it again. */
static void pick(PskBurstsView *self, int series, PskDate day, int hour)
{
    const PskChart *chart = self->chart->data;
    self->selected = MIN(series < 0 ? self->selected : (guint)series, chart->n_series - 1);
    const PskSeriesDay *point = psk_chart_find_point(chart, self->selected, day, hour);
    self->day = day;
    self->hour = chart->step == PSK_STEP_HOUR ? hour : -1;
    psk_chart_plot_select(self->plot, self->selected, point);
    psk_day_panel_load(self->day_panel, self->chart, self->selected, point, day);
}

static void take_subjects(PskBurstsView *self, const PskChart *chart)
{
    guint selected = self->selected;
    g_ptr_array_set_size(self->subjects, 0);
    for (guint i = 0; chart && i < chart->n_series; i++)
        add_subject(self, &chart->wanted[i]);
    self->selected = MIN(selected, MAX(self->subjects->len, 1) - 1);
}

static void show_chart(gpointer owner, PskRequest *request)
{
    PskBurstsView *self = owner;
    const PskChart *chart = request->data;
    gtk_spinner_stop(self->spinner);
    if (chart->left_out) {
        psk_show_toast(self, chart->left_out);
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
    psk_series_menu_set_chart(self->series_menu, request);
    pick(self, -1, chart->day, self->hour);
}

static void show_if_empty(PskBurstsView *self)
{
    if (self->subjects->len == 0)
        gtk_stack_set_visible_child_name(self->stack, "empty");
}

/* A typed name may have no word to look for, or an outlet may be unknown. The plot then stays. */
static void fail_chart(gpointer owner, PskRequest *request)
{
    PskBurstsView *self = owner;
    const char *message = request->error->message;
    gtk_spinner_stop(self->spinner);
    g_autofree char *prefix =
        g_strconcat(psk_document_get_path(psk_view_get_document(self)), ": ", NULL);
    psk_show_toast(self, message + (g_str_has_prefix(message, prefix) ? strlen(prefix) : 0));
    take_subjects(self, self->chart ? self->chart->data : NULL);
    show_if_empty(self);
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
    chart->step = gtk_drop_down_get_selected(self->step);
    chart->day = self->day;
    chart->selected = self->selected;
    chart->n_series = self->subjects->len;
    for (guint i = 0; i < chart->n_series; i++) {
        GVariant *subject = g_variant_ref(self->subjects->pdata[i]);
        psk_request_keep(request, subject, (GDestroyNotify)g_variant_unref);
        chart->wanted[i] = psk_wanted_unpack(subject);
    }
    gtk_spinner_start(self->spinner);
    psk_view_send(self, request);
}

static void plot_found(PskBurstsView *self, const PskBurst *burst)
{
    gboolean is_alone = !gtk_toggle_button_get_active(self->compare);
    if (is_alone)
        g_ptr_array_set_size(self->subjects, 0);
    const char *first = burst->names[0], *second = burst->names[1];
    if (!add_names(self, first, second))
        return;
    if (is_alone && *second) {
        add_names(self, first, "");
        add_names(self, second, "");
        self->selected = 0;
    }
    self->day = burst->day;
    self->hour = -1;
    psk_split_view_show_content(self->split);
    load_chart(self);
}

/* What the user has put together is not replaced by the next choice. */
static void edit_series(PskBurstsView *self, int index, const PskWanted *wanted)
{
    g_autoptr(GVariant) subject = g_variant_ref_sink(psk_wanted_pack(wanted));
    if (index >= 0 && (guint)index < self->subjects->len &&
        !g_ptr_array_find_with_equal_func(self->subjects, subject, g_variant_equal, NULL)) {
        g_ptr_array_remove_index(self->subjects, index);
        g_ptr_array_insert(self->subjects, index, g_variant_ref(subject));
    }
    if (!add_subject(self, wanted))
        return;
    if (index < 0)
        gtk_toggle_button_set_active(self->compare, TRUE);
    self->day = 0;
    self->hour = -1;
    load_chart(self);
}

static void add_outlet(PskBurstsView *self, const char *outlet)
{
    if (self->subjects->len == 0)
        return;
    g_autoptr(GVariant) selected = g_variant_ref(self->subjects->pdata[self->selected]);
    PskWanted wanted = psk_wanted_unpack(selected);
    wanted.subject.outlets = outlet;
    if (!add_subject(self, &wanted))
        return;
    gtk_toggle_button_set_active(self->compare, TRUE);
    gtk_toggle_button_set_active(self->share, TRUE);
    load_chart(self);
}

static void change_step(PskBurstsView *self)
{
    self->hour = -1;
    if (self->subjects)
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
        G_VARIANT_TYPE(PSK_SUBJECT_TYPE), (GVariant **)self->subjects->pdata, self->subjects->len);
    return g_variant_new("(@*ui)", subjects, self->selected, self->day);
}

static void set_place(PskView *view, GVariant *place)
{
    PskBurstsView *self = PSK_BURSTS_VIEW(view);
    g_autoptr(GVariant) subjects = NULL;
    g_variant_get(place, "(@*ui)", &subjects, &self->selected, &self->day);
    self->hour = -1;
    g_ptr_array_set_size(self->subjects, 0);
    for (guint i = 0; i < MIN(g_variant_n_children(subjects), PSK_N_SERIES_ROLES); i++)
        g_ptr_array_add(self->subjects, g_variant_get_child_value(subjects, i));
    psk_finder_unselect(self->finder);
    PskScope scope = psk_scope_bar_get_scope(self->scope_bar);
    if (scope.outlet || !psk_scope_has_day(scope, self->day))
        psk_scope_bar_widen(self->scope_bar);
}

static void select_series(GtkWidget *widget, const char *action, GVariant *series)
{
    PskBurstsView *self = PSK_BURSTS_VIEW(widget);
    psk_series_menu_close(self->series_menu);
    pick(self, (int)g_variant_get_uint32(series), self->day, self->hour);
}

static void remove_series(GtkWidget *widget, const char *action, GVariant *series)
{
    PskBurstsView *self = PSK_BURSTS_VIEW(widget);
    guint index = g_variant_get_uint32(series);
    psk_series_menu_close(self->series_menu);
    if (index >= self->subjects->len || self->subjects->len == 1)
        return;
    g_ptr_array_remove_index(self->subjects, index);
    self->selected = MIN(self->selected - (self->selected > index), self->subjects->len - 1);
    load_chart(self);
}

static void correct_entity(GtkWidget *widget, const char *action, GVariant *parameter)
{
    PskBurstsView *self = PSK_BURSTS_VIEW(widget);
    const PskChart *chart = self->chart->data;
    psk_series_menu_close(self->series_menu);
    gtk_widget_activate_action(widget, "project.correct", "s",
                               chart->subjects[MIN(self->selected, chart->n_series - 1)].names[0]);
}

static void zoom(GtkWidget *widget, const char *action, GVariant *factor)
{
    psk_chart_plot_zoom(PSK_BURSTS_VIEW(widget)->plot, g_variant_get_double(factor));
}

static void focus_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    psk_split_view_show_side(PSK_BURSTS_VIEW(widget)->split);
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
    g_type_ensure(PSK_TYPE_OUTLET_PICKER);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    g_type_ensure(PSK_TYPE_SCOPE_BAR);
    g_type_ensure(PSK_TYPE_SERIES_MENU);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/bursts/bursts-view.ui");
    gtk_widget_class_bind_template_child(widget, PskBurstsView, split);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, finder);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, scope_bar);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, stack);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, plot);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, save_plot);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, series_menu);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, compare);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, share);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, step);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, spinner);
    gtk_widget_class_bind_template_child(widget, PskBurstsView, day_panel);
    gtk_widget_class_bind_template_callback(widget, plot_found);
    gtk_widget_class_bind_template_callback(widget, show_if_empty);
    gtk_widget_class_bind_template_callback(widget, edit_series);
    gtk_widget_class_bind_template_callback(widget, add_outlet);
    gtk_widget_class_bind_template_callback(widget, change_step);
    gtk_widget_class_bind_template_callback(widget, change_scope);
    gtk_widget_class_bind_template_callback(widget, pick);
    gtk_widget_class_bind_template_callback(widget, toggle_share);
    gtk_widget_class_install_action(widget, "series.select", "u", select_series);
    gtk_widget_class_install_action(widget, "series.remove", "u", remove_series);
    gtk_widget_class_install_action(widget, "series.correct", NULL, correct_entity);
    gtk_widget_class_install_action(widget, "series.zoom", "d", zoom);
    gtk_widget_class_install_action(widget, "view.search", NULL, focus_search);
}

static void psk_bursts_view_init(PskBurstsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->subjects = g_ptr_array_new_with_free_func((GDestroyNotify)g_variant_unref);
    self->hour = -1;
    psk_save_button_set_figure(self->save_plot, psk_chart_plot_get_figure(self->plot));
}
