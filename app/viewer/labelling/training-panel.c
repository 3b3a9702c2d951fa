#include "labelling/training-panel.h"

#include "draw/curve-plot.h"
#include "pipeline/learn/cross-validation.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/save-button.h"
#include "widgets/view.h"

#include <glib/gi18n.h>
#include <math.h>

/* In the order of the menu. */
enum { CURVES_OVER_TIME, CURVES_OF_METHODS, CURVES_OF_ABLATIONS };

struct _PskTrainingPanel {
    GtkBox parent_instance;
    GtkLabel *count;
    GtkStack *stack;
    GtkGrid *figures;
    GtkLabel *basis;
    GtkDropDown *curve_menu;
    GtkCheckButton *diverse;
    PskFigure *curves;
    PskSaveButton *save;

    PskRequest *latest; /* these two hold the validations */
    PskRequest *former;
    const PskValidation *now;
    const PskValidation *before; /* may be NULL */
};

G_DEFINE_FINAL_TYPE(PskTrainingPanel, psk_training_panel, GTK_TYPE_BOX)

static void add_curve(GArray *curves, const GArray *source, guint index, const char *title)
{
    const PskCurve *curve = &g_array_index(source, PskCurve, index);
    g_array_append_vals(curves, &(PskCurve){title ? title : _(curve->title), curve->points}, 1);
}

/* Of PskCurve, with translated names. The first of the ablations is the full model. */
static GArray *list_curves(PskTrainingPanel *self)
{
    guint choice = gtk_drop_down_get_selected(self->curve_menu);
    gboolean diverse = gtk_check_button_get_active(self->diverse);
    const GArray *found =
        psk_validation_get_curves(self->now, choice == CURVES_OF_METHODS, diverse);
    GArray *curves = g_array_new(FALSE, FALSE, sizeof(PskCurve));
    for (guint i = 0; i < (choice == CURVES_OVER_TIME ? 1 : found->len); i++)
        add_curve(curves, found, i, choice == CURVES_OVER_TIME ? _("Now") : NULL);
    if (choice == CURVES_OVER_TIME && self->before)
        add_curve(curves, psk_validation_get_curves(self->before, FALSE, diverse), 0, _("Before"));
    return curves;
}

static PskScene *draw_curves(gpointer owner, const PskCanvas *canvas)
{
    PskTrainingPanel *self = owner;
    if (!self->now)
        return NULL;
    g_autoptr(GArray) curves = list_curves(self);
    PskCurvePlot plot = {(const PskCurve *)curves->data, curves->len, .x = {_("Recall"), 0, 1},
                         .y = {_("Precision"), 0, 1}};
    return psk_draw_curves(&plot, canvas);
}

static void tabulate_curves(gpointer owner, GString *table)
{
    g_autoptr(GArray) curves = list_curves(owner);
    g_string_append(table, "curve\trecall\tprecision\n");
    for (guint i = 0; i < curves->len; i++) {
        const PskCurve *curve = &g_array_index(curves, PskCurve, i);
        for (guint j = 0; j < curve->points->len; j++) {
            PskPoint point = g_array_index(curve->points, PskPoint, j);
            char x[G_ASCII_DTOSTR_BUF_SIZE], y[sizeof x];
            g_string_append_printf(table, "%s\t%s\t%s\n", curve->name,
                                   g_ascii_formatd(x, sizeof x, "%.4f", point.x),
                                   g_ascii_formatd(y, sizeof y, "%.4f", point.y));
        }
    }
}

static const PskFigureKind curves_kind = {"precision-recall", draw_curves, tabulate_curves};

static void redraw(PskTrainingPanel *self)
{
    if (self->now)
        psk_figure_redraw(self->curves);
}

static void append_label(gpointer box, const char *text, const char *style)
{
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "css-classes",
                                     (const char *[]){style, NULL}, NULL));
}

static GtkWidget *new_tile(const char *title, PskShare now, double before)
{
    g_autofree char *value = isnan(now.value) ? g_strdup("–") : g_strdup_printf("%.3f", now.value);
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    append_label(line, value, "title-3");
    double change = now.value - before;
    if (!isnan(change)) {
        g_autofree char *text = g_strdup_printf("%+.3f", change);
        append_label(line, text, change > 0 ? "for" : change < 0 ? "against" : "dim-label");
    }
    GtkWidget *tile = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    append_label(tile, title, "aside");
    gtk_box_append(GTK_BOX(tile), GTK_WIDGET(line));
    g_autofree char *interval =
        g_strdup_printf(_("95%% interval: %.2f to %.2f"), now.low, now.high);
    gtk_widget_set_tooltip_text(tile, isnan(now.value) ? NULL : interval);
    return tile;
}

