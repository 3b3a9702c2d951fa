#include "api/paraspike.h"

#include "api/pair-list.h"
#include "pipeline/intake/import.h"
#include "pipeline/mine/mine.h"
#include "release/release.h"

struct PskMiner {
    PskProject *project;
    PskMethod method;
    PskWeightsOrigin weights; /* to be chosen at the next mine */
    gboolean no_prior;
    PskTask task;
};

PskMiner *psk_miner_open(const char *path, GError **error)
{
    PskProject *project = path ? psk_project_create(path, error) : psk_project_new_temporary(error);
    if (!project)
        return NULL;
    PskMiner *miner = g_new0(PskMiner, 1);
    miner->project = project;
    return miner;
}

void psk_miner_free(PskMiner *miner)
{
    if (!miner)
        return;
    g_clear_object(&miner->task.cancellable);
    psk_project_free(miner->project);
    g_free(miner);
}

gboolean psk_miner_set_method(PskMiner *miner, const char *name, GError **error)
{
    return psk_method_parse(name, FALSE, &miner->method, error);
}

void psk_miner_use_shipped_weights(PskMiner *miner, gboolean shipped)
{
    miner->weights = shipped ? PSK_WEIGHTS_SHIPPED : PSK_WEIGHTS_LEARNED;
}

void psk_miner_use_prior(PskMiner *miner, gboolean use)
{
    miner->no_prior = !use;
}

void psk_miner_set_threads(PskMiner *miner, guint threads)
{
    miner->task.threads = threads;
}

void psk_miner_set_cancellable(PskMiner *miner, GCancellable *cancellable)
{
    g_set_object(&miner->task.cancellable, cancellable);
}

void psk_miner_set_callbacks(PskMiner *miner, PskProgressFunc progress, PskNoticeFunc notice,
                             gpointer user_data)
{
    miner->task.progress = progress;
    miner->task.notice = notice;
    miner->task.user_data = user_data;
}

gboolean psk_miner_import(PskMiner *miner, const char *path, GError **error)
{
    return psk_import(miner->project, (const char *const[]){path, NULL}, NULL, &miner->task, NULL,
                      error);
}

gboolean psk_miner_mine(PskMiner *miner, GError **error)
{
    PskMineOptions options = {miner->method, .weights.others = miner->weights,
                              .no_prior = miner->no_prior};
    PskMineReport report;
    if (!psk_mine(miner->project, &options, &miner->task, &report, error))
        return FALSE;
    miner->weights = PSK_WEIGHTS_NONE;
    g_autofree char *weights = psk_weights_use_describe(report.event_weights, report.pair_weights);
    if (MAX(report.event_weights.origin, report.pair_weights.origin) > PSK_WEIGHTS_SHIPPED)
        psk_task_notice(&miner->task, "%s", weights);
    return TRUE;
}

gboolean psk_miner_export(PskMiner *miner, const char *folder, GError **error)
{
    PskExportOptions options = PSK_EXPORT_DEFAULTS;
    options.method = miner->method;
    return psk_export(miner->project, folder, &options, &miner->task, error);
}

PskPairList *psk_miner_find(PskMiner *miner, const char *phrase, GError **error)
{
    g_autoptr(PskQuery) query = psk_query_new(miner->project, miner->method, error);
    return query ? psk_pair_list_new(query, phrase, error) : NULL;
}
