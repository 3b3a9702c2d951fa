/* A story: the articles of two or more outlets on one happening and its direct follow-up. */
#pragma once

#include "base/date.h"
#include "core/reading.h"

typedef struct {
    guint64 id; /* a hash of its first day and article; 0 stands for no story */
    PskDate first_day;
    PskDate last_day;
    guint n_articles; /* copies count once */
    guint n_outlets;  /* of those articles */
    /* One article's whole title, and the outlet to credit. Both are "" where it is withheld. */
    const char *headline;
    const char *headline_outlet;
} PskStory;

/* An article in a story. */
typedef struct {
    guint64 story;
    const char *article; /* its id */
    const char *outlet;
    gint64 published;
    gboolean is_copy;     /* another member of its day stands for the same text */
    gboolean is_headline; /* its title is the story's headline, unless a later member's is */
    /* Not stored with the story, and NULL until they are looked up. */
    const char *url;
    const char *title;
} PskStoryMember;

/* The story that has most of the articles, if it has a third of them, or else 0. */
guint64 psk_story_find_commonest(const PskReading *const *articles, guint n);
