/* What a mine is asked for, and what it reports. */
#pragma once

#include "base/task.h"
#include "pipeline/learn/models.h"
#include "rank/method.h"

/* Zeros are the defaults. */
typedef struct {
    PskMethod method;
    PskSolverKind solver;
    PskWeightsChoice weights;
    const char *background; /* a second project, for resolver and cosine to draw on */
    /* Keep even the pairs that the combined method all but rules out, to label and train on. */
    gboolean keep_all;
    gboolean no_prior;     /* leave out the shipped lexicon's counts: see pipeline/mine/prior.h */
    gboolean from_scratch; /* decide every day again, even where nothing has changed */
} PskMineOptions;

typedef struct {
    guint n_days;
    guint n_days_parsed;
    guint n_days_kept; /* whose stories and events were not found again */
    guint64 n_articles;
    guint64 n_events;
    guint64 n_events_cut; /* that had more phrases than a graph holds */
    guint64 n_pairs;
    guint64 n_diverse_pairs;
    guint64 n_rules;
    guint64 n_clusters;
    PskWeightsUse event_weights;
    PskWeightsUse pair_weights;
    guint64 prior_stamp; /* 0 where it used no prior */
} PskMineReport;
