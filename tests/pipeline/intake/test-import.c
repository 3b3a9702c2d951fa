/* `paraspike import` as a user runs it. */
#include "outcome.h"
#include "pipeline/intake/import.h"
#include "pipeline/intake/preview.h"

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

#define ROW(id, link, text)                                                                        \
    "id,url,title,text,date\n" id "," link ",Ferry sinks," text ",2020-05-15\n"

static void test_changing_ids(void)
{
    static const char *const cases[][2] = {
        {ROW("k1", "http://a.test/1", "") ROW("k2", "http://a.test/1", ""), "1 new"},
        {ROW("k3", "http://a.test/1", ""), "0 new articles from 1 file (1 already there"},
        {ROW("k4", "http://a.test/1", "It sank.") ROW("k5", "http://a.test/2", ""), "2 new"},
        {ROW("101", "", "") ROW("101.0", "", "") ROW("102", "", ""), "2 new"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        import("a.paraspike", cases[i][0], "-", 0, cases[i][1]);
}

/* Several batches, each stored while the next is read, and ids that send the reader to the store.
 */
static void test_long_files(void)
{
    g_autoptr(GString) table = g_string_new("id,url,title,date\n");
    for (guint i = 0; i < 17000; i++)
        g_string_append_printf(table, "k%u,http://a.test/%u,A,2020-05-%u\n", i, i, 10 + i / 9000);
    import("a.paraspike", "id,url,title,date\nold,http://a.test/9999,A,2020-05-11\n", "-", 0,
           "Imported 1 new");
    import("a.paraspike", table->str, "-", 0, "16999 new articles from 1 file (1 already there");
}

static void test_fields_are_reported(void)
{
    g_free(test_write_file("news/a.csv", TABLE));
    g_free(test_write_file("news/b.csv", TABLE));
    g_free(test_write_file("news/c.json", "{\"headline\": \"A\", \"body\": \"It sank.\", \"day\": "
                                          "\"2020-05-15\", \"time\": \"10:00\"}"));
    g_autofree char *folder = test_scratch_path("news");
    import("a.paraspike", NULL, folder, 0,
           "a.csv and 1 more file (table): title from title, no text, date from date, outlet from "
           "source.\n");
    import(
        "a.paraspike", NULL, folder, 0,
        "c.json (JSON): title from headline, text from body, date from day and time, no outlet.");
}

static void test_dry_run(void)
{
    g_autofree char *project = test_scratch_path("a.paraspike");
    g_autofree char *path = test_write_file("news.csv", TABLE);
    g_autoptr(TestRun) run = test_run_cli(NULL, "import", "--dry-run", project, path, NULL);
    g_assert_cmpint(run->status, ==, 0);
    assert_holds(run->out, "outlet from source\nFields: title, date, source\n\n  title   Ferry "
                           "sinks\n  date    2020-05-15T00:00:00Z\n  outlet  Dock TV\n");
    assert_holds(run->err, "Found 1 article in 1 file (0 skipped). Nothing was stored.");
    g_assert_false(g_file_test(project, G_FILE_TEST_EXISTS));
    g_autoptr(TestRun) bare = test_run_cli(NULL, "import", path, path, "--dry-run", NULL);
    assert_holds(bare->err, "Found 2 articles in 2 files");
}

/* As a column picker uses it. */
static void test_preview(void)
{
    g_autofree char *path = test_write_file(
        "news.csv", "Nieuws\nKop;Dag, datum;Krant\nA;05/06/2020;X\nB;06/07/2020;X\nC;13/06/2020;X\n"
                    "D;14/06/2020;X\n");
    const char *const paths[] = {path, NULL};
    PskPreviewLimits limits = {.n_articles = 2, .n_records = 1};
    g_auto(PskImportPreview) unread = {0};
    g_assert_false(psk_import_preview(paths, NULL, limits, NULL, &unread, NULL));
    const PskFileKind *kind = unread.kinds->pdata[0];
    g_assert_cmpuint(kind->columns->len, ==, 3);
    g_assert_cmpstr(kind->columns->pdata[1], ==, "Dag, datum");

    PskImportOptions options = {{[PSK_FIELD_TITLE] = "Kop", [PSK_FIELD_DATE] = "Dag, datum"}};
    g_auto(PskImportPreview) read = {0};
    g_assert_true(psk_import_preview(paths, &options, limits, NULL, &read, NULL));
    kind = read.kinds->pdata[0];
    g_assert_cmpstr(g_array_index(kind->fields[PSK_FIELD_TITLE], PskFieldUse, 0).name, ==, "Kop");
    g_assert_cmpuint(read.n_read, ==, 3); /* up to the date that settles the order */
    g_assert_cmpuint(kind->articles->len, ==, 2);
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
    g_test_add_func("/import/changing-ids", test_changing_ids);
    g_test_add_func("/import/long-files", test_long_files);
    g_test_add_func("/import/fields-are-reported", test_fields_are_reported);
    g_test_add_func("/import/dry-run", test_dry_run);
    g_test_add_func("/import/preview", test_preview);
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
