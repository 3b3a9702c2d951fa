/* The project's corrections, each with a way to remove it, and a form for one about an entity. */
#pragma once

#include "document/edits.h"

#include <adwaita.h>

#define PSK_TYPE_CORRECTIONS_WINDOW (psk_corrections_window_get_type())
G_DECLARE_FINAL_TYPE(PskCorrectionsWindow, psk_corrections_window, PSK, CORRECTIONS_WINDOW,
                     AdwWindow)

/* `entity` fills the form, and may be "". */
void psk_corrections_window_present(GtkWindow *parent, PskDocument *document, PskEdits *edits,
                                    const char *entity);
