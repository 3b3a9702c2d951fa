/* Paints scenes with cairo and Pango, for a window or into a file. */
#pragma once

#include "draw/palette.h"

#include <cairo.h>

/* At the origin of `cr`, and without a background. `family` is a font's name, or NULL. */
void psk_scene_paint(const PskScene *scene, cairo_t *cr, PskTheme theme, const char *family);

/* Writes SVG, PNG (at 300 dots an inch) or PDF, as the path's ending says, on the theme's paper.
 * The file is replaced whole or not at all. */
gboolean psk_scene_save(const PskScene *scene, const char *path, PskTheme theme, GError **error);
