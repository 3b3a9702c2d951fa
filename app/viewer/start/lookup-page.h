/* What a window without a project shows of the shipped lexicon. Back steps through the places that
 * were visited, and then activates "win.start". */
#pragma once

#include <gtk/gtk.h>

#define PSK_TYPE_LOOKUP_PAGE (psk_lookup_page_get_type())
G_DECLARE_FINAL_TYPE(PskLookupPage, psk_lookup_page, PSK, LOOKUP_PAGE, GtkBox)

/* It opens on the clusters, or on comparing two headlines. */
GtkWidget *psk_lookup_page_new(gboolean compares);
