/* While a hold on a query lasts, every call sees the project as it is now, whatever is mined
 * meanwhile. Holds nest, and one that is left ends with its query. */
#pragma once

#include <glib.h>

typedef struct PskQuery PskQuery;
typedef PskQuery PskHold;

PskHold *psk_hold_new(PskQuery *query, GError **error);
void psk_hold_free(PskHold *hold);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskHold, psk_hold_free)
