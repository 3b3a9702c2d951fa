#include "pipeline/mine/result.h"

#include "base/map.h"
#include "event/selection.h"
#include "model/pool.h"
#include "pipeline/mine/day-pipeline.h"
#include "pipeline/mine/lexicon.h"
#include "pipeline/mine/prior.h"
#include "pipeline/mine/walk.h"
#include "store/articles.h"
#include "store/days.h"
#include "story/boilerplate.h"
#include "story/spike.h"

enum { ROWS_A_REPORT = 4096 };

typedef struct {
    PskStore *store;
    const char *background;
    const PskMethodClass *class;
    PskGeneration *generation;
    PskMineReport *report;
    PskRanker *ranker;
    PskMap *event_ids;
    PskMap *aligned_days;
    PskRuleMiner *rules; /* NULL for a method whose pairs have no confidence */
} Writer;

/* Where two events have one id, the later is given another. */
static gboolean save_event(gpointer data, PskEvent *event, GError **error)
{
    Writer *writer = data;
    while (!psk_map_add(writer->event_ids, event->id))
        event->id = psk_hash_mix(event->id + 1);
    writer->report->n_events++;
    writer->report->n_events_cut += event->n_phrases_dropped > 0;
    return psk_generation_add_event(writer->generation, event, error);
}

static gboolean take_day(const PskDayResult *result, gpointer data, GError **error)
{
    Writer *writer = data;
    if (!psk_generation_add_stories(writer->generation, result->day, error))
        return FALSE;
    for (guint i = 0; i < result->bursts->len; i++)
        if (!psk_generation_add_burst(writer->generation,
                                      &g_array_index(result->bursts, PskBurst, i), error))
            return FALSE;
    for (guint i = 0; i < result->decided->len; i++) {
        if (!save_event(writer, result->decided->pdata[i], error))
            return FALSE;
        writer->class->add_event(writer->ranker, result->decided->pdata[i]);
        if (writer->rules)
            psk_rule_miner_add_event(writer->rules, result->decided->pdata[i]);
    }
    for (guint i = 0; i < result->aligned->len; i++) {
        PskEvent *event = result->aligned->pdata[i];
        if (event->n_links == 0)
            continue;
        if (writer->class->events == PSK_EVENTS_FROM_ALIGNMENT && !save_event(writer, event, error))
            return FALSE;
        psk_map_add(writer->aligned_days, (guint64)event->day);
        psk_ranker_add_aligned(writer->ranker, event);
    }
    return TRUE;
}

typedef struct {
    const PskRanker *ranker;
    PskPropositionFunc visit;
    gpointer user_data;
} Walk;

static void visit_if_news(const PskProposition *proposition, gpointer data)
{
    const Walk *walk = data;
    const PskStatistics *statistics = walk->ranker->statistics;
    if (psk_predicate_is_binary_verb(proposition->predicate) &&
        psk_proposition_is_admitted(proposition, walk->ranker->settings,
                                    statistics->counts[PSK_COUNTS_USAGE]) &&
        !psk_boilerplate_has(statistics->counts[PSK_COUNTS_SENTENCES],
                             psk_passage_get_fingerprint(proposition->sentence)))
        walk->visit(proposition, walk->user_data);
}

static gboolean walk_news(gpointer data, gboolean in_background, PskPropositionFunc visit,
                          gpointer user_data, GError **error)
{
    const Writer *writer = data;
    Walk walk = {writer->ranker, visit, user_data};
    if (in_background && !writer->background)
        return TRUE;
    g_autoptr(PskStore) background =
        in_background ? psk_open_background(writer->background, error) : NULL;
    PskStore *store = in_background ? background : writer->store;
    return store && psk_walk_propositions(store, visit_if_news, &walk, writer->ranker->task, error);
}

/* Chirps's "days since collection began". Articles that lie a month or more from all others are
 * misdated, and left out, if they are under 1% of the corpus or no two of them align. */
static guint count_days_collected(const Writer *writer, const GArray *days)
{
    const PskArticleDay *all = (const PskArticleDay *)(gconstpointer)days->data;
    PskDate first = G_MAXINT32, last = 0;
    for (guint start = 0, end = 0; start < days->len; start = end) {
        guint64 n_articles = 0;
        gboolean has_instance = FALSE;
        do {
            n_articles += all[end].n_articles;
            has_instance |= psk_map_find(writer->aligned_days, (guint64)all[end].date) != NULL;
        } while (++end < days->len && all[end].date - all[end - 1].date <= PSK_HISTORY_DAYS);
        if (has_instance && 100 * n_articles >= writer->report->n_articles) {
            first = MIN(first, all[start].date);
            last = all[end - 1].date;
        }
    }
    return (guint)(first <= last ? last - first : all[days->len - 1].date - all[0].date) + 1;
}

