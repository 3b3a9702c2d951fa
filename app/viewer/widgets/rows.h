/* A list model over a request's records, which makes its items on demand.
 *
 * A GtkListView builds about 200 row widgets, and building them at once would hold up several
 * frames. So the model grows by a screenful at a time, and new records reuse the existing rows: an
 * item stands for a position, and the signal "refilled" says that its record has changed. */
#pragma once

#include "document/request.h"

#include <gtk/gtk.h>

typedef gconstpointer (*PskRecordFunc)(gconstpointer source, guint position);

#define PSK_TYPE_ROWS (psk_rows_get_type())
G_DECLARE_FINAL_TYPE(PskRows, psk_rows, PSK, ROWS, GObject)

/* `source` lives as long as the request. */
void psk_rows_set(PskRows *self, PskRequest *request, gconstpointer source, guint length,
                  PskRecordFunc get);
void psk_rows_set_array(PskRows *self, PskRequest *request, const GArray *records);

/* NULL past the end, and for GTK_INVALID_LIST_POSITION. */
gconstpointer psk_rows_get_record(PskRows *self, guint position);

/* For a factory's "setup": has `fill` called whenever the item gets another record. */
typedef void (*PskFillFunc)(GtkWidget *child, gconstpointer record, gpointer user_data);
void psk_rows_follow(PskRows *self, GtkListItem *item, PskFillFunc fill, gpointer user_data);

/* The handler of its "bind". */
void psk_rows_fill(gpointer emitter, GtkListItem *item);
