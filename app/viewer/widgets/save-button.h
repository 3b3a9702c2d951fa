/* The menu that saves a figure as SVG, PNG or PDF, and a plot's numbers as TSV. Pictures are saved
 * on white, as papers and slides want them. */
#pragma once

#include "widgets/figure.h"

#include <adwaita.h>

#define PSK_TYPE_SAVE_BUTTON (psk_save_button_get_type())
G_DECLARE_FINAL_TYPE(PskSaveButton, psk_save_button, PSK, SAVE_BUTTON, AdwBin)

/* The figure has its source already. */
void psk_save_button_set_figure(PskSaveButton *self, PskFigure *figure);

/* The path's ending picks the format. A toast or a dialog says how it went. */
void psk_save_button_save(PskSaveButton *self, const char *path);
