/* One project, and several programs at once. */
#include "../pipeline/intake/server.h"
#include "projects.h"

#include "pipeline/mine/mine.h"
#include "store/articles.h"
#include "store/open.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

enum { N_SAMPLE = 1200 };

/* On the sample's last days, and long enough for the log to pass the size of a checkpoint. */
static char *write_more_news(guint n_articles, gsize length)
{
    g_autoptr(GString) news = g_string_new("title,date,text\n");
    g_autofree char *text = g_strnfill(length, 'x');
    for (guint i = 0; i < n_articles; i++)
        g_string_append_printf(news, "Norvik buys plot %u,2025-03-%u,%s\n", i, 20 + i % 10, text);
    return test_write_file("more.csv", news->str);
}

static guint count_day(PskStore *store, PskDate date)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) articles = psk_store_load_articles(store, date, &error);
    g_assert_no_error(error);
    return articles->len;
}

static guint count_stored(PskStore *store)
{
    g_autoptr(GArray) days = psk_store_list_article_days(store, NULL);
    guint n = 0;
    for (guint i = 0; i < days->len; i++)
        n += count_day(store, g_array_index(days, PskArticleDay, i).date);
    return n;
}

static guint count_printed(const char *path)
{
    g_autofree char *lines = run_expecting(0, "articles", path);
    return count_lines(lines);
}

static gboolean has_side_file(const char *path, const char *suffix)
{
    g_autofree char *side = g_strconcat(path, suffix, NULL);
    return g_file_test(side, G_FILE_TEST_EXISTS);
}

static gboolean add_one(PskStore *store, char *id, GError **error)
{
    PskArticle *article = &(PskArticle){id, 0, "", "", "Rain", "", "", ""};
    return psk_store_add_articles(store, &article, 1, &(guint64){0}, error);
}

static void test_closed_descriptors(void)
{
    g_autofree char *path = import_sample("project/news.paraspike");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(PskStore) writer = psk_store_open(path, PSK_STORE_WRITE, NULL);
    g_autoptr(PskStore) reader = psk_store_open(path, PSK_STORE_READ, NULL);
    psk_store_free(psk_store_open(path, PSK_STORE_READ, NULL));
    g_assert_true(psk_store_begin_read(reader, NULL));
    g_array_unref(psk_store_list_article_days(reader, NULL));

    /* Opens and closes every file, as a file chooser does. */
    g_assert_false(folder_holds(folder, "in none of the files"));
    g_autofree char *news = write_more_news(200, 100);
    run_ok("import", path, news);
    g_assert_true(has_side_file(path, "-wal"));
    g_assert_cmpuint(count_stored(reader), ==, N_SAMPLE);
    psk_store_end_read(reader);
    g_assert_cmpuint(count_stored(reader), ==, N_SAMPLE + 200);

    g_assert_true(psk_store_begin_write(writer, NULL));
    g_assert_false(folder_holds(folder, "in none of the files"));
    sqlite3 *other;
    sqlite3_open(path, &other);
    g_assert_cmpint(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_BUSY);
    sqlite3_close(other);
    g_assert_true(psk_store_end_write(writer, add_one(writer, "late", NULL), NULL));

    g_clear_pointer(&reader, psk_store_free);
    g_clear_pointer(&writer, psk_store_free);
    g_assert_false(has_side_file(path, "-wal"));
    g_assert_cmpuint(count_printed(path), ==, N_SAMPLE + 201);
}

/* Returns once `articles` has begun to print. It then waits for room in the pipe. */
static GSubprocess *start_reading(const char *path, int mode)
{
    g_assert_no_errno(g_chmod(path, mode));
    if (!(mode & S_IWUSR)) {
        g_autofree char *refusal = finish_cli(start_cli((const char *[]){"mine", path, NULL}), 1);
        g_assert_nonnull(strstr(refusal, "read-only"));
    }
    GSubprocess *reader = start_cli((const char *[]){"articles", path, NULL});
    g_assert_cmpint(
        g_input_stream_read(g_subprocess_get_stdout_pipe(reader), &(char){0}, 1, NULL, NULL), ==,
        1);
    g_assert_cmpint(has_side_file(path, "-wal"), ==, (mode & S_IWUSR) != 0);
    g_assert_no_errno(g_chmod(path, 0644));
    return reader;
}

