#include "event/weights-table.h"

#include "base/order.h"
#include "widgets/labels.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    const PskFeature *feature;
    double value;
    double weight;
    gboolean is_off;
} Term;

static int compare_terms(gconstpointer a, gconstpointer b)
{
    const Term *first = a, *second = b;
    double difference = fabs(second->value * second->weight) - fabs(first->value * first->weight);
    return PSK_COMPARE(difference, 0);
}

static GtkWidget *new_number(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "valign",
                                    GTK_ALIGN_BASELINE, NULL);
    gtk_widget_add_css_class(label, "numeric");
    gtk_widget_add_css_class(label, style);
    return label;
}

static GtkWidget *new_score(double score)
{
    g_autofree char *text = g_strdup_printf("%+.2f", score);
    return new_number(text, score > 0 ? "for" : score < 0 ? "against" : "dim-label");
}

static void attach_name(GtkGrid *grid, int row, const char *text, const char *style)
{
    GtkWidget *name = psk_paragraph_new(text, style);
    g_object_set(name, "hexpand", TRUE, "valign", GTK_ALIGN_BASELINE, NULL);
    gtk_grid_attach(grid, name, 0, row, 1, 1);
}

static void attach_term(GtkGrid *grid, int row, const Term *term)
{
    g_autofree char *product = g_strdup_printf("%.2f × %.2f", term->value, term->weight);
    attach_name(grid, row, term->feature->name, NULL);
    gtk_grid_attach(grid, new_number(term->is_off ? _("switched off") : product, "aside"), 1, row,
                    1, 1);
    gtk_grid_attach(grid, new_score(term->value * term->weight), 2, row, 1, 1);
    GtkWidget *meaning = psk_paragraph_new(_(term->feature->meaning), "aside");
    gtk_widget_set_margin_bottom(meaning, 6);
    gtk_grid_attach(grid, meaning, 0, row + 1, 3, 1);
}

GtkWidget *psk_weights_table_new(const PskExplanation *explanation, PskFeatureScope scope,
                                 const float *values)
{
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(Term));
    double sum = 0;
    for (guint i = 0; i < psk_feature_count(scope); i++) {
        Term term = {psk_feature_get(scope, i), values[i],
                     psk_factors_get_weight(explanation->vector, &explanation->options, scope, i)};
        term.is_off = explanation->options.families_off >> term.feature->family & 1;
        sum += term.value * term.weight;
        if (term.value != 0 && psk_factors_get_weight(explanation->vector, NULL, scope, i) != 0)
            g_array_append_val(terms, term);
    }
    g_array_sort(terms, compare_terms);

    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, NULL);
    attach_name(grid, 0, _("Score"), "heading");
    gtk_grid_attach(grid, new_number(_("value × weight"), "aside"), 1, 0, 1, 1);
    gtk_grid_attach(grid, new_score(sum), 2, 0, 1, 1);
    gtk_grid_attach(grid,
                    g_object_new(GTK_TYPE_SEPARATOR, "margin-top", 4, "margin-bottom", 6, NULL), 0,
                    1, 3, 1);
    for (guint i = 0; i < terms->len; i++)
        attach_term(grid, 2 + 2 * (int)i, &g_array_index(terms, Term, i));
    return GTK_WIDGET(grid);
}
