/* format-1.paraspike.gz was written by version 0.1.0: the first 200 items of the sample, mined,
 * with a label, two corrections and a feed's state. format-2.paraspike.gz holds the same, and a
 * setting, a restricted article and the hashes of a removed one. Every later version must open
 * them. Never make them again. */
#include "projects.h"

#include "store/articles.h"
#include "store/corrections.h"
#include "store/feeds.h"
#include "store/labels.h"
#include "store/settings.h"

#include "store/open.h"
#include <glib/gstdio.h>

enum { N_ARTICLES = 200 };

static char *unpack_project(const char *name)
{
    g_autoptr(GFile) packed =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "store", name, NULL));
    char *path = test_scratch_path("old.paraspike");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GFileInputStream) bytes = g_file_read(packed, NULL, NULL);
    g_autoptr(GInputStream) input =
        g_converter_input_stream_new(G_INPUT_STREAM(bytes), G_CONVERTER(gzip));
    g_autoptr(GFileOutputStream) output = g_file_create(file, G_FILE_CREATE_NONE, NULL, NULL);
    g_assert_cmpint(g_output_stream_splice(G_OUTPUT_STREAM(output), input,
                                           G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, NULL),
                    >, 0);
    return path;
}

/* Adding them again must add nothing, so the hashes of versions are still the same. */
static void check_articles(PskStore *store)
{
    g_autoptr(GArray) days = psk_store_list_article_days(store, NULL);
    g_autoptr(GChecksum) contents = g_checksum_new(G_CHECKSUM_SHA256);
    guint64 n_articles = 0, n_new = 0;
    for (guint d = 0; d < days->len; d++) {
        g_autoptr(GPtrArray) articles =
            psk_store_load_articles(store, g_array_index(days, PskArticleDay, d).date, NULL);
        for (guint i = 0; i < articles->len; i++) {
            const PskArticle *article = articles->pdata[i];
            g_autofree char *line =
                g_strjoin("\t", article->id, psk_time_format(article->published).text,
                          article->outlet, article->url, article->title, article->text, "\n", NULL);
            g_checksum_update(contents, (const guchar *)line, -1);
        }
        n_articles += articles->len;
        g_assert_true(psk_store_add_articles(store, (PskArticle **)articles->pdata, articles->len,
                                             &n_new, NULL));
    }
    g_assert_cmpuint(n_articles, ==, N_ARTICLES);
    g_assert_cmpuint(n_new, ==, 0);
    g_assert_cmpstr(g_checksum_get_string(contents), ==,
                    "d41e94e0a8dae2cf7abf8d9ea8062f3f8e484cdbc4444ced8dde0dd6fafd4974");
}

static void check_label(PskStore *store)
{
    g_autoptr(PskLabels) labels = psk_labels_new();
    g_assert_true(psk_store_list_labels(store, labels, NULL));
    g_assert_cmpuint(labels->items->len, ==, 1);
    const PskLabel *label = psk_labels_get(labels, 0);
    g_assert_cmpint(label->kind, ==, PSK_LABEL_EVENT);
    g_assert_cmpstr(label->args[1], ==, "Pixelwren");
    g_assert_cmpstr(label->phrases[0].template, ==, "{a0} buy {a1}");
    g_assert_cmpuint(label->phrases[0].n_anchors, >, 0);
    g_assert_cmphex(label->gold, ==, 0xf);
}

static void check_corrections(PskStore *store)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) corrections = psk_store_list_corrections(store, arena, NULL);
    const PskCorrection expected[] = {
        {PSK_CORRECTION_REJECT_PAIR, "{a0} buy {a1}", "{a0} ruin {a1}"},
        {PSK_CORRECTION_HIDE_ENTITY, "Oskell", ""},
    };
    g_assert_cmpuint(corrections->len, ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < corrections->len; i++) {
        const PskCorrection *correction = &g_array_index(corrections, PskCorrection, i);
        g_assert_cmpint(correction->kind, ==, expected[i].kind);
        g_assert_cmpstr(correction->first, ==, expected[i].first);
        g_assert_cmpstr(correction->second, ==, expected[i].second);
    }
}

static void check_feed(PskStore *store)
{
    PskFeedState feed = {0};
    g_assert_true(psk_store_load_feed(store, "http://bytemill.example/feed", &feed, NULL));
    g_assert_cmpstr(feed.location, ==, "https://bytemill.example/feed");
    g_assert_cmpstr(feed.etag, ==, "\"v7\"");
    g_assert_cmpstr(feed.last_modified, ==, "Sat, 08 Mar 2025 06:00:00 GMT");
    g_assert_cmpint(feed.not_before, ==, 1741417200);
    g_assert_cmpint(feed.last_success, ==, 1741413600);
    g_assert_cmpuint(feed.failures, ==, 1);
    psk_feed_state_clear(&feed);
}

static void check_users_data(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_WRITE, &error);
    g_assert_no_error(error);
    check_articles(store);
    check_label(store);
    check_corrections(store);
    check_feed(store);
}

static void test_fixture(gconstpointer name)
{
    g_autofree char *path = unpack_project(name);
    g_assert_no_errno(g_chmod(path, 0444));
    g_autofree char *read_only = finish_cli(start_cli((const char *[]){"articles", path, NULL}), 0);
    g_assert_cmpuint(count_lines(read_only), ==, N_ARTICLES);
    g_assert_no_errno(g_chmod(path, 0644));
    check_users_data(path);
    g_autoptr(TestRun) mine = test_run_cli(NULL, "mine", path, NULL);
    g_assert_cmpint(mine->status, ==, 0);
    g_autoptr(TestRun) query =
        test_run_cli(NULL, "query", path, "buy", "--min-confidence", "0", NULL);
    g_assert_nonnull(strstr(query->out, "{a0} acquire {a1}"));
    g_assert_null(strstr(query->out, "{a0} ruin {a1}"));
    check_users_data(path);
}

