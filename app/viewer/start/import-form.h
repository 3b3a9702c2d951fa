/* Shows how files would be read, with their first rows, and lets the user choose the columns, the
 * order of dates, the time zone and the encoding. Each choice is tried at once, in a dry run.
 *
 * Signal "checked" (gboolean has_articles): a dry run has ended. */
#pragma once

#include "pipeline/intake/preview.h"

#include <gtk/gtk.h>

#define PSK_TYPE_IMPORT_FORM (psk_import_form_get_type())
G_DECLARE_FINAL_TYPE(PskImportForm, psk_import_form, PSK, IMPORT_FORM, GtkBox)

void psk_import_form_load(PskImportForm *self, const char *const *paths);

/* What has been chosen. The caller clears it. */
PskImportOptions psk_import_form_dup_options(PskImportForm *self);
