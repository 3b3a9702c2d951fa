/* Scores stories on labelled pairs of headlines, as data/labels/stories.tsv holds them. */
#pragma once

#include "core/day.h"
#include "evaluate/report.h"

typedef enum { PSK_ONE_EVENT, PSK_ONE_STORY, PSK_NEITHER } PskStoryVerdict;

typedef struct {
    const char *sample;
    PskDate day;
    const char *articles[2];
    double cosine; /* of the headlines' tf-idf vectors */
    PskStoryVerdict verdict;
    const char *words[2]; /* the main words of one event's headlines where they differ, or "" */
    /* What a project makes of it. */
    gboolean is_found; /* it has both articles */
    gboolean shares_story;
    gboolean reaches_predicates; /* with both words */
} PskStoryLabel;

/* An array of PskStoryLabel, whose strings live in the arena. A NULL path is the shipped file. */
GArray *psk_story_labels_load(const char *path, PskArena *arena, GError **error);

/* Sets what the label's day shows. Each of the day's readings has its story. */
void psk_story_label_observe(PskStoryLabel *label, const PskDay *day);

/* Adds the tables "stories" and "main_words", for the labels that were found. */
void psk_evaluate_stories(PskReport *report, const GArray *labels);
