/* The foot of a workspace: the running operation with its Cancel, or else a reminder to mine. */
#pragma once

#include "document/edits.h"

#include <adwaita.h>

#define PSK_TYPE_STATUS_BAR (psk_status_bar_get_type())
G_DECLARE_FINAL_TYPE(PskStatusBar, psk_status_bar, PSK, STATUS_BAR, AdwBin)

void psk_status_bar_update(PskStatusBar *self, PskDocument *document, PskEdits *edits);
