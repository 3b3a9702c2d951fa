#include "../pipeline/intake/server.h"
#include "projects.h"

#include "pipeline/remove.h"
#include "store/labels.h"
#include "store/open.h"
#include "store/sql.h"

static const char NEWS[] = "id,outlet,date,title\n"
                           "1,Harbour Post,1970-01-01T12:00:00Z,A\n"
                           "2,Harbour Post,2025-03-02,B\n"
                           "2,Harbour Post,2025-03-03,C\n"
                           "2,Evening Ledger,2025-03-03,D\n"
                           "3,Evening Ledger,2025-03-04,E\n";

static char *list_titles(const char *path)
{
    g_autofree char *lines = run_expecting(0, "articles", path);
    GString *titles = g_string_new(NULL);
    for (const char *c = lines; (c = strstr(c, "\"title\":\"")); c++)
        g_string_append_c(titles, c[strlen("\"title\":\"")]);
    return g_string_free(titles, FALSE);
}

static void test_selectors(void)
{
    const struct {
        const char *words[4];
        int status;
        const char *left;
    } cases[] = {
        {{NULL}, 2, "ABCDE"},
        {{"--outlet", ""}, 2, "ABCDE"},
        {{"--from", "March"}, 2, "ABCDE"},
        {{"--id", "1", "--id", "9"}, 1, "ABCDE"},
        {{"--outlet", "Nowhere"}, 1, "ABCDE"},
        {{"--from", "2026-01-01"}, 1, "ABCDE"},
        {{"--id", "2"}, 0, "AE"},
        {{"--id", "1", "--id", "3"}, 0, "BCD"},
        {{"--id", "2", "--outlet", "the harbour post"}, 0, "ADE"},
        {{"--outlet", "Evening Ledger"}, 0, "ABC"},
        {{"--to", "1970-01-01"}, 0, "BCDE"},
        {{"--from", "2025-03-03", "--to", "2025-03-03"}, 0, "ABE"},
        {{"--from", "1970-01-01"}, 0, ""},
    };
    g_autofree char *news = test_write_file("news.csv", NEWS);
    g_autofree char *path = test_scratch_path("news.paraspike");
    run_ok("import", path, news);
    g_autofree char *first_day = run_expecting(0, "articles", path, "--to", "1970-01-01");
    g_assert_cmpuint(count_lines(first_day), ==, 1);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *const *words = cases[i].words;
        /* An import brings back what the case before removed. */
        run_ok("import", path, news);
        g_free(
            run_expecting(cases[i].status, "remove", path, words[0], words[1], words[2], words[3]));
        g_autofree char *left = list_titles(path);
        g_assert_cmpstr(left, ==, cases[i].left);
    }
}

static void put_label(PskStore *store, guint64 id, const char *const *templates, guint n)
{
    g_autoptr(PskLabels) labels = psk_labels_new();
    PskLabel *label = psk_labels_add(labels, PSK_LABEL_EVENT, n);
    label->id = label->day = id;
    label->judge = "test";
    label->gold = ((1U << n) - 1) & ~2U;
    PskAnchor anchors[] = {{"zq-private"}, {"kept"}};
    for (guint i = 0; i < n; i++)
        label->phrases[i] =
            (PskLabelledPhrase){templates[i], "buy", anchors + (i == 1), i == 2 ? 2 : 1};
    g_assert_true(psk_store_put_label(store, label, NULL));
}

static char *mine_and_export(const char *path, const char *folder)
{
    run_ok("mine", path);
    run_ok("export", path, "-o", folder, "--min-confidence", "0");
    g_autofree char *pairs = g_build_filename(folder, "paraphrases.tsv", NULL);
    return test_read_file(pairs);
}

/* A search cannot see into compressed records. So this counts those in the file and its log that
 * are not the parse of another day than the two of the removed articles. */
static guint count_other_frames(PskStore *store)
{
    enum { OPENING = 16 };
    g_auto(PskSql) sql = psk_sql_start(
        store, "SELECT 1 FROM day_parts WHERE instr(?, substr(bytes, 1, 16)) = 1 "
               "AND date(day * 86400, 'unixepoch') NOT IN ('2025-03-26', '2025-05-27')");
    guint n_frames = 0;
    for (int is_log = 0; is_log < 2; is_log++) {
        g_autofree char *path = g_strconcat(psk_store_get_path(store), is_log ? "-wal" : "", NULL);
        g_autofree char *bytes = NULL;
        gsize size;
        g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
        for (gsize at = 0; at + OPENING <= size; at++) {
            if (memcmp(bytes + at, "\x28\xb5\x2f\xfd", 4) != 0)
                continue;
            psk_sql_bind_blob(&sql, bytes + at, OPENING);
            n_frames += !psk_sql_step(&sql);
            g_assert_true(psk_sql_finish(&sql, NULL));
        }
    }
    return n_frames;
}

