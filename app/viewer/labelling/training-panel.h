/* Retrains on the shipped labels and the user's, and shows the cross-validated figures and curves
 * beside those from before. */
#pragma once

#include <gtk/gtk.h>

#define PSK_TYPE_TRAINING_PANEL (psk_training_panel_get_type())
G_DECLARE_FINAL_TYPE(PskTrainingPanel, psk_training_panel, PSK, TRAINING_PANEL, GtkBox)

void psk_training_panel_set_count(PskTrainingPanel *self, guint n_labelled);
