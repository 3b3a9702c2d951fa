#include "pipeline/mine/result.h"

#include "event/selection.h"
#include "lexicon/rule-features.h"
#include "pipeline/mine/day-writer.h"
#include "pipeline/mine/prior.h"
#include "pipeline/mine/replay.h"
#include "pipeline/mine/saving.h"
#include "pipeline/mine/walk.h"
#include "store/articles.h"
#include "story/boilerplate.h"
#include "story/spike.h"

typedef struct {
    PskStore *store;
    const GArray *days;
    const PskMineOptions *options;
    const PskModels *models;
    PskGeneration *generation;
    const PskTask *task;
    PskMineReport *report;
    PskResources resources;
    PskPrior *prior; /* or NULL */
    PskMinePlan plan;
    /* For a method with events of its own. */
    PskStatistics *statistics;
    PskMap *event_ids;
} Mine;

static void clear_mine(Mine *mine)
{
    g_clear_pointer(&mine->event_ids, psk_map_free);
    g_clear_pointer(&mine->statistics, psk_statistics_free);
    psk_mine_plan_clear(&mine->plan);
    g_clear_pointer(&mine->prior, psk_prior_free);
    psk_resources_clear(&mine->resources);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mine, clear_mine)

static gboolean save_event(gpointer data, PskEvent *event, GError **error)
{
    const Mine *mine = data;
    mine->report->n_events++;
    psk_event_make_id_unique(event, mine->event_ids);
    return psk_generation_add_event(mine->generation, event, error);
}

static GBytes *load_features(gpointer mine, PskDate day, GError **error)
{
    return psk_generation_load_evidence(((Mine *)mine)->generation, day, PSK_EVIDENCE_FEATURES,
                                        error);
}

typedef struct {
    const Mine *mine;
    PskPropositionFunc visit;
    gpointer user_data;
} Walk;

static void visit_if_news(const PskProposition *proposition, gpointer data)
{
    const Walk *walk = data;
    const PskStatistics *statistics = walk->mine->statistics;
    if (psk_predicate_is_binary_verb(proposition->predicate) &&
        psk_proposition_is_admitted(proposition,
                                    psk_method_get_settings(walk->mine->options->method),
                                    statistics->counts[PSK_COUNTS_USAGE]) &&
        !psk_boilerplate_has(statistics->counts[PSK_COUNTS_SENTENCES],
                             psk_passage_get_fingerprint(proposition->sentence)))
        walk->visit(proposition, walk->user_data);
}

static gboolean walk_news(gpointer data, gboolean in_background, PskPropositionFunc visit,
                          gpointer user_data, GError **error)
{
    const Mine *mine = data;
    Walk walk = {mine, visit, user_data};
    if (in_background && !mine->options->background)
        return TRUE;
    g_autoptr(PskStore) background =
        in_background ? psk_open_background(mine->options->background, error) : NULL;
    PskStore *store = in_background ? background : mine->store;
    return store && psk_walk_propositions(store, visit_if_news, &walk, mine->task, error);
}

/* Chirps's "days since collection began". Articles that lie a month or more from all others are
 * misdated, and left out, if they are under 1% of the corpus or no two of them align. */
static guint count_days_collected(const Mine *mine, const PskAlignmentCounts *aligned)
{
    const GArray *days = mine->days;
    const PskArticleDay *all = (const PskArticleDay *)(gconstpointer)days->data;
    PskDate first = G_MAXINT32, last = 0;
    for (guint start = 0, end = 0; start < days->len; start = end) {
        guint64 n_articles = 0;
        gboolean has_instance = FALSE;
        do {
            n_articles += all[end].n_articles;
            has_instance |= psk_alignment_counts_have_day(aligned, all[end].date);
        } while (++end < days->len && all[end].date - all[end - 1].date <= PSK_HISTORY_DAYS);
        if (has_instance && 100 * n_articles >= mine->report->n_articles) {
            first = MIN(first, all[start].date);
            last = all[end - 1].date;
        }
    }
    return (guint)(first <= last ? last - first : all[days->len - 1].date - all[0].date) + 1;
}

