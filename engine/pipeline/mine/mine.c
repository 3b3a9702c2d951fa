#include "pipeline/mine/mine.h"

#include "base/map.h"
#include "ingest/outlet.h"

#include "pipeline/mine/read.h"
#include "pipeline/mine/result.h"
#include "pipeline/mine/walk.h"
#include "store/job.h"

gboolean psk_mine_check(const PskMineOptions *options, GError **error)
{
    if (!psk_weights_choice_check(&options->weights, error))
        return FALSE;
    g_autoptr(PskStore) background =
        options->background ? psk_open_background(options->background, error) : NULL;
    return background || !options->background;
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

static void describe_models(const PskModels *models, PskMethod method, PskProvenance *provenance)
{
    if (!psk_method_uses_graphs(method))
        return;
    provenance->weights = psk_weights_get_text(models->weights);
    provenance->weights_stamp = psk_weights_get_stamp(models->weights);
    if (psk_method_get_class(method)->uses_pair_weights)
        provenance->weights_stamp =
            psk_hash_join(provenance->weights_stamp, psk_forest_get_stamp(models->forest));
}

static gboolean write_result(PskStore *store, const GArray *days, const PskMineOptions *options,
                             const PskModels *models, PskProvenance provenance, const PskTask *task,
                             PskMineReport *report, GError **error)
{
    g_autoptr(PskGeneration) generation = psk_generation_begin(store, options->method, error);
    if (!generation || !psk_mine_result(store, days, options, models, provenance.reader_stamp,
                                        generation, task, report, error))
        return FALSE;
    provenance.prior_stamp = report->prior_stamp;
    return psk_generation_commit(generation, &provenance, error);
}

static gboolean mine_days(PskStore *store, const GArray *days, const PskMineOptions *wanted,
                          const PskModels *models, const PskTask *task, PskMineReport *report,
                          GError **error)
{
    /* A pair that is labelled wrong must stay in the result, which has its features. */
    PskMineOptions options = *wanted;
    options.keep_all |= models->pairs.origin == PSK_WEIGHTS_LEARNED;
    *report = (PskMineReport){.event_weights = models->events, .pair_weights = models->pairs};
    PskProvenance provenance = {0};
    if (!describe_corpus(store, days, &provenance, error) ||
        !psk_read_days(store, days, task, &provenance.reader_stamp, &report->n_days_parsed, error))
        return FALSE;
    describe_models(models, options.method, &provenance);
    report->n_days = provenance.n_days;
    report->n_articles = provenance.n_articles;

    PskMineReport start = *report;
    g_autoptr(GError) failure = NULL;
    if (write_result(store, days, &options, models, provenance, task, report, &failure))
        return TRUE;
    /* In a sound file, a damaged record of the days that were kept need not be kept. */
    if (report->n_days_kept == 0 || !g_error_matches(failure, PSK_ERROR, PSK_ERROR_DAMAGED) ||
        !psk_store_check_pages(store, NULL)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    options.from_scratch = TRUE;
    *report = start;
    return write_result(store, days, &options, models, provenance, task, report, error);
}

static gboolean lacks_labels(PskWeightsUse use)
{
    return use.origin == PSK_WEIGHTS_LEARNED && use.n_labels_used < use.n_labels;
}

/* Labels get their features from a result. Where the new result holds labels that the one before
 * did not, as after an upgrade or in a new project, the days are mined again with what those teach.
 */
static gboolean mine_with_labels(PskProject *project, const GArray *days,
                                 const PskMineOptions *options, const PskTask *task,
                                 PskMineReport *report, GError **error)
{
    PskStore *store = psk_project_get_store(project);
    g_auto(PskModels) first = {0}, second = {0};
    if (!psk_project_choose_weights(project, options->method, &options->weights, task, error) ||
        !psk_project_load_models(project, options->method, &first, task, error) ||
        !mine_days(store, days, options, &first, task, report, error) ||
        ((lacks_labels(first.events) || lacks_labels(first.pairs)) &&
         !psk_project_load_models(project, options->method, &second, task, error)))
        return FALSE;
    guint n_days_parsed = report->n_days_parsed;
    gboolean ok =
        !second.is_retrained || mine_days(store, days, options, &second, task, report, error);
    report->n_days_parsed = n_days_parsed;
    return ok;
}

gboolean psk_mine(PskProject *project, const PskMineOptions *options, const PskTask *task,
                  PskMineReport *report, GError **error)
{
    PskMineReport unwanted;
    report = report ? report : &unwanted;
    *report = (PskMineReport){0};
    PskStore *store = psk_project_get_store(project);
    g_autoptr(PskJob) job = psk_job_start(store, PSK_JOB_MINE, error);
    g_autoptr(GArray) days = job ? psk_store_list_article_days(store, error) : NULL;
    if (!days)
        return FALSE;
    if (days->len == 0)
        return psk_fail(error, PSK_ERROR_INPUT, "%s has no articles: import some first",
                        psk_project_get_path(project));
    return mine_with_labels(project, days, options ? options : &(PskMineOptions){0}, task, report,
                            error);
}
