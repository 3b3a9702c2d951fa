#include "bursts/chart-plot.h"

#include <math.h>

#define ZOOM_PER_NOTCH 1.25
#define PAN_PER_NOTCH 0.1 /* of the window */

struct _PskChartPlot {
    AdwBin parent_instance;
    PskFigure *figure;
    PskRequest *request;
    const PskChart *chart;
    PskPeriod window;
    PskTarget selected;
    double selected_day; /* in the window's units */
    gboolean as_share;
    double dragged; /* the pixels of the present drag that have been panned already */
};

G_DEFINE_FINAL_TYPE(PskChartPlot, psk_chart_plot, ADW_TYPE_BIN)

static PskScene *draw(gpointer owner, const PskCanvas *canvas)
{
    const PskChartPlot *self = owner;
    if (!self->chart)
        return NULL;
    PskPlotSeries series[PSK_N_SERIES_ROLES];
    memcpy(series, self->chart->series, sizeof series);
    if (canvas->is_saved)
        psk_chart_shorten_names(self->chart, series);
    PskSeriesPlot plot = {
        .series = series,
        .n_series = self->chart->n_series,
        .as_share = self->as_share,
        .from = self->window.from,
        .to = self->window.to,
        .selected = canvas->is_saved ? (PskTarget){0} : self->selected,
        .step = self->chart->step,
        .has_own_outlets = psk_chart_has_outlets(self->chart),
    };
    return psk_draw_series(&plot, canvas);
}

static void tabulate(gpointer owner, GString *table)
{
    const PskChartPlot *self = owner;
    psk_chart_tabulate(self->chart, self->window, table);
}

static void fill_caption(gpointer owner, PskCaption *caption, PskArena *arena)
{
    const PskChartPlot *self = owner;
    psk_chart_fill_caption(self->chart, self->window, caption, arena);
}

static const PskFigureKind figure_kind = {"series", draw, tabulate, .caption = fill_caption};

static void show_window(PskChartPlot *self, PskPeriod window)
{
    self->window = psk_chart_fit(self->chart, window);
    psk_figure_redraw(self->figure);
}

static void pan(PskChartPlot *self, double days)
{
    if (self->chart)
        show_window(self, (PskPeriod){self->window.from + days, self->window.to + days});
}

static void zoom_around(PskChartPlot *self, double factor, double day)
{
    show_window(self, (PskPeriod){day + (self->window.from - day) / factor,
                                  day + (self->window.to - day) / factor});
}

void psk_chart_plot_zoom(PskChartPlot *self, double factor)
{
    if (!self->chart)
        return;
    gboolean shows_day =
        self->selected_day >= self->window.from && self->selected_day <= self->window.to;
    if (factor == 0)
        show_window(self, psk_chart_get_home(self->chart));
    else
        zoom_around(self, factor,
                    shows_day ? self->selected_day : (self->window.from + self->window.to) / 2);
}

void psk_chart_plot_set_chart(PskChartPlot *self, PskRequest *request)
{
    const PskChart *chart = request ? request->data : NULL;
    if (chart) {
        PskPeriod home = psk_chart_get_home(chart);
        PskPeriod former = self->chart ? psk_chart_get_home(self->chart) : (PskPeriod){0};
        if (home.from != former.from || home.to != former.to)
            self->window = home;
    }
    self->chart = chart;
    self->selected = (PskTarget){0};
    psk_request_hold(self, &self->request, request);
    psk_figure_redraw(self->figure);
}

void psk_chart_plot_select(PskChartPlot *self, guint series, const PskSeriesDay *point)
{
    if (!point) {
        self->selected = (PskTarget){0};
        psk_figure_redraw(self->figure);
        return;
    }
    double day = psk_series_day_locate(point, self->chart->step);
    self->selected_day = day;
    self->selected =
        (PskTarget){PSK_TARGET_POINT, (int)series, (int)(point - self->chart->series[series].days)};
    gboolean is_outside = day < self->window.from || day > self->window.to;
    pan(self, is_outside ? day - (self->window.from + self->window.to) / 2 : 0);
}

void psk_chart_plot_set_share(PskChartPlot *self, gboolean as_share)
{
    self->as_share = as_share;
    psk_figure_redraw(self->figure);
}

PskFigure *psk_chart_plot_get_figure(PskChartPlot *self)
{
    return self->figure;
}

static void pick(PskChartPlot *self, const PskTarget *target)
{
    if (target->kind == PSK_TARGET_DAY) {
        g_signal_emit_by_name(self, "picked", -1, target->first, target->second);
    } else if (target->kind == PSK_TARGET_POINT) {
        const PskSeriesDay *point = &self->chart->series[target->first].days[target->second];
        g_signal_emit_by_name(self, "picked", target->first, point->date, (int)point->hour);
    }
}

static void drag(PskChartPlot *self, double from, double to, gboolean is_over)
{
    const PskScale *scale = &psk_figure_get_scene(self->figure)->x;
    double pixels = to - from - self->dragged;
    self->dragged = is_over ? 0 : to - from;
    pan(self, psk_scale_invert(scale, 0) - psk_scale_invert(scale, pixels));
}

static gboolean scroll(PskChartPlot *self, double right, double down,
                       GtkEventControllerScroll *controller)
{
    const PskScene *scene = psk_figure_get_scene(self->figure);
    double x = psk_figure_get_pointer_x(self->figure);
    if (!scene || isnan(x))
        return FALSE;
    /* A touchpad reports pixels. */
    double notches =
        gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL ? 1 : 0.03;
    zoom_around(self, pow(ZOOM_PER_NOTCH, -down * notches), psk_scale_invert(&scene->x, x));
    pan(self, right * notches * PAN_PER_NOTCH * (self->window.to - self->window.from));
    return TRUE;
}

static void pan_by_key(GtkWidget *widget, const char *action, GVariant *notches)
{
    PskChartPlot *self = PSK_CHART_PLOT(widget);
    pan(self, g_variant_get_int32(notches) * PAN_PER_NOTCH * (self->window.to - self->window.from));
}

static void psk_chart_plot_class_init(PskChartPlotClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_signal_new("picked", PSK_TYPE_CHART_PLOT, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 3, G_TYPE_INT,
                 G_TYPE_INT, G_TYPE_INT);
    g_type_ensure(PSK_TYPE_FIGURE);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/bursts/chart-plot.ui");
    gtk_widget_class_bind_template_child(widget, PskChartPlot, figure);
    gtk_widget_class_bind_template_callback(widget, pick);
    gtk_widget_class_bind_template_callback(widget, drag);
    gtk_widget_class_bind_template_callback(widget, scroll);
    gtk_widget_class_install_action(widget, "plot.pan", "i", pan_by_key);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Left, GDK_SHIFT_MASK, "plot.pan", "i", -2);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Right, GDK_SHIFT_MASK, "plot.pan", "i", 2);
}

static void psk_chart_plot_init(PskChartPlot *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    psk_figure_set_source(self->figure, &figure_kind, self);
}
