/* Which weights a mine uses: the rule in pipeline/learn/models.h, through the CLI and the library.
 */
#include "../support/support.h"

#include "api/paraspike.h"
#include "base/data.h"
#include "query/query.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define RUN(...) succeed(test_run_cli(NULL, __VA_ARGS__, NULL))
#define assert_says(run, part)                                                                     \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autoptr(TestRun) said = run;                                                             \
        g_assert_cmpstr(strstr(said->err, part) ? (part) : said->err, ==, part);                   \
    }                                                                                              \
    G_STMT_END

static TestRun *succeed(TestRun *run)
{
    g_assert_cmpstr(run->status == 0 ? "" : run->err, ==, "");
    return run;
}

static void import_sample(const char *path)
{
    g_autofree char *folder = test_scratch_path(".");
    g_assert_no_errno(g_chdir(folder));
    g_autofree char *news = psk_data_dup_path("sample/news.jsonl");
    test_run_free(RUN("import", path, news));
}

/* The stamp of the weights that the default method's result was mined with. */
static guint64 get_stamp(const char *path)
{
    g_autoptr(PskProject) project = psk_project_open(path, NULL);
    g_autoptr(PskQuery) query = psk_query_new(project, (PskMethod){0}, NULL);
    g_autoptr(PskArena) arena = psk_arena_new();
    return psk_query_summarize(query, arena, NULL)->provenance.weights_stamp;
}

static void label(const char *kind, const char *sheet, const char *answers, const char *option)
{
    test_run_free(RUN("label", "draw", "p", kind, "-n", "3", "-o", sheet, option));
    test_run_free(
        succeed(test_run_cli(answers, "label", "read", "p", sheet, "-", "--judge=ana", NULL)));
}

static void save_labels(const char *name, TestRun *run)
{
    g_free(test_write_file(name, run->out));
    test_run_free(run);
}

static void test_files_are_remembered(void)
{
    import_sample("p");
    assert_says(RUN("mine", "p"), "Weights for events: shipped.");
    guint64 shipped = get_stamp("p");
    g_free(test_write_file("e.weights", "paraspike-weights 1\npairwise bias 2\n"));
    g_free(test_write_file("p.weights", "paraspike-combined 1\nbias 3\n"));
    test_run_free(RUN("mine", "p", "--weights=e.weights", "--pair-weights=p.weights"));
    guint64 own = get_stamp("p");
    g_assert_cmphex(own, !=, shipped);

    g_assert_no_errno(g_unlink("e.weights"));
    g_assert_no_errno(g_unlink("p.weights"));
    label("--events", "e.txt", "1: all\n2: none\n3: all\n", NULL);
    assert_says(RUN("mine", "p"), "the file that was chosen last (--shipped-weights goes back). "
                                  "The project's labels count again after --learn-weights.");
    g_assert_cmphex(get_stamp("p"), ==, own);

    test_run_free(RUN("mine", "p", "--shipped-weights"));
    assert_says(RUN("mine", "p"), "Weights for pairs: shipped.");
    g_assert_cmphex(get_stamp("p"), ==, shipped);
    assert_says(RUN("mine", "p", "--learn-weights"), "learned with 3 of the project's 3 labels");
}

static void note_training(const char *stage, guint64 done, guint64 total, gpointer has_trained)
{
    *(gboolean *)has_trained |= g_str_equal(stage, "Training");
}

static gboolean trains_in_library(const char *path)
{
    gboolean has_trained = FALSE;
    g_autoptr(PskMiner) miner = psk_miner_open(path, NULL);
    psk_miner_set_callbacks(miner, note_training, NULL, &has_trained);
    g_assert_true(psk_miner_mine(miner, NULL));
    return has_trained;
}

