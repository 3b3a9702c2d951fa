/* Runs the evaluations of evaluate/ on labels, or on a project's result. */
#pragma once

#include "evaluate/report.h"
#include "pipeline/learn/labels.h"

typedef enum {
    PSK_EVALUATE_EVENTS = 1,
    PSK_EVALUATE_PAIRS = 2,
    PSK_EVALUATE_SAMPLES = 4,
    PSK_EVALUATE_ALL = 7,
} PskLabelEvaluations;

/* With PSK_EVALUATE_ALL, a kind that has too few labels is left out, with a notice. `error` may not
 * be NULL. */
PskReport *psk_evaluate_labels(const PskLabels *labels, PskLabelEvaluations which, PskMethod method,
                               const PskTask *task, GError **error);

typedef struct {
    enum {
        PSK_EVALUATE_GROWTH,
        PSK_EVALUATE_COVERAGE,
        PSK_EVALUATE_ANTONYMS,
        PSK_EVALUATE_STORIES
    } kind;
    PskMethod method;
    const char *const *paths; /* by kind: more label files or NULL; rule files; the ANT file */
    int best;                 /* for antonyms: how many diverse pairs count as the best */
    const char *story_labels; /* NULL for the shipped ones */
} PskRankingEvaluation;

/* Evaluates the method's ranking as it was mined, without the user's corrections. */
PskReport *psk_project_evaluate(PskProject *project, const PskRankingEvaluation *evaluation,
                                const PskTask *task, GError **error);

/* Scores the stories that the method's mine found. `path` is a file of labelled headline pairs, or
 * NULL for the shipped one. Pairs whose articles the project lacks are left out. */
PskReport *psk_project_evaluate_stories(PskProject *project, PskMethod method, const char *path,
                                        GError **error);
