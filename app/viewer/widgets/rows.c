#include "widgets/rows.h"

enum { ROWS_PER_STEP = 16, ROWS_THAT_A_VIEW_BUILDS = 210 };

struct _PskRows {
    GObject parent_instance;
    PskRequest *request;
    gconstpointer source;
    PskRecordFunc get;
    guint length;
    guint n_shown;
    guint grower;
};

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return ((PskRows *)model)->n_shown;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void init_list_model(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(PskRows, psk_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, init_list_model))

static gboolean grow(gpointer data)
{
    PskRows *self = data;
    guint before = self->n_shown;
    self->n_shown =
        before < ROWS_THAT_A_VIEW_BUILDS ? MIN(self->length, before + ROWS_PER_STEP) : self->length;
    if (self->n_shown == self->length)
        self->grower = 0;
    g_list_model_items_changed(G_LIST_MODEL(self), before, 0, self->n_shown - before);
    return self->grower != 0;
}

void psk_rows_set(PskRows *self, PskRequest *request, gconstpointer source, guint length,
                  PskRecordFunc get)
{
    g_clear_handle_id(&self->grower, g_source_remove);
    psk_request_hold(self, &self->request, request);
    self->source = source;
    self->get = get;
    self->length = length;
    guint before = self->n_shown, n_kept = MIN(before, length);
    self->n_shown = MIN(length, MAX(ROWS_PER_STEP, before));
    if (self->n_shown < length)
        self->grower = g_idle_add_full(G_PRIORITY_LOW, grow, self, NULL);
    g_list_model_items_changed(G_LIST_MODEL(self), n_kept, before - n_kept, self->n_shown - n_kept);
    g_signal_emit_by_name(self, "refilled");
}

gconstpointer psk_rows_get_record(PskRows *self, guint position)
{
    return position < self->length ? self->get(self->source, position) : NULL;
}

typedef struct {
    PskRows *rows;
    PskFillFunc fill;
    gpointer user_data;
} Filler;

void psk_rows_fill(gpointer emitter, GtkListItem *item)
{
    const Filler *filler = g_object_get_data(G_OBJECT(item), "filler");
    gconstpointer record = gtk_list_item_get_item(item)
                               ? psk_rows_get_record(filler->rows, gtk_list_item_get_position(item))
                               : NULL;
    if (record)
        filler->fill(gtk_list_item_get_child(item), record, filler->user_data);
}

void psk_rows_follow(PskRows *self, GtkListItem *item, PskFillFunc fill, gpointer user_data)
{
    Filler filler = {self, fill, user_data};
    g_object_set_data_full(G_OBJECT(item), "filler", g_memdup2(&filler, sizeof filler), g_free);

    g_signal_connect_object(self, "refilled", G_CALLBACK(psk_rows_fill), item, 0);
}

static gconstpointer get_element(gconstpointer source, guint position)
{
    const GArray *array = source;
    return array->data + (gsize)position * g_array_get_element_size((GArray *)array);
}

void psk_rows_set_array(PskRows *self, PskRequest *request, const GArray *records)
{
    psk_rows_set(self, request, records, records ? records->len : 0, get_element);
}

static void finalize(GObject *object)
{
    PskRows *self = PSK_ROWS(object);
    g_clear_handle_id(&self->grower, g_source_remove);
    G_OBJECT_CLASS(psk_rows_parent_class)->finalize(object);
}

static void psk_rows_class_init(PskRowsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("refilled", PSK_TYPE_ROWS, 0, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void psk_rows_init(PskRows *self)
{
}
