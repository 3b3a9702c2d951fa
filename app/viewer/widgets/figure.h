/* Shows a scene, which its owner draws anew for every size.
 *
 * The pointer or the arrow keys move a cursor between the scene's hot spots, whose label shows
 * beside it at once. The scene's description is the widget's text alternative.
 *
 * Signals:
 *   "picked" (const PskTarget *)   a click or Enter; the kind is PSK_TARGET_NONE beside every spot
 *   "dragged" (double from, double to, gboolean is_over)   along x, in the scene's pixels */
#pragma once

#include "base/arena.h"
#include "draw/caption.h"
#include "draw/paint.h"

#include <gtk/gtk.h>

typedef struct {
    const char *name; /* of its files */
    /* NULL while there is nothing to show. On a canvas that `is_saved` it marks no selection. */
    PskScene *(*draw)(gpointer owner, const PskCanvas *canvas);
    /* Appends a plot's numbers as TSV. NULL for a drawing that is no plot. */
    void (*tabulate)(gpointer owner, GString *table);
    /* The scene needs a size of its own. It is scaled a little to fit, and scrolls beyond that. */
    gboolean has_own_size;
    /* The scene takes the height that it needs at any width. It belongs in a scrolled window. */
    gboolean has_own_height;
    /* Gives a saved figure its title, and its outlets and days where they are not the whole
     * project's. It is only called while there is something to show. */
    void (*caption)(gpointer owner, PskCaption *caption, PskArena *arena);
} PskFigureKind;

#define PSK_TYPE_FIGURE (psk_figure_get_type())
G_DECLARE_FINAL_TYPE(PskFigure, psk_figure, PSK, FIGURE, GtkWidget)

void psk_figure_set_source(PskFigure *self, const PskFigureKind *kind, gpointer owner);
const PskFigureKind *psk_figure_get_kind(PskFigure *self);

/* The owner's data has changed. */
void psk_figure_redraw(PskFigure *self);

/* For a scene with a size of its own: shows it at this scale, or for 0 as it does by itself. */
void psk_figure_set_zoom(PskFigure *self, double zoom);
double psk_figure_get_zoom(PskFigure *self);

/* The largest scale at which all of such a scene fits a room of this size. */
double psk_figure_fit_zoom(PskFigure *self, double width, double height);

/* As it is shown; NULL where there is nothing. Good until the next redraw or resize. */
const PskScene *psk_figure_get_scene(PskFigure *self);

/* A copy as it is shown, but at its least size if it has one of its own; or NULL. */
PskScene *psk_figure_dup_scene(PskFigure *self);

/* For saving. The size is with the caption, and yields to the scene's own. The last two give NULL
 * where there is nothing. */
void psk_figure_fill_caption(PskFigure *self, PskCaption *caption, PskArena *arena);
PskScene *psk_figure_dup_captioned(PskFigure *self, const PskCaption *caption, double width,
                                   double height);
char *psk_figure_dup_table(PskFigure *self);

/* In the scene's pixels; NAN while the pointer is elsewhere. */
double psk_figure_get_pointer_x(PskFigure *self);
