/* A long errand, such as mining, on a thread and a connection of its own, with progress and a way
 * out. The thread only notes its progress; the main thread reads it ten times a second.
 *
 * Signals: "progressed", and "finished" once. */
#pragma once

#include "document/errand.h"

#define PSK_TYPE_OPERATION (psk_operation_get_type())
G_DECLARE_FINAL_TYPE(PskOperation, psk_operation, PSK, OPERATION, GObject)

/* Takes the errand. */
PskOperation *psk_operation_start(const char *path, PskErrand *errand);

void psk_operation_cancel(PskOperation *self);

PskErrand *psk_operation_get_errand(PskOperation *self);

/* What it is doing, translated. `fraction` is negative where the stage has no known end. */
char *psk_operation_dup_progress(PskOperation *self, double *fraction);