static void test_format_2(void)
{
    g_autofree char *path = unpack_project("format-2.paraspike.gz");
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_WRITE, NULL);
    g_autoptr(GBytes) setting = NULL;
    g_assert_true(psk_store_load_setting(store, "example", &setting, NULL));
    g_assert_cmpmem(g_bytes_get_data(setting, NULL), g_bytes_get_size(setting), "a\0b", 3);
    g_autoptr(PskMap) restricted = psk_store_list_restricted(store, NULL);
    g_assert_cmpuint(psk_map_get_size(restricted), ==, 1);
    g_autoptr(PskJob) job = psk_job_start(store, PSK_JOB_COLLECT, NULL);
    PskArticle *removed = &(PskArticle){"removed", 0, "Bytemill", "", "Edited since", "", "", ""};
    guint64 n_new = 0;
    g_assert_true(psk_store_add_articles(store, &removed, 1, &n_new, NULL));
    g_assert_cmpuint(n_new, ==, 0);
}

/* On 2025-03-26, when the sample's outlets report this sale. */
#define SALE(id, outlet, url, verb)                                                                \
    &(PskArticle)                                                                                  \
    {                                                                                              \
        id, 1742979600, outlet, url, "Aerolume " verb " Skerry Lines in zq" outlet " deal", "",    \
            "", ""                                                                                 \
    }

/* A mined project as 0.1.0 left it after collecting from feeds with credentials. */
static char *make_format_1_with_secrets(void)
{
    char *path = import_sample("project/old.paraspike");
    PskStore *store = psk_store_open(path, PSK_STORE_WRITE, NULL);
    PskArticle *articles[] = {
        SALE("login", "Alpha", "http://ann:hunter2@alpha.example/1", "buys"),
        SALE("traced", "Beta", "https://www.beta.example/2", "purchases"),
        SALE("https://gamma.example/3?access_token=hunter2", "Gamma",
             "https://gamma.example/3?access_token=hunter2&page=2", "snaps up"),
    };
    g_assert_true(psk_store_add_articles(store, articles, 3, &(guint64){0}, NULL));
    PskFeedState feed = {"https://feeds.beta.example/rss?key=hunter2", "", "v1", "", 7};
    g_assert_true(psk_store_save_feed(store, &feed, NULL));
    psk_store_free(store);
    run_ok("mine", path);
    execute_sql(path, "DROP INDEX restricted_articles; ALTER TABLE articles DROP COLUMN restricted;"
                      "DROP TRIGGER drop_empty_day; DROP TRIGGER drop_empty_outlet;"
                      "DROP TABLE settings; DROP TABLE removed_articles; PRAGMA user_version = 1");
    return path;
}

static void test_secrets_of_format_1(void)
{
    g_autofree char *path = make_format_1_with_secrets();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *release = test_scratch_path("release");
    for (int is_migrated = FALSE; is_migrated <= TRUE; is_migrated++) {
        g_assert_no_errno(g_chmod(path, is_migrated ? 0644 : 0444));
        if (is_migrated)
            run_ok("mine", path);
        g_assert_cmpint(folder_holds(folder, "hunter2"), ==, !is_migrated);
        g_autofree char *articles =
            finish_cli(start_cli((const char *[]){"articles", path, NULL}), 0);
        g_auto(GStrv) between_marks = g_strsplit(articles, "\"restricted\":true", -1);
        g_assert_cmpuint(g_strv_length(between_marks) - 1, ==, 2);
        g_autofree char *pairs =
            finish_cli(start_cli((const char *[]){"query", path, "snap up", "--json", "--examples",
                                                  "99", "--min-confidence", "0", NULL}),
                       0);
        const char *outputs[] = {articles, pairs};
        for (guint i = 0; i < G_N_ELEMENTS(outputs); i++) {
            g_assert_nonnull(strstr(outputs[i], "https://gamma.example/3?page=2"));
            g_assert_null(strstr(outputs[i], "hunter2"));
        }
        g_free(finish_cli(start_cli((const char *[]){"export", path, "-o", release, NULL}), 0));
        g_assert_true(folder_holds(release, "https://gamma.example/3?page=2"));
        g_assert_false(folder_holds(release, "hunter2"));
        g_assert_false(folder_holds(release, "zqAlpha"));
        g_assert_false(folder_holds(release, "zqBeta"));
    }
    run_ok("export", path, "-o", release, "--with-restricted");
    g_assert_true(folder_holds(release, "zqAlpha") && folder_holds(release, "zqBeta"));
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_READ, NULL);
    PskFeedState feed = {0};
    g_assert_true(psk_store_load_feed(store, "https://feeds.beta.example/rss", &feed, NULL));
    g_assert_cmpint(feed.not_before, ==, 7);
    psk_feed_state_clear(&feed);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/store/format/1", "format-1.paraspike.gz", test_fixture);
    g_test_add_func("/store/format/1-secrets", test_secrets_of_format_1);
    g_test_add_data_func("/store/format/2", "format-2.paraspike.gz", test_fixture);
    g_test_add_func("/store/format/2-additions", test_format_2);
    return g_test_run();
}
