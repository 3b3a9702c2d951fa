/* GTK 4.8 sets a tooltip on one line, however long, and does not give out its label. But a custom
 * widget becomes that label's sibling. */
#include "widgets/tooltips.h"

#include <gtk/gtk.h>

enum { WIDEST = 56, LINES_A_PARAGRAPH = 5 };

static void wrap_label(GtkTooltip *tooltip)
{
    GtkWidget *probe = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_tooltip_set_custom(tooltip, probe);
    for (GtkWidget *part = gtk_widget_get_first_child(gtk_widget_get_parent(probe)); part;
         part = gtk_widget_get_next_sibling(part))
        if (GTK_IS_LABEL(part))
            g_object_set(part, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                         WIDEST, "ellipsize", PANGO_ELLIPSIZE_END, "lines", LINES_A_PARAGRAPH,
                         NULL);
    gtk_tooltip_set_custom(tooltip, NULL);
}

static gboolean note_query(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                           gpointer user_data)
{
    GObject *tooltip = g_value_get_object(&values[n_values - 1]);
    if (!g_object_get_data(tooltip, "is-wrapped"))
        wrap_label(GTK_TOOLTIP(tooltip));
    g_object_set_data(tooltip, "is-wrapped", tooltip);
    return TRUE;
}

void psk_limit_tooltips(void)
{
    gpointer class = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("query-tooltip", GTK_TYPE_WIDGET), 0, note_query,
                               class, g_type_class_unref);
}
