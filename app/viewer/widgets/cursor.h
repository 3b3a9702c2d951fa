/* A figure's cursor, which rests on one of the scene's hot spots: moving it by key, and drawing it.
 */
#pragma once

#include "draw/palette.h"

#include <gtk/gtk.h>

/* The spot that an arrow key, Home or End leads to from `from`, which may be NULL. It is `from` at
 * the scene's edge, and NULL for any other key. Where a scene has days, only those are visited. */
const PskSpot *psk_scene_step(const PskScene *scene, const PskSpot *from, guint key);

/* Shades `bounds`, and puts the label beside them, within the part of the widget that shows. */
void psk_snapshot_cursor(GtkSnapshot *snapshot, GtkWidget *widget, graphene_rect_t bounds,
                         const char *label, PskTheme theme);
