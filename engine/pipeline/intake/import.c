#include "pipeline/intake/import.h"

#include "ingest/input.h"
#include "pipeline/intake/batch.h"

gboolean psk_import_check(const char *const *paths, const PskImportOptions *options, GError **error)
{
    g_autoptr(PskSink) sink = psk_sink_new(options, NULL, NULL, NULL, error);
    return sink && psk_input_check_paths(paths, error);
}

gboolean psk_import(PskProject *project, const char *const *paths, const PskImportOptions *options,
                    const PskTask *task, PskImportReport *report, GError **error)
{
    if (report)
        *report = (PskImportReport){0};
    g_auto(PskArticleBatch) batch = psk_article_batch_new(psk_project_get_store(project));
    PskImportOptions guarded = options ? *options : (PskImportOptions){0};
    guarded.project = psk_project_get_path(project);
    g_autoptr(PskSink) sink = psk_sink_new(&guarded, task, psk_article_batch_add, &batch, error);
    if (!sink || !psk_input_check_paths(paths, error))
        return FALSE;
    g_autoptr(PskJob) job = psk_job_start(batch.store, PSK_JOB_IMPORT, error);
    if (!job)
        return FALSE;

    guint n_files = 0;
    g_autoptr(GError) failure = NULL;
    gboolean all_read = psk_input_read_paths(paths, sink, &n_files, &failure);
    gboolean stored = psk_article_batch_flush(&batch, error);
    if (report)
        *report =
            (PskImportReport){n_files, batch.n_stored, batch.n_new, psk_sink_count_skipped(sink)};
    if (stored && !all_read)
        g_propagate_error(error, g_steal_pointer(&failure));
    return stored && all_read;
}
