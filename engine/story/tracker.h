/* Finds stories: the articles of two or more outlets on one happening and its direct follow-up.
 *
 * The tracker takes the days in order. It groups a day's sources, and each group continues an open
 * story that is like it, or else starts one if it has two outlets. A day's stories depend on that
 * day and the days before alone, and no later day changes them. docs/stories.md has the method. */
#pragma once

#include "core/day.h"
#include "story/terms.h"

typedef struct PskStoryTracker PskStoryTracker;

/* Keeps the pointer. */
PskStoryTracker *psk_story_tracker_new(const PskVocabulary *vocabulary);
void psk_story_tracker_free(PskStoryTracker *tracker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskStoryTracker, psk_story_tracker_free)

/* Sets the story of each of the day's readings, whose terms must have been weighed. What was marked
 * as boilerplate there is ignored, since later days can change it. */
void psk_story_tracker_add_day(PskStoryTracker *tracker, PskDay *day);

/* All that the next day needs. Unpacking fills a new tracker. */
void psk_story_tracker_pack(const PskStoryTracker *tracker, GString *bytes);
void psk_story_tracker_unpack(PskStoryTracker *tracker, PskUnpacker *unpacker);
