/* The stories that the next day may continue, each with the centroid of its sources so far. */
#pragma once

#include "story/centroid.h"

enum { PSK_STORY_TERMS = 24 };

typedef struct {
    guint64 id;
    PskDate last_day;       /* on which two outlets reported it */
    float size;             /* its sources, of which the older count less */
    guint headline_sources; /* of the day that gave its headline */
    /* The heaviest terms of their mean, heaviest first. */
    PskTerm terms[PSK_STORY_TERMS];
    float weights[PSK_STORY_TERMS];
    guint n_terms;
} PskOpenStory;

/* 0 for a term that it lacks. */
float psk_open_story_get_weight(const PskOpenStory *story, PskTerm term);

/* Adds the sum of a day's sources, and cuts `sum`. */
void psk_open_story_extend(PskOpenStory *story, PskDate date, const PskDaySources *day,
                           PskCentroid *sum);

/* The rest take an array of PskOpenStory. This drops those that cannot be continued on `date`. */
void psk_open_stories_expire(GArray *stories, PskDate date);

void psk_open_stories_pack(const GArray *stories, GString *bytes);
void psk_open_stories_unpack(GArray *stories, PskUnpacker *unpacker);
