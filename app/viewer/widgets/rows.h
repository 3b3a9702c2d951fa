/* A list model over an errand's records, which makes its items on demand.
 *
 * A list view builds about 200 rows as soon as its model has them, which would hold up a frame. So
 * a new list appears a screenful at a time until the view has all the rows that it will build. */
#pragma once

#include "document/errand.h"

typedef gconstpointer (*PskRecordFunc)(gconstpointer source, guint position);

#define PSK_TYPE_ROWS (psk_rows_get_type())
G_DECLARE_FINAL_TYPE(PskRows, psk_rows, PSK, ROWS, GObject)

/* `source` lives as long as the errand. With `keeps_place`, as many rows as there were appear at
 * once, so that a view can stay where it is scrolled to. */
void psk_rows_set(PskRows *self, PskErrand *errand, gconstpointer source, guint length,
                  PskRecordFunc get, gboolean keeps_place);
void psk_rows_set_array(PskRows *self, PskErrand *errand, const GArray *records);

/* The record of one of the model's items. */
gconstpointer psk_row_get_record(gpointer item);