static void test_labels_count_everywhere(void)
{
    import_sample("p");
    test_run_free(RUN("mine", "p"));
    guint64 shipped = get_stamp("p");
    label("--events", "e.txt", "1: all\n2: none\n3: all\n", NULL);
    save_labels("labels.jsonl", RUN("label", "export", "p"));
    g_assert_true(trains_in_library("p"));
    guint64 learned = get_stamp("p");
    g_assert_cmphex(learned, !=, shipped);
    g_assert_false(trains_in_library("p"));
    assert_says(RUN("mine", "p"), "Weights for events: learned with 3 of the project's 3 labels.");
    g_assert_cmphex(get_stamp("p"), ==, learned);

    /* They count at the first mine of a project, which has no result to find them in yet. */
    import_sample("q");
    test_run_free(RUN("label", "import", "q", "labels.jsonl"));
    assert_says(RUN("mine", "q"), "learned with 3 of");
    g_assert_cmphex(get_stamp("q"), ==, learned);

    label("--events", "e.txt", "2: all\n", NULL);
    g_assert_true(trains_in_library("p"));
    g_autoptr(PskMiner) miner = psk_miner_open("p", NULL);
    psk_miner_use_shipped_weights(miner, TRUE);
    g_assert_true(psk_miner_mine(miner, NULL));
    g_assert_cmphex(get_stamp("p"), ==, shipped);
}

static void test_held_out_labels_never_train(void)
{
    import_sample("p");
    test_run_free(RUN("mine", "p"));
    guint64 shipped = get_stamp("p");
    label("--pairs", "p.txt", "1 y 2 n 3 y\n", "--held-out");
    label("--events", "e.txt", "1: all\n2: none\n3: all\n", NULL);
    save_labels("marked.jsonl", RUN("label", "export", "p", "--hold-out-from=2000-01-01"));
    test_run_free(RUN("label", "import", "p", "marked.jsonl"));
    /* The same answers again, without the mark. */
    label("--events", "e.txt", "1: all\n2: none\n3: all\n", NULL);
    g_assert_false(trains_in_library("p"));
    g_assert_cmphex(get_stamp("p"), ==, shipped);
}

static void test_labelled_pairs(void)
{
    import_sample("p");
    test_run_free(RUN("mine", "p", "--keep-all"));
    guint64 shipped = get_stamp("p");
    label("--pairs", "p.txt", "1 n 2 n 3 n\n", "--confidence=0-0.15");
    assert_says(RUN("mine", "p"), "Weights for pairs: learned with 3 of the project's 3 labels.");
    g_assert_cmphex(get_stamp("p"), !=, shipped);
    /* The unlikely pairs are still there for the next training. */
    g_autoptr(TestRun) export = RUN("label", "export", "p");
    g_assert_null(strstr(export->err, "are not in its latest"));
}

/* The fixture was mined with weights other than the shipped ones. */
static void test_weights_of_the_first_version(void)
{
    g_autofree char *folder = test_scratch_path(".");
    g_assert_no_errno(g_chdir(folder));
    const char *fixture = g_test_get_filename(G_TEST_DIST, "store/format-1.paraspike.gz", NULL);
    const char *unpack[] = {"sh", "-c", "gzip -dc \"$0\" >old", fixture, NULL};
    g_assert_true(g_spawn_sync(NULL, (char **)unpack, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, NULL, NULL));
    assert_says(RUN("mine", "old"), "did not store a file given as --pair-weights");
    g_autoptr(TestRun) again = RUN("mine", "old");
    g_assert_null(strstr(again->err, "0.1.0"));
    g_autoptr(PskProject) project = psk_project_open("old", NULL);
    g_autoptr(PskQuery) query = psk_query_new(project, (PskMethod){0}, NULL);
    g_autoptr(PskArena) arena = psk_arena_new();
    g_assert_nonnull(
        strstr(psk_query_summarize(query, arena, NULL)->provenance.weights, "Set by reasoning."));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    /* A few of the shipped labels of each kind keep training short. */
    g_autofree char *pairs = psk_data_dup_path("labels/pairs-days-2.jsonl.zst");
    test_shorten_data("labels", "events.jsonl.zst", 150);
    g_autofree char *link = psk_data_dup_path("labels/pairs.jsonl.zst");
    g_assert_no_errno(symlink(pairs, link));
    g_test_add_func("/chosen-weights/files", test_files_are_remembered);
    g_test_add_func("/chosen-weights/labels", test_labels_count_everywhere);
    g_test_add_func("/chosen-weights/held-out", test_held_out_labels_never_train);
    g_test_add_func("/chosen-weights/pairs", test_labelled_pairs);
    g_test_add_func("/chosen-weights/first-version", test_weights_of_the_first_version);
    return g_test_run();
}
