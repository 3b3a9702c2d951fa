#include "pipeline/mine/mine.h"

#include "base/map.h"
#include "ingest/outlet.h"
#include "pipeline/mine/compare.h"
#include "pipeline/mine/read.h"
#include "pipeline/mine/sweep.h"

typedef struct {
    PskWeights *weights;
    PskForest *forest;
} Models;

static void clear_models(Models *models)
{
    g_clear_pointer(&models->weights, psk_weights_free);
    g_clear_pointer(&models->forest, psk_forest_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Models, clear_models)

static gboolean load_models(const PskMineOptions *options, Models *models, GError **error)
{
    models->weights = psk_weights_load(options->weights, error);
    models->forest = models->weights ? psk_forest_load(options->pair_weights, error) : NULL;
    return models->forest != NULL;
}

gboolean psk_mine_check(const PskMineOptions *options, GError **error)
{
    g_auto(Models) models = {0};
    return load_models(options, &models, error) && psk_compare_check(options, error);
}

static void note_outlet(const char *name, guint64 n_articles, gpointer outlets)
{
    if (*name)
        psk_map_add(outlets, psk_outlet_key(name));
}

static gboolean describe_corpus(PskStore *store, const GArray *days, PskProvenance *provenance,
                                GError **error)
{
    g_autoptr(PskMap) outlets = psk_map_new(0);
    if (!psk_store_for_each_outlet(store, note_outlet, outlets, error))
        return FALSE;
    provenance->n_outlets = psk_map_get_size(outlets);
    provenance->first_day = g_array_index(days, PskArticleDay, 0).date;
    provenance->last_day = g_array_index(days, PskArticleDay, days->len - 1).date;
    provenance->n_days = days->len;
    provenance->articles_stamp = psk_article_days_get_stamp(days);
    for (guint i = 0; i < days->len; i++)
        provenance->n_articles += g_array_index(days, PskArticleDay, i).n_articles;
    return TRUE;
}

static void describe_models(const Models *models, PskMethodKind method, PskProvenance *provenance)
{
    if (!psk_method_uses_graphs(method))
        return;
    provenance->weights = psk_weights_get_text(models->weights);
    provenance->weights_stamp = psk_weights_get_stamp(models->weights);
    if (method == PSK_METHOD_COMBINED)
        provenance->weights_stamp =
            psk_hash_join(provenance->weights_stamp, psk_forest_get_stamp(models->forest));
}

static gboolean find_pairs(PskSweep *sweep, const Models *models, const PskProvenance *provenance,
                           const PskTask *task, PskMineReport *report, GError **error)
{
    PskMethodKind method = sweep->options->method.kind;
    if (method == PSK_METHOD_RESOLVER || method == PSK_METHOD_COSINE)
        return psk_sweep_run(sweep, task, error) &&
               psk_compare_mine(sweep->store, sweep->options, &sweep->survey->rules,
                                sweep->generation, task, report, error);
    g_autoptr(PskLedger) ledger = psk_ledger_new(sweep->options, sweep->generation, report);
    sweep->ledger = ledger;
    return psk_sweep_run(sweep, task, error) &&
           psk_ledger_publish(ledger, sweep->survey->distribution, models->forest, sweep->days,
                              task, error);
}

static gboolean mine_days(PskStore *store, const GArray *days, const PskMineOptions *options,
                          const PskTask *task, PskMineReport *report, GError **error)
{
    g_auto(Models) models = {0};
    PskProvenance provenance = {0};
    if (!load_models(options, &models, error) ||
        !describe_corpus(store, days, &provenance, error) ||
        !psk_read_days(store, days, task, &provenance.reader_stamp, &report->n_days_parsed, error))
        return FALSE;
    describe_models(&models, options->method.kind, &provenance);
    report->n_days = provenance.n_days;
    report->n_articles = provenance.n_articles;

    g_autoptr(PskSurvey) survey = psk_survey_new(store, days, options->method, task, error);
    g_autoptr(PskGeneration) generation =
        survey ? psk_generation_begin(store, options->method, error) : NULL;
    PskSweep sweep = {store, days, options, survey, models.weights, generation};
    return generation && find_pairs(&sweep, &models, &provenance, task, report, error) &&
           psk_generation_commit(generation, &provenance, error);
}

gboolean psk_mine(PskProject *project, const PskMineOptions *options, const PskTask *task,
                  PskMineReport *report, GError **error)
{
    PskMineReport unwanted;
    report = report ? report : &unwanted;
    *report = (PskMineReport){0};
    PskStore *store = psk_project_get_store(project);
    g_autoptr(PskJob) job = psk_store_start_job(store, error);
    g_autoptr(GArray) days = job ? psk_store_list_article_days(store, error) : NULL;
    if (!days)
        return FALSE;
    if (days->len == 0)
        return psk_fail(error, PSK_ERROR_INPUT, "%s has no articles: import some first",
                        psk_project_get_path(project));
    return mine_days(store, days, options ? options : &(PskMineOptions){0}, task, report, error);
}
