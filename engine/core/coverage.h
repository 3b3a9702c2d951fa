/* How the outlets covered a story: when, who, and in which words. Copies count once, for the outlet
 * whose article stands for them, so all of these counts agree with the story's own. */
#pragma once

#include "core/event.h"
#include "core/story.h"

/* A story's articles within some days, or at one outlet. */
typedef struct {
    PskStory story;
    guint n_articles;
    guint n_outlets;
    guint *counts; /* for each day from the story's first to its last */
} PskStorySeries;

typedef struct {
    const char *name;
    gint64 first; /* when it published its first article or copy */
    guint n_articles;
    guint n_copies; /* of other outlets' articles or of its own */
} PskStoryOutlet;

typedef struct {
    guint n_articles;
    guint n_new_outlets; /* whose first article is among them */
} PskStoryHour;

typedef struct {
    PskStoryOutlet *outlets; /* earliest first, with those that have only copies */
    guint n_outlets;
    gint64 start; /* of the first hour, in Unix seconds */
    PskStoryHour *hours;
    guint n_hours;
} PskCoverage;

/* An article's use of a phrase. */
typedef struct {
    guint outlet;
    PskMention mention; /* with its `phrase` */
} PskWordingUse;

/* What a story's articles say of one or two arguments, by outlet. An article counts once for each
 * phrase that it uses. Phrases and outlets come with the most uses first. */
typedef struct {
    guint64 story;
    const char *args[PSK_MOST_SLOTS]; /* "" past the last */
    const char **phrases;             /* templates */
    guint n_phrases;
    const char **outlets;
    guint n_outlets;
    guint *counts;       /* a row of phrases for each outlet */
    PskWordingUse *uses; /* earliest first */
    guint n_uses;
} PskWording;
