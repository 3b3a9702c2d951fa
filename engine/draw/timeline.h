/* A corpus as a bar for each day, which reads at a height of 60 or more. Days without data are
 * shaded and thin days are hollow. Spots: a PSK_TARGET_DAY for each day with data. */
#pragma once

#include "draw/scene.h"

typedef struct {
    PskDate date;
    guint n_articles;
    gboolean is_thin;
} PskTimelineDay;

typedef struct {
    const PskTimelineDay *days; /* earliest first */
    guint n_days;
    gboolean has_choice; /* the days outside it are dimmed */
    PskDate chosen_from;
    PskDate chosen_to;
} PskTimeline;

PskScene *psk_draw_timeline(const PskTimeline *timeline, const PskCanvas *canvas);
