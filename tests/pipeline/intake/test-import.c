/* `paraspike import` as a user runs it. */
#include "outcome.h"
#include "pipeline/intake/import.h"

#include <sys/inotify.h>
#include <unistd.h>

static const char TABLE[] = "title,date,source\nFerry sinks,2020-05-15,Dock TV\n";

static void import(const char *project_name, const char *input, const char *path, int status,
                   const char *message)
{
    g_autofree char *project = test_scratch_path(project_name);
    g_autoptr(TestRun) run = test_run_cli(input, "import", project, path, NULL);
    assert_holds(run->err, message);
    g_assert_cmpstr(run->out, ==, "");
    g_assert_cmpint(run->status, ==, status);
}

static void test_twice(void)
{
    g_autofree char *path = test_write_file("news.csv", TABLE);
    import("a.paraspike", NULL, path, 0, "Imported 1 new article from 1 file (0 already there");
    import("a.paraspike", TABLE, "-", 0, "Imported 0 new articles from 1 file (1 already there");
}

static void test_folders(void)
{
    g_free(test_write_file("news/README.md", "Some notes.\n"));
    g_free(test_write_file("news/.hidden/a.csv", "title,date\nHidden,2020-05-15\n"));
    g_autofree char *folder = test_scratch_path("news");
    import("news/a.paraspike", NULL, folder, 1, "news: nothing in it is news");
    g_free(test_write_file("news/may/a.csv", TABLE));
    import("news/a.paraspike", NULL, folder, 0, "Imported 1 new article");
    g_free(test_write_file("news/a-undated.csv", "title,url\nA,b\n"));
    import("b.paraspike", NULL, folder, 1, "a-undated.csv: no column holds dates");
    g_autofree char *kept = list_articles("b.paraspike");
    assert_holds(kept, "Ferry sinks");
}

/* The project has an unusual name, so that only its identity can tell. */
static void test_own_files(void)
{
    g_autofree char *news = test_write_file("news/a.csv", TABLE);
    g_autofree char *folder = test_scratch_path("news");
    g_autofree char *path = test_scratch_path("news/own.db");
    g_autofree char *log = test_scratch_path("news/own.db-wal");
    g_autofree char *twin = test_scratch_path("news/twin.csv");
    g_autofree char *alias = test_scratch_path("news/alias.csv");
    g_autoptr(PskProject) project = psk_project_create(path, NULL);
    g_assert_true(psk_import(project, (const char *const[]){news, NULL}, NULL, NULL, NULL, NULL));
    g_assert_cmpint(link(path, twin), ==, 0);
    g_assert_cmpint(symlink(log, alias), ==, 0);
    int watcher = inotify_init1(IN_NONBLOCK);
    static const char *const suffixes[] = {"", "-wal", "-shm", "-lock"};
    for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *own = g_strconcat(path, suffixes[i], NULL);
        g_assert_cmpint(inotify_add_watch(watcher, own, IN_CLOSE_NOWRITE), >=, 0);
    }
    PskImportReport report;
    g_autoptr(GError) error = NULL;
    g_assert_true(
        psk_import(project, (const char *const[]){folder, NULL}, NULL, NULL, &report, NULL));
    g_assert_cmpuint(report.n_files, ==, 1);
    g_assert_false(
        psk_import(project, (const char *const[]){twin, NULL}, NULL, NULL, NULL, &error));
    assert_holds(error->message, "twin.csv: a project's file, not news");
    char events[256];
    g_assert_cmpint(read(watcher, events, sizeof events), ==, -1);
    close(watcher);

    g_autofree char *other = test_write_file("other.paraspike", TABLE);
    import("a.paraspike", NULL, other, 1, "other.paraspike: not a Paraspike project");
}

static void test_releases(void)
{
    g_free(test_write_file("news/datapackage.json", "{\"name\": \"someone-elses\"}"));
    g_free(test_write_file("news/a.csv", TABLE));
    g_free(test_write_file("news/release/datapackage.json", "{\"paraspike\": {\"format\": 1}}"));
    g_free(test_write_file("news/release/days/a.csv", "title,date\nReleased,2020-05-15\n"));
    g_autofree char *folder = test_scratch_path("news");
    g_autofree char *release = test_scratch_path("news/release");
    import("a.paraspike", NULL, folder, 0, "Imported 1 new article");
    import("a.paraspike", NULL, release, 1, "release: a release, not news");
}

