#include "ingest/input.h"

#include "base/error.h"
#include "base/url.h"
#include "ingest/formats/formats.h"
#include "ingest/own-files.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { HEAD_BYTES = 32 * 1024, MOST_FAILURES_SHOWN = 20 };

typedef struct {
    PskSink *sink;
    const char *project;
    guint n_read, n_failed;
    guint64 bytes_done, bytes_in_all;
    GError *first_failure; /* the others are notices */
    GError *stop;          /* why the sink has stopped */
} Walk;

static gboolean matches(const char *pattern, const char *head)
{
    return g_regex_match_simple(pattern, head, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

static PskFormatFunc choose_reader(const char *head)
{
    if (matches("^\\s*(\\[\\s*)*(\\{|\\]|\\x1e)|^\\s*window\\.YTD\\.", head))
        return psk_read_json;
    /* The root, after any declarations and comments. */
    if (matches("(?s)^(?>\\s+|<\\?.*?>|<!--.*?-->|<!doctype[^>[]*(\\[.*?\\]\\s*)?>)*+"
                "<(\\w+:)?(rss|feed|rdf)[\\s>]",
                head))
        return psk_read_feed;
    if (matches("^\\s*<", head) && matches("<(!doctype html|html|head|body|meta)[\\s>]", head))
        return psk_read_page;
    /* A comment or a word comes first, and some word has ten columns, the seventh its head. */
    if (matches("^\\s*[#1]", head) &&
        matches("(?m)^\\d+(\\t[^\\t\\n]+){5}\\t(\\d+|_)(\\t[^\\t\\n]+){3}$", head))
        return psk_read_trees;
    /* JSON whose first line is broken or a remark, or an array that starts with a stray element. */
    if (matches("^(.*\\n[\\s[]*|\\s*\\[.*)\\{\\s*\"[^\"\\n]*\"\\s*:", head))
        return psk_read_json;
    return psk_read_table;
}

static gboolean read_by_content(PskSource *source, gboolean feeds_only, PskSink *sink,
                                GError **error)
{
    const char *name = psk_source_get_name(source);
    const char *encoding = psk_sink_get_options(sink)->encoding;
    if (encoding && !psk_source_set_encoding(source, encoding, error))
        return FALSE;
    gsize length;
    const char *start = psk_source_peek(source, HEAD_BYTES, &length, error);
    if (!start)
        return FALSE;
    if (strspn(start, " \t\r\n") == length)
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: it is empty", name);
    if (memchr(start, '\0', MIN(length, 16)))
        return psk_fail(error, PSK_ERROR_NOT_FOUND,
                        "%s: unknown format: not UTF-8 text (for UTF-16, give --encoding UTF-16LE)",
                        name);
    g_autofree char *head = g_strndup(start, MIN(length, HEAD_BYTES));
    PskFormatFunc read = choose_reader(head);
    if (feeds_only && read == psk_read_json)
        return psk_read_json_feed(source, sink, error);
    if (feeds_only && read != psk_read_feed)
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: %s", name,
                        read == psk_read_page ? "a web page, not a feed" : "not a feed");
    return read(source, sink, error);
}

static gboolean read_file(PskSource *source, gboolean feeds_only, PskSink *sink, GError **error)
{
    psk_sink_begin_file(sink, psk_source_get_name(source));
    gboolean was_read = read_by_content(source, feeds_only, sink, error);
    if (psk_sink_has_enough(sink)) {
        g_clear_error(error);
        was_read = TRUE;
    }
    g_autoptr(GError) failure = NULL;
    if (psk_sink_end_file(sink, &failure))
        return was_read;
    if (!was_read && !psk_sink_has_stopped(sink))
        return FALSE;
    g_clear_error(error);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}

gboolean psk_input_read_feed(PskSource *source, PskSink *sink, GError **error)
{
    return read_file(source, TRUE, sink, error);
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
    const char *advice = matches("\\.(xlsx|ods)$", name) ? "; save the sheet as CSV" : "";
    note_failure(walk,
                 g_error_new(PSK_ERROR, PSK_ERROR_NOT_FOUND,
                             "%s: nothing in it is news in a known format%s", name, advice),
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
    gboolean is_workbook = matches("\\.(xlsx|ods)$", name);
    while (!walk->stop && !is_workbook) {
        GError *failure = NULL;
        g_autoptr(PskSource) member = psk_source_open_member(archive, &failure);
        if (member && !is_hidden(psk_source_get_name(member) + strlen(name)))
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
    if (psk_source_is_archive(source))
        read_archive(walk, source, was_named);
    else if (read_file(source, FALSE, walk->sink, &failure))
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
        if (*name == '.' || g_str_equal(name, "__MACOSX") ||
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
        pass_over(walk, path,
                  "a project's file, not news; \"paraspike articles\" prints a project in a form "
                  "that can be imported",
                  TRUE);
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
