#include "shell/status-bar.h"

#include "widgets/labels.h"

#include <glib/gi18n.h>

struct _PskStatusBar {
    AdwBin parent_instance;
    GtkStack *stack;
    GtkLabel *stage;
    GtkProgressBar *progress;
    GtkLabel *reminder;
    PskOperation *operation;
};

G_DEFINE_FINAL_TYPE(PskStatusBar, psk_status_bar, ADW_TYPE_BIN)

static void show_progress(PskStatusBar *self, PskOperation *operation)
{
    double fraction;
    g_autofree char *stage = psk_operation_dup_progress(operation, &fraction);
    psk_label_printf(self->stage, "%s…", stage);
    if (fraction < 0)
        gtk_progress_bar_pulse(self->progress);
    else
        gtk_progress_bar_set_fraction(self->progress, fraction);
}

static const char *get_reminder(const PskOverview *overview, PskEdits *edits)
{
    if (!overview || !overview->summary)
        return NULL;
    if (overview->summary->is_out_of_date)
        return _("There are articles that have not been mined yet.");
    return psk_edits_await_mining(edits) ? _("Merged and split entities apply when you mine again.")
                                         : NULL;
}

void psk_status_bar_update(PskStatusBar *self, PskDocument *document, PskEdits *edits)
{
    PskOperation *operation = psk_document_get_operation(document);
    if (g_set_object(&self->operation, operation) && operation) {
        g_signal_connect_object(operation, "progressed", G_CALLBACK(show_progress), self,
                                G_CONNECT_SWAPPED);
        show_progress(self, operation);
    }
    /* A bar that is left pulsing would keep the frame clock running. */
    if (!operation)
        gtk_progress_bar_set_fraction(self->progress, 0);
    const char *reminder = get_reminder(psk_document_get_overview(document), edits);
    gtk_label_set_label(self->reminder, reminder ? reminder : "");
    gtk_stack_set_visible_child_name(self->stack, operation ? "operation" : "reminder");
    gtk_widget_set_visible(GTK_WIDGET(self), operation || reminder);
}

static void cancel(PskStatusBar *self)
{
    if (self->operation)
        psk_operation_cancel(self->operation);
}

static void finalize(GObject *object)
{
    g_clear_object(&PSK_STATUS_BAR(object)->operation);
    G_OBJECT_CLASS(psk_status_bar_parent_class)->finalize(object);
}

static void psk_status_bar_class_init(PskStatusBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/shell/status-bar.ui");
    gtk_widget_class_bind_template_child(widget, PskStatusBar, stack);
    gtk_widget_class_bind_template_child(widget, PskStatusBar, stage);
    gtk_widget_class_bind_template_child(widget, PskStatusBar, progress);
    gtk_widget_class_bind_template_child(widget, PskStatusBar, reminder);
    gtk_widget_class_bind_template_callback(widget, cancel);
}

static void psk_status_bar_init(PskStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
