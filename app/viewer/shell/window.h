/* A window starts on the start page, and from its first project on shows only that one. Another
 * project gets a window of its own. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

#define PSK_TYPE_WINDOW (psk_window_get_type())
G_DECLARE_FINAL_TYPE(PskWindow, psk_window, PSK, WINDOW, AdwApplicationWindow)

PskWindow *psk_window_new(GtkApplication *application, GSettings *settings);

/* Opens the projects among the paths, and offers to import the rest. */
void psk_window_take_files(PskWindow *self, const char *const *paths);

/* NULL on the start page. */
PskDocument *psk_window_get_document(PskWindow *self);
gboolean psk_window_is_opening(PskWindow *self);