static void test_no_trace(void)
{
    static const char *const traces[] = {"zq-private", "Zqbugle", "zqbugle", "zqword", NULL};
    g_autofree char *news = test_write_file(
        "private.csv", "id,outlet,url,date,title\n"
                       "zq-private,Zqbugle,https://zqbugle.example/1,2025-03-26T09:00:00Z,"
                       "Aerolume snaps up Skerry Lines in zqword deal\n"
                       "zq-private,Zqbugle,https://zqbugle.example/1,2025-05-27T09:00:00Z,"
                       "Aerolume pockets Skerry Lines for a zqword\n");
    g_autofree char *path = import_sample("project/news.paraspike");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *release = test_scratch_path("release");
    g_autofree char *expected = mine_and_export(path, release);
    run_ok("import", path, news);
    run_ok("mine", path, "--method", "chirps");
    run_ok("mine", path);
    g_free(mine_and_export(path, release));
    g_assert_true(folder_holds(release, "zqword"));

    /* It stays open, as the viewer would, so that the log is not deleted. */
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_WRITE, NULL);
    const char *const templates[] = {"{a0} zqword {a1}", "{a0} sue {a1}", "{a0} buy {a1}"};
    put_label(store, 1, templates, 3);
    put_label(store, 2, templates, 2);
    for (const char *const *trace = traces; *trace; trace++)
        g_assert_true(folder_holds(folder, *trace));
    run_ok("remove", path, "--id", "zq-private");
    g_assert_cmpuint(count_other_frames(store), ==, 0);
    for (const char *const *trace = traces; *trace; trace++)
        g_assert_false(folder_holds(folder, *trace));

    g_autoptr(PskLabels) labels = psk_labels_new();
    g_assert_true(psk_store_list_labels(store, labels, NULL));
    g_assert_cmpuint(labels->items->len, ==, 1);
    const PskLabel *label = psk_labels_get(labels, 0);
    g_assert_cmpuint(label->n_phrases, ==, 2);
    g_assert_cmpstr(label->phrases[1].template, ==, "{a0} buy {a1}");
    g_assert_cmphex(label->gold, ==, 2);

    g_autofree char *refusal = run_expecting(1, "export", path, "-o", release);
    g_assert_nonnull(strstr(refusal, "mine again"));
    g_autofree char *found = mine_and_export(path, release);
    g_assert_cmpuint(count_other_frames(store), >, 0);
    g_assert_cmpstr(found, ==, expected);
    for (const char *const *trace = traces; *trace; trace++)
        g_assert_false(folder_holds(release, *trace));
}

static void cancel_rewrite(const char *stage, guint64 done, guint64 total, gpointer cancellable)
{
    if (g_str_has_prefix(stage, "Rewriting"))
        g_cancellable_cancel(cancellable);
}

static void test_interrupted(void)
{
    g_autofree char *path = import_sample("project/news.paraspike");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(PskProject) project = psk_project_open(path, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    PskTask task = {0, cancellable, cancel_rewrite, NULL, cancellable};
    g_assert_false(psk_remove(project, &(PskRemoveOptions){.outlet = "Bytemill"}, &task,
                              &(PskRemoveReport){0}, NULL));
    g_assert_true(folder_holds(folder, "Bytemill"));
    g_free(run_expecting(1, "remove", path, "--outlet", "Bytemill"));
    g_assert_false(folder_holds(folder, "Bytemill"));
}

#define ITEM(title, rest) "<item><title>" title "</title>" rest "</item>"
#define DATED "<pubDate>Mon, 03 Mar 2025 06:00:00 GMT</pubDate>"
#define FEED(items) "<rss><channel><title>Harbour Post</title>" items "</channel></rss>"

static void test_collect_leaves_it_out(void)
{
    const Route routes[] = {{"/feed", 200, NULL,
                             FEED(ITEM("A", "<guid isPermaLink='false'>a</guid>") ITEM(
                                 "B", "<link>https://post.example/b</link>" DATED) ITEM("C", "")),
                             .only_once = TRUE},
                            {"/feed", 200, NULL,
                             FEED(ITEM("A, edited", "<guid isPermaLink='false'>a</guid>" DATED)
                                      ITEM("B, edited", "<link>https://post.example/b</link>" DATED)
                                          ITEM("C", "") ITEM("D", DATED))},
                            {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *feed = server_expand(server, "BASE/feed");
    g_autofree char *path = test_scratch_path("news.paraspike");
    run_ok("collect", path, feed);
    g_autofree char *before = run_expecting(0, "articles", path);
    g_assert_cmpuint(count_lines(before), ==, 3);
    run_ok("remove", path, "--from", "2025-01-01");
    run_ok("collect", path, feed);
    g_autofree char *after = list_titles(path);
    g_assert_cmpstr(after, ==, "D");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/store/remove/selectors", test_selectors);
    g_test_add_func("/store/remove/no-trace", test_no_trace);
    g_test_add_func("/store/remove/interrupted", test_interrupted);
    g_test_add_func("/store/remove/collect-leaves-it-out", test_collect_leaves_it_out);
    return g_test_run();
}