static void test_private_exports(void)
{
    g_autofree char *folder = test_shared_path("cases/private");
    if (!folder)
        return;
    import("a.paraspike", NULL, folder, 0,
           "direct-messages.js: skipped 5 items that were not public");
    import("a.paraspike", NULL, folder, 0, "(1 already there, 12 skipped)");
}

static void test_mistakes(void)
{
    g_autofree char *project = test_scratch_path("a.paraspike");
    import("a.paraspike", NULL, "nowhere.csv", 1, "nowhere.csv: No such file");
    static const char *const options[] = {"--date-order=dym", "--encoding=runes",
                                          "--time-zone=Atlantis"};
    for (guint i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autoptr(TestRun) run = test_run_cli(TABLE, "import", project, "-", options[i], NULL);
        assert_holds(run->err, strchr(options[i], '=') + 1);
        g_assert_cmpint(run->status, ==, 2);
    }
    g_assert_false(g_file_test(project, G_FILE_TEST_EXISTS));
    import("a.paraspike", "title,date\nA,never\nB,2020-05-15\n", "-", 0,
           "standard input:2: skipped");
}

static void assert_reads_back(void)
{
    g_autofree char *first = list_articles("a.paraspike");
    import("a.paraspike", first, "-", 0, "Imported 0 new");
    import("b.paraspike", first, "-", 0, "(0 already there, 0 skipped)");
    g_autofree char *second = list_articles("b.paraspike");
    g_assert_cmpstr(second, ==, first);
}

static void test_reading_back(void)
{
    import("a.paraspike",
           "{\"id\": 1280215961354805249, \"title\": \"R&amp;amp;D: a &lt;div&gt; too far - Dock "
           "TV\", \"source\": \"Google News\","
           " \"text\": \"<p>One.</p><p>\\\"Two\\\"… [+5 chars]</p>\", \"date\": 1589540195, "
           "\"lang\": \"en\"}\n"
           "{\"text\": \"Undated\", \"published\": \"2020-05-15\", \"dated_on_arrival\": true}\n",
           "-", 0, "Imported 2 new");
    import("a.paraspike", "# date = 2020-05-15\n1\tRain\train\tNOUN\t_\t_\t0\troot\t_\t_\n", "-", 0,
           "Imported 1 new");
    assert_reads_back();
}

static void test_real_news_reads_back(void)
{
    g_autofree char *newsapi = test_shared_path("news/2020/2020-05-15.jsonl.zst");
    g_autofree char *feeds = newsapi ? test_shared_path("news/2026/2026-01-05.json.zst") : NULL;
    if (!feeds)
        return;
    import("a.paraspike", NULL, newsapi, 0, " 0 skipped");
    import("a.paraspike", NULL, feeds, 0, " 0 skipped");
    assert_reads_back();
}

static void test_real_formats(void)
{
    static const struct {
        const char *name;
        int status;
        const char *message;
    } cases[] = {
        {"formats/feeds", 1, "Rss20JapanTimes.xml: no item has a date (118 skipped)"},
        {"formats/feeds/Rss20IndianExpress.xml", 0, "(200 already there, 0 skipped)"},
        {"formats/feeds/dw.xml", 0, "(61 already there, 0 skipped)"},
        {"formats/feeds/DaringFireball.json", 0, "(48 already there, 0 skipped)"},
        {"formats/newsapi", 0, "Imported 208 new articles from 3 files"},
        {"formats/tweets", 0, "Imported 155 new articles"},
        {"news/tweets/us-2017.csv.zst", 0, "Imported 41978 new articles"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = test_shared_path(cases[i].name);
        if (!path)
            return;
        import("a.paraspike", NULL, path, cases[i].status, cases[i].message);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/import/twice", test_twice);
    g_test_add_func("/import/folders", test_folders);
    g_test_add_func("/import/own-files", test_own_files);
    g_test_add_func("/import/releases", test_releases);
    g_test_add_func("/import/private-exports", test_private_exports);
    g_test_add_func("/import/mistakes", test_mistakes);
    g_test_add_func("/import/reading-back", test_reading_back);
    g_test_add_func("/import/real-news-reads-back", test_real_news_reads_back);
    g_test_add_func("/import/real-formats", test_real_formats);
    return g_test_run();
}
