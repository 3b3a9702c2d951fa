/* The news behind a pair, event by event, with the way to each event and its spike. */
#pragma once

#include <adwaita.h>

#define PSK_TYPE_EVIDENCE_PANEL (psk_evidence_panel_get_type())
G_DECLARE_FINAL_TYPE(PskEvidencePanel, psk_evidence_panel, PSK, EVIDENCE_PANEL, AdwBin)

/* A pair that the ranking lacks gets a page that says so. `event`, unless it is 0, comes first, and
 * tells why the pair is missing. */
void psk_evidence_panel_load(PskEvidencePanel *self, guint64 pair, guint64 event);
