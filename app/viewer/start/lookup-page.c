#include "start/lookup-page.h"

#include "paraphrases/paraphrases-view.h"
#include "paraphrases/place.h"

struct _PskLookupPage {
    GtkBox parent_instance;
    PskView *view;
    GQueue history; /* of the view's places, the latest at the head */
};

G_DEFINE_FINAL_TYPE(PskLookupPage, psk_lookup_page, GTK_TYPE_BOX)

static void go(GtkWidget *widget, const char *action, GVariant *target)
{
    PskLookupPage *self = PSK_LOOKUP_PAGE(widget);
    g_autoptr(GVariant) place = NULL;
    g_variant_get(target, "(&sv)", NULL, &place);
    g_queue_push_head(&self->history, psk_view_dup_place(self->view));
    psk_view_set_place(self->view, place);
}

static void go_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    PskLookupPage *self = PSK_LOOKUP_PAGE(widget);
    g_autoptr(GVariant) place = g_queue_pop_head(&self->history);
    if (place)
        psk_view_set_place(self->view, place);
    else
        gtk_widget_activate_action(widget, "win.start", NULL);
}

GtkWidget *psk_lookup_page_new(gboolean compares)
{
    PskLookupPage *self = g_object_new(PSK_TYPE_LOOKUP_PAGE, NULL);
    g_autoptr(GVariant) place = g_variant_ref_sink(psk_paraphrases_place_pack((PskParaphrasesPlace){
        compares ? PSK_PAGE_COMPARE : PSK_PAGE_CLUSTERS, .is_shipped = TRUE}));
    psk_view_set_place(self->view, place);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_queue_clear_full(&PSK_LOOKUP_PAGE(object)->history, (GDestroyNotify)g_variant_unref);
    G_OBJECT_CLASS(psk_lookup_page_parent_class)->finalize(object);
}

static void psk_lookup_page_class_init(PskLookupPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(psk_paraphrases_view_get_type());
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/start/lookup-page.ui");
    gtk_widget_class_bind_template_child(widget, PskLookupPage, view);
    gtk_widget_class_install_action(widget, "project.go", "(sv)", go);
    gtk_widget_class_install_action(widget, "project.back", NULL, go_back);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Left, GDK_ALT_MASK, "project.back", NULL);
}

static void psk_lookup_page_init(PskLookupPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
