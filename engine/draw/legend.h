/* Marks, and the legend that explains them. Entries flow from the left and wrap. */
#pragma once

#include "draw/scene.h"

typedef enum {
    PSK_MARK_CIRCLE,
    PSK_MARK_SQUARE,
    PSK_MARK_DIAMOND,
    PSK_MARK_TRIANGLE,
    PSK_MARK_LINE,
    PSK_MARK_PIN,
} PskMark;

void psk_scene_add_mark(PskScene *scene, PskMark mark, PskStyle style, PskPoint centre,
                        double reach);

/* Series differ in the shape of their points as well as in colour. */
static inline PskMark psk_mark_of_series(guint series)
{
    return (series + series / PSK_N_SERIES_ROLES) % PSK_MARK_TRIANGLE;
}

typedef struct {
    PskScene *scene;
    double left;
    double bottom; /* of the entries so far; at first, where they begin */
    double next;   /* where the last row has room, or 0 before the first */
} PskLegend;

/* The caller's words, as they are. */
void psk_legend_add_series(PskLegend *legend, guint series, const char *name);

/* Translates the message. */
void psk_legend_add(PskLegend *legend, PskMark mark, PskStyle style, const char *message);
