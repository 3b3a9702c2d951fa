#include "pipeline/intake/import.h"

#include "ingest/input.h"
#include "pipeline/intake/batch.h"
#include "pipeline/intake/duplicates.h"
#include "pipeline/intake/merge.h"

typedef struct {
    PskArticleBatch *batch;
    PskDuplicates *duplicates;
    guint64 n_duplicates;
} Intake;

static gboolean add_article(PskArticle *taken, gpointer data, GError **error)
{
    Intake *intake = data;
    g_autoptr(PskArticle) article = taken;
    gboolean is_duplicate;
    if (!psk_duplicates_check(intake->duplicates, article, &is_duplicate, error))
        return FALSE;
    intake->n_duplicates += is_duplicate;
    return is_duplicate || psk_article_batch_add(g_steal_pointer(&article), intake->batch, error);
}

gboolean psk_import_check(const char *const *paths, const PskImportOptions *options, GError **error)
{
    g_autoptr(PskSink) sink = psk_sink_new(options, NULL, NULL, NULL, error);
    return sink && psk_input_check_paths(paths, error);
}

/* Returns the paths that are no projects. `failure` gets the first failure, and later ones are
 * notices. */
static GStrv merge_projects(PskProject *project, const char *const *paths, const PskTask *task,
                            PskImportReport *report, GError **failure)
{
    g_autoptr(GStrvBuilder) news = g_strv_builder_new();
    for (; *paths && psk_task_check(task, *failure ? NULL : failure); paths++) {
        g_autoptr(GError) error = NULL;
        if (!psk_is_other_project(*paths, psk_project_get_path(project)))
            g_strv_builder_add(news, *paths);
        else if (!psk_project_merge(project, *paths, task, report, *failure ? &error : failure) &&
                 error)
            psk_task_notice(task, "%s", error->message);
    }
    return g_strv_builder_end(news);
}

gboolean psk_import(PskProject *project, const char *const *paths, const PskImportOptions *options,
                    const PskTask *task, PskImportReport *report, GError **error)
{
    return psk_import_describing(project, paths, options, task, report, NULL, error);
}

gboolean psk_import_describing(PskProject *project, const char *const *paths,
                               const PskImportOptions *options, const PskTask *task,
                               PskImportReport *report, GPtrArray *kinds, GError **error)
{
    PskImportReport unwanted;
    report = report ? report : &unwanted;
    *report = (PskImportReport){0};
    g_auto(PskArticleBatch) batch = psk_article_batch_new(psk_project_get_store(project));
    batch.writes_meanwhile = psk_task_get_threads(task) > 1;
    PskImportOptions guarded = options ? *options : (PskImportOptions){0};
    guarded.project = psk_project_get_path(project);
    g_autoptr(PskDuplicates) duplicates = psk_duplicates_new(&batch, FALSE);
    Intake intake = {&batch, duplicates};
    g_autoptr(PskSink) sink = psk_sink_new(&guarded, task, add_article, &intake, error);
    if (!sink || !psk_input_check_paths(paths, error))
        return FALSE;
    g_autoptr(PskJob) job = psk_job_start(batch.store, PSK_JOB_IMPORT, error);
    if (!job)
        return FALSE;

    psk_sink_describe(sink, kinds, 0, 0);
    guint n_files = 0;
    g_autoptr(GError) failure = NULL;
    g_auto(GStrv) news = merge_projects(project, paths, task, report, &failure);
    g_autoptr(GError) unread = NULL;
    if (*news &&
        !psk_input_read_paths((const char *const *)news, sink, &n_files,
                              failure ? &unread : &failure) &&
        unread)
        psk_task_notice(task, "%s", unread->message);
    gboolean stored = psk_article_batch_flush(&batch, error);
    report->n_files += n_files;
    report->n_read += batch.n_stored + intake.n_duplicates;
    report->n_new += batch.n_new;
    report->n_skipped += psk_sink_count_skipped(sink);
    return psk_task_settle(stored, g_steal_pointer(&failure), error);
}
