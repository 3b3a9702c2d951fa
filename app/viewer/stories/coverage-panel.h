/* How a story grew, which outlets carried it and who was first, and the articles of an outlet or an
 * hour. */
#pragma once

#include "document/request.h"

#include <gtk/gtk.h>

#define PSK_TYPE_COVERAGE_PANEL (psk_coverage_panel_get_type())
G_DECLARE_FINAL_TYPE(PskCoveragePanel, psk_coverage_panel, PSK, COVERAGE_PANEL, GtkBox)

/* `story` is a request with a PskStory. */
void psk_coverage_panel_load(PskCoveragePanel *self, PskRequest *story);
