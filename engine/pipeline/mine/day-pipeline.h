/* Goes through the parsed days in order, with seven in memory, and finds their stories, events and
 * bursts. It starts where the plan says. */
#pragma once

#include "pipeline/mine/checkpoints.h"
#include "pipeline/mine/resources.h"
#include "rank/method.h"

/* What one day gave. It is lent for the call. */
typedef struct {
    const PskDay *day; /* whose readings have their stories */
    GArray *bursts;
    GPtrArray *decided; /* PskEvents with a graph and an assignment */
    GPtrArray *aligned; /* PskEvents of Chirps's alignment */
    PskDayStamp stamp;
    GString *checkpoint; /* or NULL */
} PskDayResult;

typedef struct {
    PskStore *store;
    const PskMinePlan *plan;
    PskMethod method;
    PskSolverKind solver;
    const PskResources *resources;
    const PskPrior *prior; /* or NULL */
    const PskWeights *weights;
    /* Called for each day in order, by one thread at a time, which may use the store. */
    gboolean (*take_day)(const PskDayResult *result, gpointer user_data, GError **error);
    gpointer user_data;
} PskDayPipeline;

gboolean psk_day_pipeline_run(const PskDayPipeline *pipeline, const PskTask *task, GError **error);
