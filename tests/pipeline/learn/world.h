/* A project with an invented result whose right answers are known, so that labelling, training and
 * evaluation can be tested without mining.
 *
 * Each event has two or three phrases of "buy", "acquire", "snap", "sue" and "visit" that carry
 * its number, such as "{a0} buy7 {a1}". The first three are paraphrases, and only their sentences
 * are alike. Pair n joins the first two phrases of event n, has rank n + 1, and is seen in more
 * events if it is right. */
#pragma once

#include "pipeline/project.h"

enum { WORLD_EVENTS = 120, WORLD_DAYS = 20 };

/* Its first day is 2031-03-01. */
typedef enum {
    WORLD_FIRST,
    /* As after a change to mining: events have other ids, their arguments in the other order and
     * another spike. "visit" is no longer found, and neither is the last event. */
    WORLD_CHANGED,
    /* As the first, but every third event has one slot, every fourth starts with a noun, and every
     * fifth has arguments that are in the news on most days. */
    WORLD_KINDS,
} WorldVersion;

/* Gives the project, which it makes if need be, that result for the combined method. */
void world_mine(const char *path, WorldVersion version);

/* The answers that a judge who makes no mistake gives to a sheet. */
char *world_judge(const char *sheet, gboolean of_pairs);
