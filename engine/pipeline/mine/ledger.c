#include "pipeline/mine/ledger.h"

#include "base/map.h"
#include "event/chirps.h"
#include "pipeline/mine/publish.h"
#include "rank/combiner.h"
#include "rank/senses.h"
#include "store/articles.h"

/* Most of the combined method's candidates are plainly wrong, and would only swell the project. */
static const double LEAST_CONFIDENCE_KEPT = 0.2;

/* What a pair needs before it may shape a cluster. Chirps's score passes 2 with a second instance.
 */
static const double LEAST_CONFIDENCE_CLUSTERED = 0.7;
static const double LEAST_CHIRPS_SCORE_CLUSTERED = 2.001;

struct PskLedger {
    const PskMineOptions *options;
    PskGeneration *generation;
    PskMineReport *report;
    PskPairTable *pairs;
    PskPairTable *chirps;
    PskCombiner *combiner;
    PskClusterTable *clusters;
    PskMap *aligned_days;
};

PskLedger *psk_ledger_new(const PskMineOptions *options, PskGeneration *generation,
                          PskMineReport *report)
{
    PskLedger *ledger = g_new0(PskLedger, 1);
    *ledger = (PskLedger){options,
                          generation,
                          report,
                          psk_pair_table_new(),
                          psk_pair_table_new(),
                          .clusters = psk_cluster_table_new(),
                          .aligned_days = psk_map_new(0)};
    ledger->combiner = psk_combiner_new(ledger->pairs);
    return ledger;
}

void psk_ledger_free(PskLedger *ledger)
{
    psk_map_free(ledger->aligned_days);
    psk_cluster_table_free(ledger->clusters);
    psk_combiner_free(ledger->combiner);
    psk_pair_table_free(ledger->chirps);
    psk_pair_table_free(ledger->pairs);
    g_free(ledger);
}

static gboolean is_method(const PskLedger *ledger, PskMethodKind kind)
{
    return ledger->options->method.kind == kind;
}

static gboolean write_event(PskLedger *ledger, PskMap *ids, PskEvent *event, GError **error)
{
    while (!psk_map_add(ids, event->id))
        event->id = psk_hash_mix(event->id + 1);
    ledger->report->n_events++;
    ledger->report->n_events_cut += event->n_phrases_dropped > 0;
    return psk_generation_add_event(ledger->generation, event, error);
}

/* The joint model's objective grows with the square of a cluster's size, so it ranks by size. Taken
 * for each pair of phrases it ranks by precision. */
static double find_merit(PskMethod method, PskAssignment assignment)
{
    guint size = psk_phrase_set_count(assignment.y);
    if (method.kind != PSK_METHOD_NEWSSPIKE || method.as_published || size < 2)
        return assignment.objective;
    return assignment.objective * 2 / (size * (size - 1));
}

static void add_decision(PskLedger *ledger, const PskVerdict *verdict)
{
    const PskEvent *event = verdict->event;
    double merit = find_merit(ledger->options->method, event->assignment);
    for (guint i = 0; i < verdict->n_links; i++) {
        const PskLink *link = &verdict->links[i];
        if (psk_phrase_set_has(event->graph.conflicts[link->phrases[0]], link->phrases[1]))
            continue;
        if (is_method(ledger, PSK_METHOD_COMBINED))
            psk_combiner_add(ledger->combiner, event, verdict->frames, link,
                             verdict->probabilities[i]);
        else if (psk_phrase_set_has(event->assignment.y, link->phrases[0]) &&
                 psk_phrase_set_has(event->assignment.y, link->phrases[1]))
            psk_pair_table_add(ledger->pairs, event, link, (float)merit);
    }
    if (!is_method(ledger, PSK_METHOD_COMBINED))
        psk_cluster_table_add_event(ledger->clusters, event, merit);
}

