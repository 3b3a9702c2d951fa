/* Says what a variable or a factor of the graph is and why it has its value, or, with nothing
 * selected, the event's sentences and how to read the graph.
 *
 * Signal "pinned" (PskPin): the user has pinned the selected variable, or freed it. */
#pragma once

#include "draw/scene.h"
#include "query/explain.h"

#include <adwaita.h>

#define PSK_TYPE_INSPECTOR (psk_inspector_get_type())
G_DECLARE_FINAL_TYPE(PskInspector, psk_inspector, PSK, INSPECTOR, AdwBin)

/* The explanation's event must live until the next call. */
void psk_inspector_show(PskInspector *self, const PskExplanation *explanation, PskTarget target);