static gboolean prepare_walk(Mine *mine, GError **error)
{
    mine->event_ids = psk_map_new(0);
    mine->statistics = psk_statistics_new(PSK_STATISTICS_FOR_SELECTING);
    for (guint i = 0; i < mine->days->len; i++) {
        PskDate date = g_array_index(mine->days, PskArticleDay, i).date;
        g_autoptr(GBytes) counts = psk_store_load_day_counts(mine->store, date, error);
        if (!counts || !psk_task_report(mine->task, "Counting", i, mine->days->len, error) ||
            !psk_statistics_add(mine->statistics, counts, 1, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean decide_days(Mine *mine, guint64 reader_stamp, GError **error)
{
    const PskMineOptions *options = mine->options;
    const PskWeights *weights = mine->models->weights;
    guint64 stamp = psk_hash_join(reader_stamp, mine->report->prior_stamp);
    if (psk_method_uses_graphs(options->method))
        stamp = psk_hash_join(stamp, psk_weights_get_stamp(weights));
    gboolean is_planned = psk_mine_plan_init(&mine->plan, mine->store, mine->generation, mine->days,
                                             options, stamp, error);
    mine->report->n_days_kept = mine->plan.first;
    g_autoptr(PskTyper) typer = is_planned ? psk_typer_new(mine->resources.wordnet, error) : NULL;
    PskDayPipeline pipeline = {
        .store = mine->store,
        .plan = &mine->plan,
        .method = options->method,
        .solver = options->solver,
        .resources = &mine->resources,
        .prior = mine->prior,
        .weights = weights,
        .take_day = psk_day_writer_take_day,
        .user_data = &(PskDayWriter){mine->generation, options->method, typer},
    };
    return typer && psk_day_pipeline_run(&pipeline, mine->task, error);
}

/* `new_prior` may be NULL. */
static gboolean rank_days(Mine *mine, PskPrior *new_prior, GError **error)
{
    const PskMethodClass *class = psk_method_get_class(mine->options->method);
    const PskMethodSettings *settings = psk_method_get_settings(mine->options->method);
    const PskResources *resources = &mine->resources;
    g_auto(PskRanker) ranker = {
        .settings = settings,
        .opposites = settings->rules_out_conflicts ? resources->opposites : NULL,
        .forest = mine->models->forest,
        .keeps_all = mine->options->keep_all,
        .corpus = {walk_news, save_event, load_features, mine},
        .task = mine->task,
        .prior = mine->prior,
        .new_prior = new_prior,
    };
    ranker.selection = psk_rule_features_list_inputs(&ranker.n_selected);
    psk_ranker_init(&ranker);
    g_autoptr(PskRuleMiner) rules = NULL;
    if (class->uses_pair_weights &&
        !(rules = psk_rule_miner_new(resources->wordnet, resources->thesaurus, resources->opposites,
                                     error)))
        return FALSE;
    PskReplay replay = {mine->store, mine->generation, &mine->plan, class, &ranker,
                        rules,       mine->report};
    if (!(class->events == PSK_EVENTS_OF_ITS_OWN ? prepare_walk(mine, error)
                                                 : psk_replay_run(&replay, mine->task, error)) ||
        !psk_task_report(mine->task, "Ranking", 0, 0, error))
        return FALSE;
    psk_ranker_score_aligned(&ranker, count_days_collected(mine, ranker.aligned));
    g_autoptr(GPtrArray) pairs = class->finish(&ranker, error);
    g_clear_pointer(&ranker.aligned, psk_alignment_counts_free);
    return pairs &&
           psk_mine_save_ranking(&ranker, pairs, rules, mine->generation, mine->report, error);
}

gboolean psk_mine_result(PskStore *store, const GArray *days, const PskMineOptions *options,
                         const PskModels *models, guint64 reader_stamp, PskGeneration *generation,
                         const PskTask *task, PskMineReport *report, GError **error)
{
    g_auto(Mine) mine = {store, days, options, models, generation, task, report};
    gboolean makes_prior =
        options->no_prior && psk_method_get_class(options->method)->uses_pair_weights;
    g_autoptr(PskPrior) new_prior = makes_prior ? psk_prior_new() : NULL;
    if (!psk_resources_load(&mine.resources, store, error) ||
        !psk_mine_load_prior(options, &mine.prior, &report->prior_stamp, error) ||
        !decide_days(&mine, reader_stamp, error) || !rank_days(&mine, new_prior, error))
        return FALSE;
    if (!new_prior)
        return TRUE;
    g_autoptr(GBytes) counts = psk_mine_finish_prior(store, new_prior, task, error);
    return counts && psk_generation_add_prior(generation, counts, error);
}
