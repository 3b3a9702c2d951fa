#include "ingest/input.h"

#include "base/error.h"
#include "base/url.h"
#include "ingest/own-files.h"
#include "ingest/recognition.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { MOST_FAILURES_SHOWN = 20 };

typedef struct {
    PskSink *sink;
    const char *project;
    guint n_read, n_failed;
    guint64 bytes_done, bytes_in_all;
    GError *first_failure; /* the others are notices */
    GError *stop;          /* why the sink has stopped */
} Walk;

static gboolean matches(const char *pattern, const char *path)
{
    return g_regex_match_simple(pattern, path, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

gboolean psk_input_read_feed(PskSource *source, PskSink *sink, GError **error)
{
    return psk_read_feed_file(source, sink, error);
}

/* Takes `failure`. */
static void note_failure(Walk *walk, GError *failure, gboolean was_named)
{
    if (psk_sink_has_stopped(walk->sink)) {
        walk->stop = failure;
        return;
    }
    if (!was_named && g_error_matches(failure, PSK_ERROR, PSK_ERROR_NOT_FOUND))
        psk_task_notice(psk_sink_get_task(walk->sink), "passed over %s", failure->message);
    else if (walk->n_failed++ == 0)
        psk_fail(&walk->first_failure, PSK_ERROR_INPUT, "%s", failure->message);
    else if (walk->n_failed <= MOST_FAILURES_SHOWN)
        psk_task_notice(psk_sink_get_task(walk->sink), "not read: %s", failure->message);
    g_error_free(failure);
}

static void note_no_news(Walk *walk, const char *name, gboolean was_named)
{
    note_failure(walk,
                 g_error_new(PSK_ERROR, PSK_ERROR_NOT_FOUND,
                             "%s: nothing in it is news in a known format", name),
                 was_named);
}

/* Such as .git, and the metadata files that macOS puts into archives. */
static gboolean is_hidden(const char *path)
{
    return matches("/(\\.[^./]|__MACOSX/)", path);
}

static void read_source(Walk *walk, PskSource *source, gboolean was_named);

static void read_archive(Walk *walk, PskSource *archive, gboolean was_named)
{
    const char *name = psk_source_get_name(archive);
    guint before = walk->n_read + walk->n_failed;
    /* A WACZ file lists its pages again, beside their WARC files, by the time of the crawl. */
    gboolean is_wacz = matches("\\.wacz$", name);
    while (!walk->stop) {
        GError *failure = NULL;
        g_autoptr(PskSource) member = psk_source_open_member(archive, &failure);
        const char *path = member ? psk_source_get_name(member) + strlen(name) : NULL;
        if (path && !is_hidden(path) && (!is_wacz || g_str_has_prefix(path, "/archive/")))
            read_source(walk, member, FALSE);
        if (failure)
            note_failure(walk, failure, TRUE);
        if (!member && (!failure || psk_source_has_failed(archive)))
            break;
    }
    if (!walk->stop && walk->n_read + walk->n_failed == before)
        note_no_news(walk, name, was_named);
}

static void read_source(Walk *walk, PskSource *source, gboolean was_named)
{
    GError *failure = NULL;
    if (psk_source_is_archive(source) && !psk_source_is_office_file(source))
        read_archive(walk, source, was_named);
    else if (psk_read_file(source, walk->sink, &failure))
        walk->n_read++;
    else
        note_failure(walk, failure, was_named);
}

static int compare_paths(gconstpointer first, gconstpointer second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static void pass_over(Walk *walk, const char *path, const char *cause, gboolean was_named)
{
    note_failure(walk, g_error_new(PSK_ERROR, PSK_ERROR_NOT_FOUND, "%s: %s", path, cause),
                 was_named);
}

/* Returns FALSE for a release. */
static gboolean list_files(Walk *walk, const char *folder, GPtrArray *files)
{
    if (psk_is_release(folder, walk->project))
        return FALSE;
    GError *failure = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &failure);
    if (!listing)
        note_failure(walk, failure, TRUE);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (*name == '.' || g_str_equal(name, "__MACOSX") || g_str_has_prefix(name, "~$") ||
            psk_is_project_file(path, walk->project))
            continue;
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(files, g_steal_pointer(&path));
        else if (!g_file_test(path, G_FILE_TEST_IS_DIR))
            continue;
        else if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            pass_over(walk, path, "a link to a folder, which is read only if you name it", FALSE);
        else if (!list_files(walk, path, files))
            pass_over(walk, path, "a release, not news", FALSE);
    }
    return TRUE;
}

/* Standard input counts as 0, since its size is not known. */
static guint64 get_size(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_size : 0;
}

static void read_path(Walk *walk, const char *path, gboolean was_named)
{
    GError *failure = NULL;
    g_autoptr(PskSource) source = psk_source_open(path, &failure);
    psk_sink_follow(walk->sink, source, walk->bytes_done, walk->bytes_in_all);
    if (source)
        read_source(walk, source, was_named);
    else
        note_failure(walk, failure, was_named);
    psk_sink_follow(walk->sink, NULL, 0, 0);
    walk->bytes_done += get_size(path);
}

static gboolean is_folder(const char *path)
{
    return !g_str_equal(path, "-") && g_file_test(path, G_FILE_TEST_IS_DIR);
}

/* NULL, with the failure noted, if the path is a project or a release. */
static GPtrArray *find_files(Walk *walk, const char *path)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    if (psk_is_project_file(path, walk->project)) {
        pass_over(walk, path, "a project's file, not news", TRUE);
        return NULL;
    }
    if (!is_folder(path)) {
        g_ptr_array_add(files, g_strdup(path));
    } else if (!list_files(walk, path, files)) {
        pass_over(walk, path, "a release, not news", TRUE);
        return NULL;
    }
    g_ptr_array_sort(files, compare_paths);
    for (guint i = 0; i < files->len; i++)
        walk->bytes_in_all += get_size(files->pdata[i]);
    return g_steal_pointer(&files);
}

