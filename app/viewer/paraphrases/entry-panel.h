/* One cluster with its members and rules, or one rule with its clusters, its pairs and some of
 * their sentences. It lies in a view. */
#pragma once

#include "query/lexicon-index.h"

#include <adwaita.h>

#define PSK_TYPE_ENTRY_PANEL (psk_entry_panel_get_type())
G_DECLARE_FINAL_TYPE(PskEntryPanel, psk_entry_panel, PSK, ENTRY_PANEL, AdwBin)

/* The index has been listed, and the panel keeps a reference to it. */
void psk_entry_panel_show(PskEntryPanel *self, PskLexiconIndex *index, PskLexiconEntry entry,
                          gboolean is_shipped);
