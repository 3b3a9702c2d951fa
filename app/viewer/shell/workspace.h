/* What a window shows of a project: its views, or what to do while it has no result. It has the
 * "project." actions. */
#pragma once

#include "document/document.h"
#include "pipeline/update.h"

#include <gtk/gtk.h>

#define PSK_TYPE_WORKSPACE (psk_workspace_get_type())
G_DECLARE_FINAL_TYPE(PskWorkspace, psk_workspace, PSK, WORKSPACE, GtkBox)

PskWorkspace *psk_workspace_new(PskDocument *document);

/* Starts the update, with the method that is shown. */
void psk_workspace_update(PskWorkspace *self, PskUpdate *update);

/* Shows the tour under the header bar, from its first step. The project is the sample. */
void psk_workspace_start_tour(PskWorkspace *self);

/* As psk_workspace_update(), but only if the project turns out to have no result. */
void psk_workspace_prepare(PskWorkspace *self, PskUpdate *update);
