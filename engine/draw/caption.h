/* What a figure must say once it has left the window: what it shows, of whom, when, and from where.
 */
#pragma once

#include "draw/scene.h"

typedef struct {
    const char *title;
    const char *outlets; /* NULL for all */
    PskDate first_day;
    PskDate last_day;
    const char *source;    /* the corpus */
    gboolean is_of_labels; /* it rests on the shipped labels and the corpus's, not on its news */
} PskCaption;

/* The height that psk_scene_add_caption() adds to a scene on that canvas. */
double psk_caption_measure(const PskCaption *caption, const PskCanvas *canvas);

/* Moves the drawing down below its title, its outlets and its days, and puts the source under it.
 */
void psk_scene_add_caption(PskScene *scene, const PskCaption *caption);
