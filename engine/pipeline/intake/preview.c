#include "pipeline/intake/preview.h"

#include "ingest/input.h"
#include "pipeline/intake/duplicates.h"
#include "pipeline/intake/merge.h"

typedef struct {
    PskImportPreview *preview;
    PskDuplicates *duplicates;
} Counting;

void psk_import_preview_clear(PskImportPreview *preview)
{
    g_clear_pointer(&preview->kinds, g_ptr_array_unref);
}

static gboolean count_article(PskArticle *taken, gpointer data, GError **error)
{
    const Counting *counting = data;
    g_autoptr(PskArticle) article = taken;
    gboolean is_duplicate;
    if (!psk_duplicates_check(counting->duplicates, article, &is_duplicate, error))
        return FALSE;
    counting->preview->n_read += !is_duplicate;
    return TRUE;
}

/* The articles that are shown are those that would be stored. */
static void drop_duplicates(GPtrArray *articles)
{
    g_autoptr(PskDuplicates) duplicates = psk_duplicates_new(NULL, FALSE);
    for (guint i = 0; i < articles->len;) {
        gboolean is_duplicate;
        psk_duplicates_check(duplicates, articles->pdata[i], &is_duplicate, NULL);
        if (is_duplicate)
            g_ptr_array_remove_index(articles, i);
        else
            i++;
    }
}

/* The paths that are no other projects. */
static GStrv dup_news_paths(const char *const *paths, const char *project, const PskTask *task)
{
    g_autoptr(GStrvBuilder) news = g_strv_builder_new();
    for (; *paths; paths++) {
        if (psk_is_other_project(*paths, project))
            psk_task_notice(task, "%s: a project, which an import merges in", *paths);
        else
            g_strv_builder_add(news, *paths);
    }
    return g_strv_builder_end(news);
}

gboolean psk_import_preview(const char *const *paths, const PskImportOptions *options,
                            PskPreviewLimits limits, const PskTask *task, PskImportPreview *preview,
                            GError **error)
{
    *preview = (PskImportPreview){psk_file_kinds_new()};
    g_autoptr(PskDuplicates) duplicates = psk_duplicates_new(NULL, FALSE);
    Counting counting = {preview, duplicates};
    g_autoptr(PskSink) sink = psk_sink_new(options, task, count_article, &counting, error);
    if (!sink || !psk_input_check_paths(paths, error))
        return FALSE;
    psk_sink_describe(sink, preview->kinds, limits.n_articles, limits.n_records);
    g_auto(GStrv) news = dup_news_paths(paths, psk_sink_get_options(sink)->project, task);
    gboolean all_read =
        psk_input_read_paths((const char *const *)news, sink, &preview->n_files, error);
    preview->n_skipped = psk_sink_count_skipped(sink);
    for (guint i = 0; i < preview->kinds->len; i++)
        drop_duplicates(((PskFileKind *)preview->kinds->pdata[i])->articles);
    return all_read;
}

gboolean psk_import_may_be_project(const char *path)
{
    return !g_str_equal(path, "-") &&
           (!g_file_test(path, G_FILE_TEST_EXISTS) || psk_is_other_project(path, NULL));
}
