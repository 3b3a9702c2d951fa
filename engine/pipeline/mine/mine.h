/* Mining: from a project's articles to one method's ranked pairs.
 *
 *   read     parse the days whose articles or reader have changed, and store them (read.h)
 *   survey   count what depends on the whole corpus (survey.h)
 *   sweep    day by day: claims, events, features, inference (sweep.h)
 *   publish  rank and cluster, and switch to the new result in one commit (ledger.h)
 *
 * Only parsing is kept from one mine to the next. The rest takes a small part of the time, and
 * redoing it is what makes a result independent of the order in which articles arrived. */
#pragma once

#include "base/task.h"
#include "core/method.h"
#include "model/inference.h"
#include "pipeline/learn/models.h"

/* Zeros are the defaults. */
typedef struct {
    PskMethod method;
    PskSolverKind solver;
    PskWeightsChoice weights;
    const char *background; /* a second project, for resolver and cosine to draw on */
    /* Keep even the pairs that the combined method all but rules out, to label and train on. */
    gboolean keep_all;
} PskMineOptions;

typedef struct {
    guint n_days;
    guint n_days_parsed;
    guint64 n_articles;
    guint64 n_events;
    guint64 n_events_cut; /* that had more phrases than a graph holds */
    guint64 n_pairs;
    guint64 n_diverse_pairs;
    guint64 n_clusters;
    PskWeightsUse event_weights;
    PskWeightsUse pair_weights;
} PskMineReport;

/* Fails if a file that the options name cannot be used: ask before a long import. */
gboolean psk_mine_check(const PskMineOptions *options, GError **error);

/* `options` and `report` may be NULL. Failing or being cancelled leaves the result before in place,
 * and keeps the days that were parsed. */
gboolean psk_mine(PskProject *project, const PskMineOptions *options, const PskTask *task,
                  PskMineReport *report, GError **error);
