#include "bursts/outlet-picker.h"

#include "query/corpus.h"
#include "widgets/labels.h"
#include "widgets/record-list.h"
#include "widgets/view.h"

#include <glib/gi18n.h>

struct _PskOutletPicker {
    AdwBin parent_instance;
    GtkMenuButton *button;
    GtkLabel *label;
    GtkEditable *outlet_search;
    PskRecordList *outlets;
    gboolean offers_all;
};

G_DEFINE_FINAL_TYPE(PskOutletPicker, psk_outlet_picker, ADW_TYPE_BIN)

enum { PROP_LABEL = 1, PROP_OFFERS_ALL };

typedef struct {
    const char *typed;
    gboolean offers_all;
    gboolean picks_first;
    GArray *outlets; /* PskNameCount */
} Listing;

static gboolean list(PskRequest *request, GError **error)
{
    Listing *listing = request->data;
    listing->outlets =
        psk_query_find_outlets(request->query, listing->typed, request->arena, error);
    if (listing->outlets && listing->offers_all && !*listing->typed)
        g_array_prepend_vals(listing->outlets, &(PskNameCount){0}, 1);
    return psk_request_keep_array(request, listing->outlets) != NULL;
}

static PskRowText describe_outlet(gconstpointer record)
{
    const PskNameCount *outlet = record;
    if (!outlet->name)
        return (PskRowText){g_strdup(_("All outlets"))};
    return (PskRowText){g_strdup(outlet->name), NULL,
                        g_strdup_printf("%'u", (guint)outlet->n_articles),
                        g_strdup(_("Its articles in the project, with copies and versions"))};
}

static void show(gpointer owner, PskRequest *request)
{
    PskOutletPicker *self = owner;
    const Listing *listing = request->data;
    psk_record_list_set(self->outlets, request, listing->outlets, describe_outlet,
                        _("No outlet has that in its name."));
    if (listing->picks_first)
        psk_record_list_choose(self->outlets, 0);
}

static void load(PskOutletPicker *self, gboolean picks_first)
{
    static const PskRequestKind kind = {sizeof(Listing), list, show};
    PskRequest *request = psk_request_new(&kind, self, NULL);
    *(Listing *)request->data =
        (Listing){psk_request_keep(request, psk_entry_dup_text(self->outlet_search), g_free),
                  self->offers_all, picks_first};
    psk_view_send(self, request);
}

static void search(PskOutletPicker *self)
{
    load(self, FALSE);
}

static void pick_typed(PskOutletPicker *self)
{
    load(self, TRUE);
}

static void open_menu(PskOutletPicker *self)
{
    gtk_editable_set_text(self->outlet_search, "");
    search(self);
}

static void close_menu(PskOutletPicker *self)
{
    gtk_menu_button_popdown(self->button);
}

static void pick(PskOutletPicker *self, const PskNameCount *outlet)
{
    close_menu(self);
    g_signal_emit_by_name(self, "picked", outlet->name);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    PskOutletPicker *self = PSK_OUTLET_PICKER(object);
    if (id == PROP_LABEL)
        psk_label_take_text(self->label, g_value_dup_string(value));
    else
        self->offers_all = g_value_get_boolean(value);
}

static void psk_outlet_picker_class_init(PskOutletPickerClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = set_property;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_LABEL,
                                    g_param_spec_string("label", NULL, NULL, "", G_PARAM_WRITABLE));
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_OFFERS_ALL,
        g_param_spec_boolean("offers-all", NULL, NULL, FALSE, G_PARAM_WRITABLE));
    g_signal_new("picked", PSK_TYPE_OUTLET_PICKER, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
    g_type_ensure(PSK_TYPE_RECORD_LIST);
    gtk_widget_class_set_template_from_resource(widget, PSK_RESOURCES "/bursts/outlet-picker.ui");
    gtk_widget_class_bind_template_child(widget, PskOutletPicker, button);
    gtk_widget_class_bind_template_child(widget, PskOutletPicker, label);
    gtk_widget_class_bind_template_child(widget, PskOutletPicker, outlet_search);
    gtk_widget_class_bind_template_child(widget, PskOutletPicker, outlets);
    gtk_widget_class_bind_template_callback(widget, search);
    gtk_widget_class_bind_template_callback(widget, pick_typed);
    gtk_widget_class_bind_template_callback(widget, open_menu);
    gtk_widget_class_bind_template_callback(widget, close_menu);
    gtk_widget_class_bind_template_callback(widget, pick);
}

static void psk_outlet_picker_init(PskOutletPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
