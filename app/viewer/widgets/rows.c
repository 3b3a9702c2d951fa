#include "widgets/rows.h"

enum { ROWS_A_STEP = 16, ROWS_THAT_A_VIEW_BUILDS = 210 };

#define PSK_TYPE_ROW (psk_row_get_type())
G_DECLARE_FINAL_TYPE(PskRow, psk_row, PSK, ROW, GObject)

struct _PskRow {
    GObject parent_instance;
    PskErrand *errand;
    gconstpointer record;
};

G_DEFINE_FINAL_TYPE(PskRow, psk_row, G_TYPE_OBJECT)

static void finalize_row(GObject *object)
{
    psk_errand_unref(PSK_ROW(object)->errand);
    G_OBJECT_CLASS(psk_row_parent_class)->finalize(object);
}

static void psk_row_class_init(PskRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_row;
}

static void psk_row_init(PskRow *self)
{
}

gconstpointer psk_row_get_record(gpointer item)
{
    return PSK_ROW(item)->record;
}

struct _PskRows {
    GObject parent_instance;
    PskErrand *errand;
    gconstpointer source;
    PskRecordFunc get;
    guint length;
    guint n_shown;
    guint grower;
};

static GType get_item_type(GListModel *model)
{
    return PSK_TYPE_ROW;
}

static guint get_n_items(GListModel *model)
{
    return ((PskRows *)model)->n_shown;
}

static gpointer get_item(GListModel *model, guint position)
{
    PskRows *self = (PskRows *)model;
    if (position >= self->n_shown)
        return NULL;
    PskRow *row = g_object_new(PSK_TYPE_ROW, NULL);
    row->errand = psk_errand_ref(self->errand);
    row->record = self->get(self->source, position);
    return row;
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
        before < ROWS_THAT_A_VIEW_BUILDS ? MIN(self->length, before + ROWS_A_STEP) : self->length;
    if (self->n_shown == self->length)
        self->grower = 0;
    g_list_model_items_changed(G_LIST_MODEL(self), before, 0, self->n_shown - before);
    return self->grower != 0;
}

void psk_rows_set(PskRows *self, PskErrand *errand, gconstpointer source, guint length,
                  PskRecordFunc get, gboolean keeps_place)
{
    g_clear_handle_id(&self->grower, g_source_remove);
    guint before = self->n_shown;
    psk_errand_set(&self->errand, errand);
    self->source = source;
    self->get = get;
    self->length = length;
    self->n_shown = MIN(length, MAX(ROWS_A_STEP, keeps_place ? before : 0));
    if (self->n_shown < length)
        self->grower = g_idle_add_full(G_PRIORITY_LOW, grow, self, NULL);
    g_list_model_items_changed(G_LIST_MODEL(self), 0, before, self->n_shown);
}

static gconstpointer get_element(gconstpointer source, guint position)
{
    const GArray *array = source;
    return array->data + (gsize)position * g_array_get_element_size((GArray *)array);
}

void psk_rows_set_array(PskRows *self, PskErrand *errand, const GArray *records)
{
    psk_rows_set(self, errand, records, records ? records->len : 0, get_element, FALSE);
}

static void finalize(GObject *object)
{
    PskRows *self = PSK_ROWS(object);
    g_clear_handle_id(&self->grower, g_source_remove);
    psk_errand_set(&self->errand, NULL);
    G_OBJECT_CLASS(psk_rows_parent_class)->finalize(object);
}

static void psk_rows_class_init(PskRowsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void psk_rows_init(PskRows *self)
{
}
