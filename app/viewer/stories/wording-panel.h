/* A story's table of wording by outlet, for one set of arguments at a time, and the sentences of
 * the cell that is selected. */
#pragma once

#include "document/request.h"

#include <adwaita.h>

#define PSK_TYPE_WORDING_PANEL (psk_wording_panel_get_type())
G_DECLARE_FINAL_TYPE(PskWordingPanel, psk_wording_panel, PSK, WORDING_PANEL, AdwBin)

/* `story` is a request with a PskStory. */
void psk_wording_panel_load(PskWordingPanel *self, PskRequest *story);