static void test_one_snapshot(gconstpointer mode)
{
    g_autofree char *path = import_sample("news.paraspike");
    g_autofree char *before = run_expecting(0, "articles", path);
    GSubprocess *reader = start_reading(path, GPOINTER_TO_INT(mode));
    g_autofree char *news = write_more_news(9000, 2000);
    run_ok("import", path, news);
    g_autofree char *rest = finish_cli(reader, 0);
    g_assert_true(g_str_equal(rest, before + 1));

    /* The import may still lie in the log. */
    g_assert_no_errno(g_chmod(path, GPOINTER_TO_INT(mode)));
    g_autofree char *after = finish_cli(start_cli((const char *[]){"articles", path, NULL}), 0);
    g_assert_cmpuint(count_lines(after), ==, N_SAMPLE + 9000);
}

static void test_foreign_writer(void)
{
    g_autofree char *path = import_sample("news.paraspike");
    GSubprocess *reader = start_reading(path, 0444);
    execute_sql(path, "DELETE FROM articles WHERE serial > 900; PRAGMA wal_checkpoint");
    g_autofree char *message = finish_cli(reader, 1);
    g_assert_nonnull(strstr(message, "changed the project while it was read"));
}

typedef struct {
    const char *path, *news, *feed;
} Arrivals;

static void add_news_once(const char *stage, guint64 done, guint64 total, gpointer data)
{
    Arrivals *arrivals = data;
    if (arrivals->news) {
        run_ok("import", arrivals->path, g_steal_pointer(&arrivals->news));
        run_ok("collect", arrivals->path, arrivals->feed, "--delay", "0");
    }
}

static char *dup_release_checksums(const char *path)
{
    g_autofree char *folder = g_strconcat(path, ".release", NULL);
    run_ok("export", path, "-o", folder);
    g_autofree char *checksums = g_build_filename(folder, "SHA256SUMS", NULL);
    return test_read_file(checksums);
}

