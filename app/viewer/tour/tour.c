#include "tour/tour.h"

#include "tour/steps.h"
#include "widgets/labels.h"
#include "widgets/messages.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

struct _PskTour {
    GtkBox parent_instance;
    GtkLabel *step_title;
    GtkLabel *step_text;
    GtkLabel *position;
    GtkWidget *previous;
    GtkButton *next;
    GtkWidget *restore;

    PskDocument *document;
    PskRequest *found; /* holds the examples, or is NULL while there are none */
    guint step;
};

G_DEFINE_FINAL_TYPE(PskTour, psk_tour, GTK_TYPE_BOX)

static void show_text(PskTour *self, const char *title, const char *text)
{
    gtk_label_set_label(self->step_title, title);
    psk_label_set_templates(self->step_text, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->next), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   gtk_label_get_text(self->step_text), -1);
    gtk_widget_set_visible(GTK_WIDGET(self->position), self->found != NULL);
    gtk_widget_set_visible(self->previous, self->found != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->next), self->found != NULL);
    gtk_widget_set_visible(self->restore, FALSE);
}

static void show_step(PskTour *self)
{
    PskTourStep step = psk_tour_make_step(*(PskExamples **)self->found->data, self->step);
    show_text(self, step.title, step.text);
    g_free(step.text);
    psk_label_printf(self->position, _("%u of %u"), self->step + 1, psk_tour_count_steps());
    gtk_button_set_label(self->next, step.next ? step.next : _("_Next"));
    gtk_widget_set_sensitive(self->previous, self->step > 0);
    psk_go(self, step.target);
}

static void end(PskTour *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    psk_request_hold(self, &self->found, NULL);
}

/* Moving to another view takes the focus, which is given back so that Enter goes on. */
static void go_on(PskTour *self)
{
    if (self->step + 1 == psk_tour_count_steps()) {
        end(self);
        return;
    }
    self->step++;
    show_step(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->next));
}

static void go_back(PskTour *self)
{
    self->step--;
    show_step(self);
    gtk_widget_grab_focus(self->step > 0 ? self->previous : GTK_WIDGET(self->next));
}

static void offer_restoring(PskTour *self)
{
    psk_request_hold(self, &self->found, NULL);
    show_text(
        self, _("The Tour Needs the Sample as It Was Shipped"),
        _("Its examples are not in this result. Restoring imports the sample’s news again and "
          "mines it with the shipped weights. Your labels and corrections are kept, so undo "
          "any that hide the examples."));
    gtk_widget_set_visible(self->restore, TRUE);
}

static gboolean find(PskRequest *request, GError **error)
{
    PskExamples **examples = request->data;
    *examples = psk_query_find_examples(request->query, &request->task, error);
    return psk_request_keep(request, *examples, (GDestroyNotify)psk_examples_free) != NULL;
}

static void show_found(gpointer owner, PskRequest *request)
{
    PskTour *self = owner;
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    if (!psk_examples_are_complete(*(PskExamples **)request->data)) {
        offer_restoring(self);
        return;
    }
    gboolean is_starting = !self->found;
    psk_request_hold(self, &self->found, request);
    /* A user who has wandered off and edited something is not pulled back. */
    if (is_starting) {
        show_step(self);
        gtk_widget_grab_focus(GTK_WIDGET(self->next));
    }
}

static void fail_finding(gpointer owner, PskRequest *request)
{
    offer_restoring(owner);
    if (!g_error_matches(request->error, PSK_ERROR, PSK_ERROR_INPUT) &&
        !g_error_matches(request->error, PSK_ERROR, PSK_ERROR_NOT_FOUND))
        psk_show_error(owner, _("Could Not Start the Tour"), request->error, NULL);
}

static void look_for_examples(PskTour *self)
{
    static const PskRequestKind kind = {sizeof(PskExamples *), find, show_found, fail_finding};
    const PskOverview *overview = psk_document_get_overview(self->document);
    if (gtk_widget_get_visible(GTK_WIDGET(self)) && overview && overview->summary)
        psk_document_send(self->document, psk_request_new(&kind, self, NULL));
}

void psk_tour_start(PskTour *self)
{
    psk_request_hold(self, &self->found, NULL);
    self->step = 0;
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    show_text(self, _("A Tour of Five Minutes"),
              _("It starts as soon as the sample has been mined."));
    psk_document_set_method(self->document, (PskMethod){0});
    look_for_examples(self);
}

GtkWidget *psk_tour_new(PskDocument *document)
{
    PskTour *self = g_object_new(PSK_TYPE_TOUR, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "results-changed", G_CALLBACK(look_for_examples), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    g_clear_object(&PSK_TOUR(object)->document);
    G_OBJECT_CLASS(psk_tour_parent_class)->dispose(object);
}

static void psk_tour_class_init(PskTourClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/tour/tour.ui");
    gtk_widget_class_bind_template_child(widget, PskTour, step_title);
    gtk_widget_class_bind_template_child(widget, PskTour, step_text);
    gtk_widget_class_bind_template_child(widget, PskTour, position);
    gtk_widget_class_bind_template_child(widget, PskTour, previous);
    gtk_widget_class_bind_template_child(widget, PskTour, next);
    gtk_widget_class_bind_template_child(widget, PskTour, restore);
    gtk_widget_class_bind_template_callback(widget, go_back);
    gtk_widget_class_bind_template_callback(widget, go_on);
    gtk_widget_class_bind_template_callback(widget, end);
}

static void psk_tour_init(PskTour *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
