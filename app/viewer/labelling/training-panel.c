#include "labelling/training-panel.h"

#include "draw/curve-plot.h"
#include "pipeline/learn/cross-validation.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/save-button.h"
#include "widgets/view.h"

#include <glib/gi18n.h>
#include <math.h>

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

    /* The validations of the latest Retrain, in the order of the menu. The others are run when
     * their curves are first chosen. */
    PskRequest *requests[PSK_N_COMPARISONS];
};

G_DEFINE_FINAL_TYPE(PskTrainingPanel, psk_training_panel, GTK_TYPE_BOX)

typedef struct {
    PskComparison comparison;
    PskValidation validation;
} Assessment;

static const PskValidation *get_validation(PskTrainingPanel *self, PskComparison comparison)
{
    const PskRequest *request = self->requests[comparison];
    return request ? &((const Assessment *)request->data)->validation : NULL;
}

static const PskValidation *get_chosen(PskTrainingPanel *self)
{
    return get_validation(self, gtk_drop_down_get_selected(self->curve_menu));
}

/* Of PskCurve, with translated names. */
static GArray *list_curves(PskTrainingPanel *self)
{
    GArray *curves = g_array_new(FALSE, FALSE, sizeof(PskCurve));
    const GArray *found =
        get_chosen(self) ? psk_validation_get_curves(get_chosen(self),
                                                     gtk_check_button_get_active(self->diverse))
                         : NULL;
    for (guint i = 0; found && i < found->len; i++) {
        const PskCurve *curve = &g_array_index(found, PskCurve, i);
        g_array_append_vals(curves, &(PskCurve){_(curve->title), curve->points}, 1);
    }
    return curves;
}

static PskScene *draw_curves(gpointer owner, const PskCanvas *canvas)
{
    PskTrainingPanel *self = owner;
    if (!get_chosen(self))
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

static void fill_caption(gpointer owner, PskCaption *caption, PskArena *arena)
{
    const PskTrainingPanel *self = owner;
    caption->title = gtk_check_button_get_active(self->diverse)
                         ? _("Cross-validated precision and recall of diverse pairs")
                         : _("Cross-validated precision and recall");
    caption->is_of_labels = TRUE;
}

static const PskFigureKind curves_kind = {"precision-recall", draw_curves, tabulate_curves,
                                          .caption = fill_caption};

static void redraw(PskTrainingPanel *self)
{
    if (get_validation(self, PSK_COMPARE_LABELS))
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

static void show_figures(PskTrainingPanel *self, const PskValidation *validation)
{
    const char *const titles[PSK_N_HEADLINE_FIGURES] = {
        _("Precision"), _("Recall"), _("Precision, diverse"), _("Recall, diverse")};
    psk_remove_children(self->figures);
    for (int i = 0; i < PSK_N_HEADLINE_FIGURES; i++)
        gtk_grid_attach(self->figures,
                        new_tile(titles[i], validation->figures[i], validation->baseline[i]), i % 2,
                        i / 2, 1, 1);
    psk_label_printf(self->basis,
                     ngettext("Five-fold cross-validation on %'u event",
                              "Five-fold cross-validation on %'u events", validation->n_events),
                     validation->n_events);
}

static gboolean assess(PskRequest *request, GError **error)
{
    Assessment *assessment = request->data;
    psk_request_keep(request, &assessment->validation, (GDestroyNotify)psk_validation_clear);
    return psk_project_cross_validate(request->project, request->method, assessment->comparison,
                                      &assessment->validation, &request->task, error);
}

static void show_assessment(gpointer owner, PskRequest *request)
{
    PskTrainingPanel *self = owner;
    const Assessment *assessment = request->data;
    if (assessment->comparison == PSK_COMPARE_LABELS) {
        for (PskComparison comparison = 0; comparison < PSK_N_COMPARISONS; comparison++)
            psk_request_hold(self, &self->requests[comparison], NULL);
        show_figures(self, &assessment->validation);
    }
    psk_request_hold(self, &self->requests[assessment->comparison], request);
    gtk_drop_down_set_selected(self->curve_menu, assessment->comparison);
    redraw(self);
    gtk_stack_set_visible_child_name(self->stack, "results");
    if (request->notices->len > 0)
        psk_show_toast(self, request->notices->str);
}

static void fail_assessment(gpointer owner, PskRequest *request)
{
    gtk_drop_down_set_selected(PSK_TRAINING_PANEL(owner)->curve_menu, PSK_COMPARE_LABELS);
    psk_show_error(owner, _("Could Not Retrain"), request->error, request->notices->str);
}

static void compare(gpointer self, PskComparison comparison)
{
    static const PskRequestKind kind = {sizeof(Assessment), assess, show_assessment,
                                        fail_assessment, PSK_REQUEST_JOB};
    psk_view_request(self, &kind, &(Assessment){comparison});
}

static void retrain(GtkWidget *widget, const char *action, GVariant *parameter)
{
    compare(widget, PSK_COMPARE_LABELS);
}

static void choose_curves(PskTrainingPanel *self)
{
    if (get_validation(self, PSK_COMPARE_LABELS) && !get_chosen(self))
        compare(self, gtk_drop_down_get_selected(self->curve_menu));
    redraw(self);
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
    gtk_widget_class_bind_template_callback(widget, choose_curves);
    gtk_widget_class_install_action(widget, "model.retrain", NULL, retrain);
}

static void psk_training_panel_init(PskTrainingPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    psk_figure_set_source(self->curves, &curves_kind, self);
    psk_save_button_set_figure(self->save, self->curves);
}