static void test_news_during_a_mine(void)
{
    const Route routes[] = {
        {"/feed", 200, NULL,
         "<rss><channel><item><title>Halcyra buys Pixelwren at last</title>"
         "<pubDate>Sat, 03 May 2025 06:00:00 GMT</pubDate></item></channel></rss>"},
        {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *feed = server_expand(server, "BASE/feed");
    g_autofree char *news = write_more_news(50, 10);
    g_autofree char *quiet = import_sample("quiet/news.paraspike");
    g_autofree char *busy = import_sample("busy/news.paraspike");
    g_autoptr(PskProject) project = psk_project_open(busy, NULL);
    PskTask task = {.progress = add_news_once, .user_data = &(Arrivals){busy, news, feed}};
    PskMineReport report;
    g_assert_true(psk_mine(project, NULL, &task, &report, NULL));
    g_assert_cmpuint(report.n_articles, ==, N_SAMPLE);
    run_ok("mine", quiet);
    add_news_once("", 0, 0, &(Arrivals){quiet, news, feed});
    g_autofree char *expected = dup_release_checksums(quiet);
    g_autofree char *found = dup_release_checksums(busy);
    g_assert_cmpstr(found, ==, expected);

    g_assert_true(psk_mine(project, NULL, NULL, &report, NULL));
    g_assert_cmpuint(report.n_articles, ==, N_SAMPLE + 51);
    g_assert_cmpuint(report.n_days_parsed, ==, 11);
}

static void test_replaced_during_a_mine(void)
{
    g_autofree char *path = test_scratch_path("news.paraspike");
    g_autoptr(PskStore) collector = psk_store_open(path, PSK_STORE_SCRATCH, NULL);
    g_autoptr(PskStore) miner = psk_store_open(path, PSK_STORE_WRITE, NULL);
    g_assert_true(add_one(collector, "item", NULL));
    g_autoptr(PskJob) job = psk_job_start(miner, PSK_JOB_MINE, NULL);
    g_autoptr(GPtrArray) before = psk_store_load_articles(miner, 0, NULL);
    PskArticle with_lead = *(PskArticle *)before->pdata[0];
    with_lead.text = "The page's lead.";
    g_assert_true(psk_store_replace_article(collector, before->pdata[0], &with_lead, NULL));
    g_autoptr(GPtrArray) after = psk_store_load_articles(miner, 0, NULL);
    g_assert_cmpuint(after->len, ==, 1);
    g_assert_cmpstr(((PskArticle *)after->pdata[0])->text, ==, "");
    g_assert_cmpuint(count_day(collector, 0), ==, 2);
}

static void test_moved_during_an_import(void)
{
    g_autofree char *sample = test_read_file(get_sample_path());
    g_autofree char *path = test_scratch_path("news.paraspike");
    g_autofree char *new_path = test_scratch_path("renamed.paraspike");
    for (int is_deleted = FALSE; is_deleted <= TRUE; is_deleted++) {
        GSubprocess *import = start_cli((const char *[]){"import", path, "-", NULL});
        /* More than a pipe holds, so the project is open by the time that this returns. */
        g_assert_true(g_output_stream_write_all(g_subprocess_get_stdin_pipe(import), sample,
                                                strlen(sample), NULL, NULL, NULL));
        g_assert_no_errno(is_deleted ? g_unlink(path) : g_rename(path, new_path));
        g_autofree char *message = finish_cli(import, 1);
        g_assert_nonnull(strstr(message, "renamed, moved or deleted"));
    }
    g_assert_cmpuint(count_printed(new_path), ==, N_SAMPLE);
}

static void test_renamed_while_open(void)
{
    g_autofree char *path = test_scratch_path("news.paraspike");
    g_autofree char *new_path = test_scratch_path("renamed.paraspike");
    PskStore *store = psk_store_open(path, PSK_STORE_CREATE, NULL);
    g_assert_true(add_one(store, "in the log", NULL));
    g_assert_no_errno(g_rename(path, new_path));
    /* The one would miss the log, and the other would share it. */
    const char *names[] = {new_path, path};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *message = run_expecting(1, "import", names[i], get_sample_path());
        g_assert_nonnull(strstr(message, "close it first"));
    }
    psk_store_free(store);
    g_assert_cmpuint(count_printed(new_path), ==, 1);
}

static void test_copied_after_a_job(void)
{
    g_autofree char *path = test_scratch_path("news.paraspike");
    g_autoptr(PskStore) viewer = psk_store_open(path, PSK_STORE_CREATE, NULL);
    run_ok("import", path, get_sample_path());
    g_autoptr(GFile) original = g_file_new_for_path(path);
    g_autoptr(GFile) copy = g_file_new_build_filename(g_get_home_dir(), "copy.paraspike", NULL);
    g_assert_true(g_file_copy(original, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    g_assert_cmpuint(count_printed(g_file_peek_path(copy)), ==, N_SAMPLE);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/store/sharing/closed-descriptors", test_closed_descriptors);
    g_test_add_data_func("/store/sharing/one-snapshot", GINT_TO_POINTER(0644), test_one_snapshot);
    g_test_add_data_func("/store/sharing/read-only", GINT_TO_POINTER(0444), test_one_snapshot);
    g_test_add_func("/store/sharing/foreign-writer", test_foreign_writer);
    g_test_add_func("/store/sharing/news-during-a-mine", test_news_during_a_mine);
    g_test_add_func("/store/sharing/replaced-during-a-mine", test_replaced_during_a_mine);
    g_test_add_func("/store/sharing/moved-during-an-import", test_moved_during_an_import);
    g_test_add_func("/store/sharing/renamed-while-open", test_renamed_while_open);
    g_test_add_func("/store/sharing/copied-after-a-job", test_copied_after_a_job);
    return g_test_run();
}
