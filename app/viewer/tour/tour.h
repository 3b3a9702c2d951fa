/* The tour: a bar that leads through a project's real views, step by step. It lies in the
 * workspace, whose "project." actions it uses, and is hidden until it is started. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define PSK_TYPE_TOUR (psk_tour_get_type())
G_DECLARE_FINAL_TYPE(PskTour, psk_tour, PSK, TOUR, GtkBox)

/* The document is the sample's, and need not be mined yet. */
GtkWidget *psk_tour_new(PskDocument *document);

/* From the first step, as soon as there is a result. */
void psk_tour_start(PskTour *self);
