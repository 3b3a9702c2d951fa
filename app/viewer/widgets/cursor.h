/* A figure's cursor, which rests on one of the scene's hot spots: moving it by key, and drawing it.
 */
#pragma once

#include "draw/palette.h"

#include <gtk/gtk.h>

/* The spot that an arrow key, Home or End leads to from `from`, which may be NULL. It is `from` at
 * the scene's edge, and NULL for any other key. Where a scene has days, only those are visited. */
const PskSpot *psk_scene_step(const PskScene *scene, const PskSpot *from, guint key);

/* Fits the label to the part of the widget that shows, and gives its card a place there beside
 * `bounds`. */
graphene_rect_t psk_cursor_place_card(GtkWidget *widget, graphene_rect_t bounds,
                                      PangoLayout *label);

/* Shades `bounds`, and draws that card. */
void psk_snapshot_cursor(GtkSnapshot *snapshot, GtkWidget *widget, graphene_rect_t bounds,
                         const char *label, PskTheme theme);