static void show_figures(PskTrainingPanel *self)
{
    const char *const titles[PSK_N_HEADLINE_FIGURES] = {
        _("Precision"), _("Recall"), _("Precision, diverse"), _("Recall, diverse")};
    psk_remove_children(self->figures);
    for (int i = 0; i < PSK_N_HEADLINE_FIGURES; i++) {
        double before = self->before ? self->before->figures[i].value : NAN;
        gtk_grid_attach(self->figures, new_tile(titles[i], self->now->figures[i], before), i % 2,
                        i / 2, 1, 1);
    }
}

typedef struct {
    gboolean needs_baseline;
    PskValidation baseline;
    PskValidation now;
} Assessment;

static gboolean assess(PskRequest *request, GError **error)
{
    Assessment *assessment = request->data;
    psk_request_keep(request, &assessment->baseline, (GDestroyNotify)psk_validation_clear);
    psk_request_keep(request, &assessment->now, (GDestroyNotify)psk_validation_clear);
    return psk_project_cross_validate(request->project, request->method, &assessment->now,
                                      assessment->needs_baseline ? &assessment->baseline : NULL,
                                      &request->task, error);
}

static void show_assessment(gpointer owner, PskRequest *request)
{
    PskTrainingPanel *self = owner;
    const Assessment *assessment = request->data;
    self->before = assessment->baseline.report ? &assessment->baseline : self->now;
    self->now = &assessment->now;
    psk_request_hold(self, &self->former, self->latest);
    psk_request_hold(self, &self->latest, request);
    psk_label_printf(self->basis,
                     ngettext("Five-fold cross-validation on %'u event",
                              "Five-fold cross-validation on %'u events", self->now->n_events),
                     self->now->n_events);
    show_figures(self);
    redraw(self);
    gtk_stack_set_visible_child_name(self->stack, "results");
    if (request->notices->len > 0)
        psk_show_toast(self, request->notices->str);
}

static void fail_assessment(gpointer owner, PskRequest *request)
{
    psk_show_error(owner, _("Could Not Retrain"), request->error, request->notices->str);
}

static void retrain(GtkWidget *widget, const char *action, GVariant *parameter)
{
    static const PskRequestKind kind = {sizeof(Assessment), assess, show_assessment,
                                        fail_assessment, PSK_REQUEST_JOB};
    psk_view_request(widget, &kind, &(Assessment){!PSK_TRAINING_PANEL(widget)->now});
}

void psk_training_panel_set_count(PskTrainingPanel *self, guint n_labelled)
{
    psk_label_printf(self->count,
                     ngettext("%'u event labelled here", "%'u events labelled here", n_labelled),
                     n_labelled);
}

static void psk_training_panel_class_init(PskTrainingPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(PSK_TYPE_FIGURE);
    g_type_ensure(PSK_TYPE_SAVE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget,
                                                PSK_RESOURCES "/labelling/training-panel.ui");
    gtk_widget_class_bind_template_child(widget, PskTrainingPanel, count);
    gtk_widget_class_bind_template_child(widget, PskTrainingPanel, stack);
    gtk_widget_class_bind_template_child(widget, PskTrainingPanel, figures);
    gtk_widget_class_bind_template_child(widget, PskTrainingPanel, basis);
    gtk_widget_class_bind_template_child(widget, PskTrainingPanel, curve_menu);
    gtk_widget_class_bind_template_child(widget, PskTrainingPanel, diverse);
    gtk_widget_class_bind_template_child(widget, PskTrainingPanel, curves);
    gtk_widget_class_bind_template_child(widget, PskTrainingPanel, save);
    gtk_widget_class_bind_template_callback(widget, redraw);
    gtk_widget_class_install_action(widget, "model.retrain", NULL, retrain);
}

static void psk_training_panel_init(PskTrainingPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    psk_figure_set_source(self->curves, &curves_kind, self);
    psk_save_button_set_figure(self->save, self->curves);
}