gboolean psk_ledger_add_day(PskLedger *ledger, GArray *decided, GArray *aligned, GError **error)
{
    g_autoptr(PskMap) ids = psk_map_new(0);
    for (guint v = 0; v < decided->len; v++) {
        const PskVerdict *verdict = &g_array_index(decided, PskVerdict, v);
        if (!write_event(ledger, ids, verdict->event, error))
            return FALSE;
        add_decision(ledger, verdict);
    }
    for (guint v = 0; v < aligned->len; v++) {
        const PskVerdict *verdict = &g_array_index(aligned, PskVerdict, v);
        if (is_method(ledger, PSK_METHOD_CHIRPS) && verdict->n_links > 0 &&
            !write_event(ledger, ids, verdict->event, error))
            return FALSE;
        if (verdict->n_links > 0)
            psk_map_add(ledger->aligned_days, (guint64)verdict->event->day);
        for (guint i = 0; i < verdict->n_links; i++)
            psk_pair_table_add(ledger->chirps, verdict->event, &verdict->links[i],
                               verdict->links[i].similarity);
    }
    return TRUE;
}

/* Chirps's "days since collection began". Articles that lie a month or more from all others are
 * misdated, and left out, if they are under 1% of the corpus or no two of them align. */
static guint count_days_collected(const PskLedger *ledger, const GArray *days)
{
    const PskArticleDay *all = (const PskArticleDay *)(gconstpointer)days->data;
    PskDate first = G_MAXINT32, last = 0;
    for (guint start = 0, end = 0; start < days->len; start = end) {
        guint64 n_articles = 0;
        gboolean has_instance = FALSE;
        do {
            n_articles += all[end].n_articles;
            has_instance |= psk_map_find(ledger->aligned_days, (guint64)all[end].date) != NULL;
        } while (++end < days->len && all[end].date - all[end - 1].date <= PSK_HISTORY_DAYS);
        if (has_instance && 100 * n_articles >= ledger->report->n_articles) {
            first = MIN(first, all[start].date);
            last = all[end - 1].date;
        }
    }
    return (guint)(first <= last ? last - first : all[days->len - 1].date - all[0].date) + 1;
}

static void score_as_chirps(PskLedger *ledger, guint n_days_collected)
{
    for (guint i = 0; i < psk_pair_table_get_size(ledger->chirps); i++) {
        PskPair *pair = psk_pair_table_get(ledger->chirps, i);
        pair->score = psk_chirps_score(pair->n_instances, pair->n_days, n_days_collected);
        pair->chirps_score = pair->score;
    }
    for (guint i = 0; i < psk_pair_table_get_size(ledger->pairs); i++) {
        PskPair *pair = psk_pair_table_get(ledger->pairs, i);
        const PskPair *aligned = psk_pair_table_find(ledger->chirps, pair->id);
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

gboolean psk_ledger_publish(PskLedger *ledger, const PskDistribution *distribution,
                            const PskForest *forest, const GArray *days, const PskTask *task,
                            GError **error)
{
    gboolean is_combined = is_method(ledger, PSK_METHOD_COMBINED);
    gboolean is_chirps = is_method(ledger, PSK_METHOD_CHIRPS);
    score_as_chirps(ledger, count_days_collected(ledger, days));
    if (!psk_task_report(task, "Ranking", 0, 0, error) ||
        (is_combined &&
         !psk_combiner_weigh(ledger->combiner, ledger->chirps, distribution, forest, task, error)))
        return FALSE;
    g_autoptr(GPtrArray) pairs = psk_pair_table_rank(is_chirps ? ledger->chirps : ledger->pairs);
    if (is_combined && !ledger->options->keep_all)
        g_ptr_array_set_size(pairs, (int)count_at_least(pairs, LEAST_CONFIDENCE_KEPT));
    if (is_combined || is_chirps)
        psk_senses_cluster(pairs,
                           count_at_least(pairs, is_chirps ? LEAST_CHIRPS_SCORE_CLUSTERED
                                                           : LEAST_CONFIDENCE_CLUSTERED),
                           ledger->clusters);
    g_autoptr(GPtrArray) clusters = psk_cluster_table_rank(ledger->clusters);
    return psk_publish(ledger->generation, pairs, clusters, task, ledger->report, error);
}