static gboolean save_ranking(const Writer *writer, const GPtrArray *pairs, GError **error)
{
    const PskTask *task = writer->ranker->task;
    for (guint i = 0; i < pairs->len; i++) {
        const PskPair *pair = pairs->pdata[i];
        if ((i % ROWS_A_REPORT == 0 && !psk_task_report(task, "Saving", i, pairs->len, error)) ||
            !psk_generation_add_pair(writer->generation, pair, error))
            return FALSE;
        writer->report->n_diverse_pairs += pair->diverse != FALSE;
    }
    g_autoptr(GPtrArray) clusters = psk_cluster_table_rank(writer->ranker->clusters);
    for (guint i = 0; i < clusters->len; i++)
        if (!psk_generation_add_cluster(writer->generation, clusters->pdata[i], error))
            return FALSE;
    writer->report->n_pairs = pairs->len;
    writer->report->n_clusters = clusters->len;
    return (!writer->rules || psk_mine_lexicon(writer->rules, writer->ranker, writer->generation,
                                               writer->report, error)) &&
           psk_task_check(task, error);
}

static PskStatistics *add_up_days(PskStore *store, const GArray *days, PskStatisticsUse use,
                                  const PskPrior *prior, const PskTask *task, GError **error)
{
    g_autoptr(PskPool) pool = psk_pool_new(prior);
    g_autoptr(PskStatistics) statistics = psk_pool_make_statistics(pool, use);
    for (guint i = 0; i < days->len; i++) {
        PskDate date = g_array_index(days, PskArticleDay, i).date;
        g_autoptr(GBytes) counts = psk_store_load_day_counts(store, date, error);
        if (!counts || !psk_task_report(task, "Counting", i, days->len, error) ||
            !psk_pool_add_day(pool, date, counts, 1, error))
            return NULL;
    }
    psk_statistics_finish(statistics);
    return g_steal_pointer(&statistics);
}

gboolean psk_mine_result(PskStore *store, const GArray *days, const PskMineOptions *options,
                         const PskWeights *weights, const PskForest *forest,
                         PskGeneration *generation, const PskTask *task, PskMineReport *report,
                         GError **error)
{
    g_auto(PskResources) resources = {0};
    g_autoptr(PskPrior) prior = NULL;
    g_autoptr(PskPrior) new_prior = options->no_prior ? psk_prior_new() : NULL;
    if (!psk_resources_load(&resources, store, error) ||
        !psk_mine_load_prior(options, &prior, &report->prior_stamp, error))
        return FALSE;
    gboolean walks_corpus = psk_method_get_class(options->method)->events == PSK_EVENTS_OF_ITS_OWN;
    g_autoptr(PskStatistics) statistics = add_up_days(
        store, days, walks_corpus ? PSK_STATISTICS_FOR_SELECTING : PSK_STATISTICS_FOR_PAIRS, prior,
        task, error);
    if (!statistics)
        return FALSE;
    const PskMethodSettings *settings = psk_method_get_settings(options->method);
    g_autoptr(PskMap) event_ids = psk_map_new(0);
    g_autoptr(PskMap) aligned_days = psk_map_new(0);
    Writer writer = {store,
                     options->background,
                     psk_method_get_class(options->method),
                     generation,
                     report,
                     NULL,
                     event_ids,
                     aligned_days};
    g_auto(PskRanker) ranker = {settings,
                                statistics,
                                settings->rules_out_conflicts ? resources.opposites : NULL,
                                forest,
                                options->keep_all,
                                {walk_news, save_event, &writer},
                                task,
                                prior,
                                new_prior};
    psk_ranker_init(writer.ranker = &ranker);
    g_autoptr(PskRuleMiner) rules = NULL;
    if (writer.class->uses_pair_weights &&
        !(writer.rules = rules = psk_rule_miner_new(resources.wordnet, resources.thesaurus,
                                                    resources.opposites, error)))
        return FALSE;
    PskDayPipeline pipeline = {store, days,    options->method, options->solver, &resources,
                               prior, weights, take_day,        &writer};
    if (!psk_day_pipeline_run(&pipeline, task, error) ||
        !psk_task_report(task, "Ranking", 0, 0, error))
        return FALSE;
    psk_ranker_score_aligned(&ranker, count_days_collected(&writer, days));
    g_autoptr(GPtrArray) pairs = writer.class->finish(&ranker, error);
    if (!pairs || !save_ranking(&writer, pairs, error))
        return FALSE;
    if (!new_prior || !rules)
        return TRUE;
    g_autoptr(GBytes) counts = psk_mine_finish_prior(store, new_prior, task, error);
    return counts && psk_generation_add_prior(generation, counts, error);
}
