#include "release/release.h"

#include "base/sandbox.h"
#include "query/corpus.h"
#include "release/output/cited-news.h"
#include "release/output/credits.h"
#include "release/output/table.h"
#include "release/site/site.h"
#include "release/steps.h"

static void clear_release(PskRelease *release)
{
    g_clear_pointer(&release->gone_pairs, g_array_unref);
    g_clear_pointer(&release->new_pairs, g_array_unref);
    g_clear_pointer(&release->clusters, g_array_unref);
    g_clear_pointer(&release->lexicon, psk_lexicon_free);
    psk_map_free(release->rule_ids);
    g_clear_pointer(&release->pairs, psk_ranking_free);
    g_clear_pointer(&release->query, psk_query_free);
    g_clear_pointer(&release->folder, psk_folder_free);
    g_clear_pointer(&release->restricted, psk_map_free);
    g_array_unref(release->resources);
    g_clear_pointer(&release->evidence, psk_cited_news_free);
    g_clear_pointer(&release->stories, g_array_unref);
    psk_map_free(release->story_ranks);
    g_mutex_clear(&release->mutex);
    psk_arena_free(release->arena);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskRelease, clear_release)

gboolean psk_export_check(const char *folder, const PskExportOptions *options, GError **error)
{
    if (options && !(options->min_confidence >= 0 && options->min_confidence <= 1))
        return psk_fail(error, PSK_ERROR_INPUT, "the minimum confidence must lie from 0 to 1");
    if (options && options->no_text && (options->with_text || options->with_restricted))
        return psk_fail(error, PSK_ERROR_INPUT, "a release cannot be both with text and without");
    if (options && options->previous && !psk_folder_is_release(options->previous))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s: this is not a release, so there is nothing to compare with",
                        options->previous);
    if (options && !psk_credits_check(&options->credits, error))
        return FALSE;
    return psk_path_check_kept(folder, TRUE, error) && psk_folder_check(folder, error);
}

/* A new folder follows the release that it is compared with. */
static const char *find_predecessor(const PskExportOptions *options, const char *folder)
{
    return options->previous && !psk_folder_is_release(folder) ? options->previous : folder;
}

static PskTextPolicy choose_text(const PskExportOptions *options, const char *before)
{
    if (options->no_text || (!options->with_text && psk_folder_describe(before).lacks_text))
        return PSK_TEXT_NONE;
    return options->with_restricted ? PSK_TEXT_ALL : PSK_TEXT_PUBLIC;
}

static gboolean gather(PskRelease *release, const char *folder, GError **error)
{
    PskPairFilter filter = {.min_confidence = release->options.min_confidence};
    release->summary = psk_query_summarize(release->query, release->arena, error);
    if (release->summary)
        release->pairs = psk_query_rank(release->query, &filter, error);
    if (release->pairs)
        release->clusters =
            psk_query_list_clusters(release->query, filter.min_confidence, release->arena, error);
    if (release->clusters)
        release->lexicon = psk_query_load_lexicon_with_pairs(release->query, filter.min_confidence,
                                                             release->rule_ids, error);
    if (release->lexicon)
        release->folder = psk_folder_new(folder, error);
    if (!release->summary || !release->folder)
        return FALSE;
    /* No pairs are more likely a mistake than meant, unless their articles have been removed. */
    PskReleaseFacts before = psk_folder_describe(folder);
    if (psk_ranking_get_length(release->pairs) == 0 && before.n_pairs > 0 &&
        release->summary->n_removals <= before.n_removals)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s: there are no pairs to publish, so this release is left as it is; to "
                        "publish an empty one, name another folder or remove this one",
                        folder);
    PskExportOptions *options = &release->options;
    const char *predecessor = find_predecessor(options, folder);
    options->credits = psk_credits_complete(&options->credits, predecessor, release->arena);
    release->text = choose_text(options, predecessor);
    if (release->text == PSK_TEXT_ALL)
        return TRUE;
    release->restricted = psk_query_list_restricted(release->query, error);
    return release->restricted != NULL;
}

static gboolean gather_stories(PskRelease *release, GError **error)
{
    release->stories =
        psk_query_list_stories(release->query, NULL, 0, release->text, release->arena, error);
    for (guint i = 0; release->stories && i < release->stories->len; i++)
        *(guint *)psk_map_get(release->story_ranks,
                              g_array_index(release->stories, PskStory, i).id) = i;
    return release->stories != NULL;
}

/* Each event is loaded once, for its entry in the site, and that leaves the sentences for the
 * tables. The site's pages come last, since the home page lists the tables. */
static gboolean write_files(PskRelease *release, const PskTask *task, GError **error)
{
    release->evidence = psk_cited_news_new(release, error);
    g_autoptr(PskSite) site = release->evidence ? psk_site_new(release, task, error) : NULL;
    return site && psk_site_write_entries(site, error) && psk_tables_write(release, task, error) &&
           (!release->options.previous || psk_changes_write(release, error)) &&
           psk_package_write(release, error) && psk_site_write_pages(site, error);
}

static void report(const PskRelease *release, const PskTask *task)
{
    guint n_pairs = psk_ranking_get_length(release->pairs);
    psk_task_notice(task,
                    "Pairs in the release: %u, of which %u diverse. Events: %u. Clusters: %u.",
                    n_pairs, psk_ranking_count_diverse(release->pairs),
                    release->evidence->n_listed_events, release->clusters->len);
    if (release->new_pairs)
        psk_task_notice(task, "Pairs since the previous release: %u new, %u gone.",
                        release->new_pairs->len, release->gone_pairs->len);
    if (n_pairs == 0 && release->summary->n_pairs > 0 && release->summary->is_calibrated)
        psk_task_notice(task,
                        "No pair reaches the minimum confidence; a lower one would list some.");
    if (release->text == PSK_TEXT_NONE && !release->options.no_text)
        psk_task_notice(task, "The release has no sentences, like the one before it. To put them "
                              "back, use --with-text.");
    if (release->text == PSK_TEXT_PUBLIC && psk_map_get_size(release->restricted) > 0)
        psk_task_notice(task,
                        "Articles whose text is left out, as their feeds needed credentials: %u. "
                        "To publish it, use --with-restricted.",
                        (guint)psk_map_get_size(release->restricted));
    if (release->summary->is_out_of_date)
        psk_task_notice(task,
                        "Articles were added after the last mine, and are not in the release.");
}

gboolean psk_export(PskProject *project, const char *folder, const PskExportOptions *options,
                    const PskTask *task, GError **error)
{
    g_auto(PskRelease) release = {
        .options = options ? *options : PSK_EXPORT_DEFAULTS,
        .arena = psk_arena_new(),
        .rule_ids = psk_map_new(sizeof(guint64)),
        .story_ranks = psk_map_new(sizeof(guint)),
        .resources = g_array_new(FALSE, FALSE, sizeof(PskResource)),
    };
    g_mutex_init(&release.mutex);
    if (psk_export_check(folder, &release.options, error))
        release.query = psk_query_new(project, release.options.method, error);
    if (!release.query || !psk_hold_new(release.query, error))
        return FALSE;
    gboolean ok = gather(&release, folder, error) && gather_stories(&release, error) &&
                  write_files(&release, task, error) && psk_task_check(task, error) &&
                  psk_folder_publish(release.folder, task, error);
    if (ok)
        report(&release, task);
    return ok;
}
