/* What the plots share: a frame with two axes, and lines that keep inside it. */
#pragma once

#include "draw/scene.h"

typedef enum {
    PSK_AXIS_NUMBERS,
    PSK_AXIS_COUNTS,
    PSK_AXIS_SHARES,
    PSK_AXIS_DATES,
    PSK_AXIS_HOURS, /* its values are those of dates, but a day's tick stands at its midnight */
} PskAxisKind;

typedef struct {
    PskAxisKind kind;
    double from;
    double to;
    gboolean is_rounded; /* widened to the next ticks */
    const char *title;
} PskAxis;

/* Sets the scene's frame and scales to fill the canvas below `top`, and draws the axes. */
void psk_scene_add_axes(PskScene *scene, double top, PskAxis x, PskAxis y);

/* Names the days of the scene's scale `x`, which the caller has set, under the height `bottom`. A
 * faint line runs up from each to `top`. */
void psk_scene_add_date_grid(PskScene *scene, double top, double bottom);

/* Where values lie. */
PskPoint psk_scene_place(const PskScene *scene, double x, double y);

gboolean psk_scene_frames(const PskScene *scene, PskPoint place);

/* Joins places, and leaves out what lies outside the frame. One that is not finite is a break. */
void psk_scene_add_trace(PskScene *scene, PskStyle style, const GArray *places);

/* The part of the frame that the days `from` to `to` cover. Its width may be 0. */
PskBox psk_scene_get_column(const PskScene *scene, PskDate from, PskDate to);

/* Shades the days that lie between two with data. */
void psk_scene_add_gap(PskScene *scene, PskDate before, PskDate after);

/* Says in the middle of the canvas, and as the description, that there is nothing to draw. */
void psk_scene_add_nothing(PskScene *scene);
