/* Stories as rows on one dated axis: each has its headline, its counts, and a bar for each day. All
 * bars have one scale, of square roots, so that a small story still shows beside a large one.
 *
 * The scene takes the height that its rows need. Spots: a PSK_TARGET_STORY for each row. */
#pragma once

#include "core/coverage.h"
#include "draw/scene.h"

typedef struct {
    const PskStorySeries *stories;
    guint n_stories;
    gboolean has_days; /* otherwise the axis has just the days on which the stories have articles */
    PskDate first_day;
    PskDate last_day;
} PskStoryTimeline;

PskScene *psk_draw_story_timeline(const PskStoryTimeline *timeline, const PskCanvas *canvas);
