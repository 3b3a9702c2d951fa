#include "pipeline/learn/assess.h"

#include "base/error.h"
#include "base/hash.h"
#include "evaluate/antonyms.h"
#include "evaluate/coverage.h"
#include "evaluate/events.h"
#include "evaluate/growth.h"
#include "evaluate/pairs.h"
#include "evaluate/samples.h"
#include "pipeline/mine/walk.h"
#include "store/results.h"

/* Turns "too few labels" into a notice, if other kinds of label are still to be evaluated. */
static gboolean skip_if_too_few(PskLabelEvaluations which, const PskTask *task, GError **error)
{
    if (which != PSK_EVALUATE_ALL || !g_error_matches(*error, PSK_ERROR, PSK_ERROR_INPUT))
        return FALSE;
    psk_task_notice(task, "Left out: %s.", (*error)->message);
    g_clear_error(error);
    return TRUE;
}

PskReport *psk_evaluate_labels(const PskLabels *labels, PskLabelEvaluations which, PskMethod method,
                               const PskTask *task, GError **error)
{
    g_autoptr(PskReport) report = psk_report_new();
    if (which & PSK_EVALUATE_EVENTS && !psk_evaluate_events(report, labels, method, task, error) &&
        !skip_if_too_few(which, task, error))
        return NULL;
    if (which & PSK_EVALUATE_PAIRS && psk_method_labels_pairs(method) &&
        !psk_evaluate_pairs(report, labels, task, error) && !skip_if_too_few(which, task, error))
        return NULL;
    if (which & PSK_EVALUATE_SAMPLES)
        psk_evaluate_samples(report, labels);
    if (report->tables->len > 0)
        return g_steal_pointer(&report);
    psk_fail(error, PSK_ERROR_INPUT,
             "there are no labels to evaluate: see \"paraspike label --help\"");
    return NULL;
}

typedef struct {
    GArray *pairs; /* PskPair, whose ranks count the diverse ones alone */
    guint n_diverse;
    PskArena *arena;
} Listing;

static gboolean add_pair(const PskPair *stored, gpointer user_data)
{
    Listing *listing = user_data;
    PskPair pair = *stored;
    pair.rank = pair.diverse ? ++listing->n_diverse : 0;
    for (guint side = 0; side < 2; side++)
        pair.templates[side] = psk_arena_string(listing->arena, pair.templates[side], -1);
    pair.instances =
        psk_arena_copy(listing->arena, pair.instances, pair.n_kept_instances * sizeof(PskInstance));
    g_array_append_val(listing->pairs, pair);
    return TRUE;
}

typedef struct {
    PskKeyMaker *maker;
    PskMap *templates;
    PskMap *keys;
} Attestation;

static void attest(const PskProposition *proposition, gpointer user_data)
{
    Attestation *attestation = user_data;
    const char *template = proposition->predicate->template;
    if (psk_map_add(attestation->templates, psk_hash_string(template)))
        psk_map_add(attestation->keys, psk_key_maker_make(attestation->maker, template).hash);
}

static gboolean evaluate_ranking(PskReport *report, PskProject *project,
                                 const PskProvenance *corpus, const GArray *pairs,
                                 const PskRankingEvaluation *evaluation, const PskTask *task,
                                 GError **error)
{
    if (evaluation->kind == PSK_EVALUATE_COVERAGE)
        return psk_evaluate_coverage(report, pairs, evaluation->paths, task, error);
    if (evaluation->kind == PSK_EVALUATE_GROWTH) {
        PskLabelSources sources = {FALSE, evaluation->paths, project};
        g_autoptr(PskLabels) labels = psk_labels_gather(&sources, NULL, error);
        if (labels)
            psk_evaluate_growth(report, pairs, corpus->first_day, corpus->last_day,
                                evaluation->method, labels);
        return labels != NULL;
    }
    g_autoptr(PskKeyMaker) maker = psk_key_maker_new(error);
    g_autoptr(PskMap) templates = psk_map_new(0);
    g_autoptr(PskMap) keys = psk_map_new(0);
    return maker &&
           psk_walk_propositions(psk_project_get_store(project), attest,
                                 &(Attestation){maker, templates, keys}, task, error) &&
           psk_evaluate_antonyms(report, pairs, maker, keys, evaluation->paths[0], evaluation->best,
                                 error);
}

PskReport *psk_project_evaluate(PskProject *project, const PskRankingEvaluation *evaluation,
                                const PskTask *task, GError **error)
{
    if (evaluation->kind == PSK_EVALUATE_STORIES)
        return psk_project_evaluate_stories(project, evaluation->method, evaluation->story_labels,
                                            error);
    PskStore *store = psk_project_get_store(project);
    if (!psk_store_begin_read(store, error))
        return NULL;
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(PskPair));
    g_autoptr(PskResult) result = psk_store_open_result(store, evaluation->method, error);
    gboolean ok =
        result && psk_result_for_each_pair(result, add_pair, &(Listing){pairs, 0, arena}, error);
    psk_store_end_read(store);
    g_autoptr(PskReport) report = psk_report_new();
    return ok && evaluate_ranking(report, project, &result->provenance, pairs, evaluation, task,
                                  error)
               ? g_steal_pointer(&report)
               : NULL;
}
