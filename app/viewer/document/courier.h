/* The thread that runs a document's look-ups and edits, one after the other, so that a look-up sees
 * every edit that was sent before it. It keeps one connection, and with it the query's caches. */
#pragma once

#include "document/errand.h"

typedef struct PskCourier PskCourier;

/* Called on the main thread for every errand, superseded or not. */
typedef void (*PskReturnFunc)(PskErrand *errand, gpointer user_data);

/* Takes the project. */
PskCourier *psk_courier_new(PskProject *project, PskReturnFunc on_return, gpointer user_data);

/* Waits for the edits that are still queued. Nothing returns afterwards. */
void psk_courier_free(PskCourier *courier);

/* Takes the errand. */
void psk_courier_send(PskCourier *courier, PskErrand *errand);

/* Whether every errand has returned. */
gboolean psk_courier_is_idle(const PskCourier *courier);
