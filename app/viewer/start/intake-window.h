/* Asks how to import files, or which feeds to collect, and into which project.
 *
 * Signal "confirmed" (const char *project, PskUpdate *): the project is NULL where the parent
 * has one already. */
#pragma once

#include "pipeline/update.h"

#include <adwaita.h>

#define PSK_TYPE_INTAKE_WINDOW (psk_intake_window_get_type())
G_DECLARE_FINAL_TYPE(PskIntakeWindow, psk_intake_window, PSK, INTAKE_WINDOW, AdwWindow)

/* Without `paths` it collects. */
PskIntakeWindow *psk_intake_window_new(GtkWindow *parent, GSettings *settings,
                                       const char *const *paths, gboolean needs_project);