static void read_files(Walk *walk, const char *path, const GPtrArray *files)
{
    guint before = walk->n_read + walk->n_failed;
    for (guint i = 0; i < files->len && !walk->stop; i++)
        read_path(walk, files->pdata[i], !is_folder(path));
    if (!walk->stop && walk->n_read + walk->n_failed == before)
        note_no_news(walk, path, TRUE);
}

static gboolean end_walk(Walk *walk, GError **error)
{
    g_autoptr(GError) failure = walk->first_failure;
    if (walk->stop || !psk_sink_finish(walk->sink, &walk->stop)) {
        g_propagate_error(error, walk->stop);
        return FALSE;
    }
    if (failure && walk->n_failed > 1)
        return psk_fail(error, PSK_ERROR_INPUT, "%u files could not be read, first %s",
                        walk->n_failed, failure->message);
    return !failure || psk_fail(error, PSK_ERROR_INPUT, "%s", failure->message);
}

gboolean psk_input_check_paths(const char *const *paths, GError **error)
{
    for (const char *const *path = paths; *path; path++) {
        g_autofree char *shown = psk_url_dup_without_secrets(*path, NULL);
        if (!g_str_equal(*path, "-") && g_access(*path, R_OK) != 0)
            return psk_fail(error, PSK_ERROR_INPUT, "%s: %s", shown, g_strerror(errno));
    }
    return TRUE;
}

gboolean psk_input_read_paths(const char *const *paths, PskSink *sink, guint *n_files,
                              GError **error)
{
    Walk walk = {sink, psk_sink_get_options(sink)->project};
    /* All are listed before any is read, so that progress has its total. */
    g_autoptr(GPtrArray) lists = g_ptr_array_new();
    for (const char *const *path = paths; *path; path++)
        g_ptr_array_add(lists, find_files(&walk, *path));
    for (guint i = 0; paths[i]; i++) {
        g_autoptr(GPtrArray) files = lists->pdata[i];
        if (files)
            read_files(&walk, paths[i], files);
    }
    *n_files = walk.n_read;
    return end_walk(&walk, error);
}

gboolean psk_input_read_source(PskSource *source, PskSink *sink, GError **error)
{
    Walk walk = {sink};
    read_source(&walk, source, TRUE);
    return end_walk(&walk, error);
}
