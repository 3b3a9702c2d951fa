#include "pipeline/mine/findings.h"

#include "align/chirps.h"
#include "core/map.h"
#include "pipeline/mine/publish.h"
#include "rank/evidence.h"
#include "rank/senses.h"

/* Most of the combined method's candidates are plainly wrong, and would only swell the project. */
static const double LEAST_CONFIDENCE_KEPT = 0.2;

/* What a pair needs before it may shape a cluster. Chirps's score passes 2 with a second instance.
 */
static const double LEAST_CONFIDENCE_CLUSTERED = 0.7;
static const double LEAST_CHIRPS_SCORE_CLUSTERED = 2.001;

struct PskFindings {
    const PskMineOptions *options;
    PskGeneration *generation;
    PskMineReport *report;
    PskPairTable *pairs;
    PskPairTable *chirps;
    PskEvidence *evidence;
    PskClusterTable *clusters;
};

PskFindings *psk_findings_new(const PskMineOptions *options, PskGeneration *generation,
                              PskMineReport *report)
{
    PskFindings *findings = g_new0(PskFindings, 1);
    *findings = (PskFindings){options,
                              generation,
                              report,
                              psk_pair_table_new(),
                              psk_pair_table_new(),
                              .clusters = psk_cluster_table_new()};
    findings->evidence = psk_evidence_new(findings->pairs);
    return findings;
}

void psk_findings_free(PskFindings *findings)
{
    psk_cluster_table_free(findings->clusters);
    psk_evidence_free(findings->evidence);
    psk_pair_table_free(findings->chirps);
    psk_pair_table_free(findings->pairs);
    g_free(findings);
}

static gboolean is_method(const PskFindings *findings, PskMethodKind kind)
{
    return findings->options->method.kind == kind;
}

static gboolean write_event(PskFindings *findings, PskMap *ids, PskEvent *event, GError **error)
{
    while (!psk_map_add(ids, event->id))
        event->id = psk_hash_mix(event->id + 1);
    findings->report->n_events++;
    findings->report->n_events_cut += event->n_phrases_dropped > 0;
    return psk_generation_add_event(findings->generation, event, error);
}

static void add_decision(PskFindings *findings, const PskVerdict *verdict)
{
    const PskEvent *event = verdict->event;
    for (guint i = 0; i < verdict->n_links; i++) {
        const PskLink *link = &verdict->links[i];
        if (is_method(findings, PSK_METHOD_COMBINED))
            psk_evidence_add(findings->evidence, event, verdict->frames, link,
                             verdict->probabilities[i]);
        else if (psk_phrase_set_has(event->assignment.y, link->phrases[0]) &&
                 psk_phrase_set_has(event->assignment.y, link->phrases[1]))
            psk_pair_table_add(findings->pairs, event, link, (float)event->assignment.objective);
    }
    if (!is_method(findings, PSK_METHOD_COMBINED))
        psk_cluster_table_add_event(findings->clusters, event);
}

gboolean psk_findings_add_day(PskFindings *findings, GArray *decided, GArray *aligned,
                              GError **error)
{
    g_autoptr(PskMap) ids = psk_map_new(0);
    for (guint v = 0; v < decided->len; v++) {
        const PskVerdict *verdict = &g_array_index(decided, PskVerdict, v);
        if (!write_event(findings, ids, verdict->event, error))
            return FALSE;
        add_decision(findings, verdict);
    }
    for (guint v = 0; v < aligned->len; v++) {
        const PskVerdict *verdict = &g_array_index(aligned, PskVerdict, v);
        if (is_method(findings, PSK_METHOD_CHIRPS) && verdict->n_links > 0 &&
            !write_event(findings, ids, verdict->event, error))
            return FALSE;
        for (guint i = 0; i < verdict->n_links; i++)
            psk_pair_table_add(findings->chirps, verdict->event, &verdict->links[i],
                               verdict->links[i].similarity);
    }
    return TRUE;
}

static void score_as_chirps(PskFindings *findings, guint n_days_collected)
{
    for (guint i = 0; i < psk_pair_table_get_size(findings->chirps); i++) {
        PskPair *pair = psk_pair_table_get(findings->chirps, i);
        pair->score = psk_chirps_score(pair->n_instances, pair->n_days, n_days_collected);
        pair->chirps_score = pair->score;
    }
    for (guint i = 0; i < psk_pair_table_get_size(findings->pairs); i++) {
        PskPair *pair = psk_pair_table_get(findings->pairs, i);
        const PskPair *aligned = psk_pair_table_find(findings->chirps, pair->id);
        pair->chirps_score = aligned ? aligned->score : 0;
    }
}

static guint count_at_least(const GPtrArray *ranked, double least)
{
    guint n = 0;
    while (n < ranked->len && psk_pair_get_strength(ranked->pdata[n]) >= least)
        n++;
    return n;
}

gboolean psk_findings_publish(PskFindings *findings, const PskDistribution *distribution,
                              const PskForest *forest, guint n_days_collected, const PskTask *task,
                              GError **error)
{
    gboolean is_combined = is_method(findings, PSK_METHOD_COMBINED);
    gboolean is_chirps = is_method(findings, PSK_METHOD_CHIRPS);
    score_as_chirps(findings, n_days_collected);
    if (!psk_task_report(task, "Ranking", 0, 0, error) ||
        (is_combined && !psk_evidence_weigh(findings->evidence, findings->chirps, distribution,
                                            forest, task, error)))
        return FALSE;
    g_autoptr(GPtrArray) pairs =
        psk_pair_table_rank(is_chirps ? findings->chirps : findings->pairs);
    if (is_combined && !findings->options->keep_all)
        g_ptr_array_set_size(pairs, (int)count_at_least(pairs, LEAST_CONFIDENCE_KEPT));
    if (is_combined || is_chirps)
        psk_senses_cluster(pairs,
                           count_at_least(pairs, is_chirps ? LEAST_CHIRPS_SCORE_CLUSTERED
                                                           : LEAST_CONFIDENCE_CLUSTERED),
                           findings->clusters);
    g_autoptr(GPtrArray) clusters = psk_cluster_table_rank(findings->clusters);
    return psk_publish(findings->generation, pairs, clusters, task, findings->report, error);
}
