/* Import and mining are stopped at random points of their writing, by a kill or by a full disk.
 * With `-m thorough` there are 200 kills. */
#include "../support/support.h"

#include "store/articles.h"
#include "store/labels.h"
#include "store/open.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

enum { SEED = 6, QUICK_KILLS = 8, THOROUGH_KILLS = 200, N_PARTS = 6 };

/* The sample in parts, each of which an import of its own commits. */
typedef struct {
    char *parts[N_PARTS];
    char *path;
    guint64 n_committed;
    guint n_labels;
} Trial;

static Trial start_trial(void)
{
    g_autofree char *sample = g_test_build_filename(G_TEST_DIST, "../data/sample/news.jsonl", NULL);
    g_autofree char *text = test_read_file(sample);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    guint n_lines = g_strv_length(lines);
    Trial trial = {.path = test_scratch_path("news.paraspike")};
    for (guint part = 0; part < N_PARTS; part++) {
        g_autoptr(GString) contents = g_string_new(NULL);
        for (guint i = part * n_lines / N_PARTS; i < (part + 1) * n_lines / N_PARTS; i++)
            g_string_append_printf(contents, "%s\n", lines[i]);
        g_autofree char *name = g_strdup_printf("parts/%u.jsonl", part);
        trial.parts[part] = test_write_file(name, contents->str);
    }
    return trial;
}

static void clear_trial(Trial *trial)
{
    for (guint part = 0; part < N_PARTS; part++)
        g_free(trial->parts[part]);
    g_free(trial->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, clear_trial)

static void remove_project(Trial *trial)
{
    g_assert_no_errno(g_unlink(trial->path));
    trial->n_committed = trial->n_labels = 0;
}

static guint64 count_articles(PskStore *store)
{
    g_autoptr(GArray) days = psk_store_list_article_days(store, NULL);
    guint64 total = 0;
    for (guint i = 0; i < days->len; i++) {
        const PskArticleDay *day = &g_array_index(days, PskArticleDay, i);
        g_autoptr(GPtrArray) articles = psk_store_load_articles(store, day->date, NULL);
        g_assert_cmpuint(articles->len, ==, day->n_articles);
        total += articles->len;
    }
    return total;
}

static void add_label(Trial *trial, PskStore *store)
{
    g_autoptr(PskLabels) labels = psk_labels_new();
    PskLabel *label = psk_labels_add(labels, PSK_LABEL_EVENT, 2);
    label->id = label->day = ++trial->n_labels;
    label->judge = "test";
    label->phrases[0] = (PskLabelledPhrase){"{a0} buy {a1}", "buy"};
    label->phrases[1] = (PskLabelledPhrase){"{a0} acquire {a1}", "acquire"};
    g_assert_true(psk_store_put_label(store, label, NULL));
}

/* Starting a job checks every page. Then a label is added, for the next crash to spare. */
static void assert_nothing_lost(Trial *trial)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PskStore) store = psk_store_open(trial->path, PSK_STORE_CREATE, &error);
    g_autoptr(PskJob) job = store ? psk_job_start(store, PSK_JOB_IMPORT, &error) : NULL;
    g_assert_no_error(error);
    guint64 n_articles = count_articles(store);
    g_assert_cmpuint(n_articles, >=, trial->n_committed);
    trial->n_committed = n_articles;
    g_autoptr(PskLabels) labels = psk_labels_new();
    psk_store_list_labels(store, labels, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(labels->items->len, ==, trial->n_labels);
    add_label(trial, store);
}

/* Returns how long it took, in microseconds. `input` is NULL for a mine. */
static gint64 run_to_end(const Trial *trial, const char *input)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(TestRun) run =
        test_run_cli(NULL, input ? "import" : "mine", trial->path, input, NULL);
    if (run->status != 0)
        g_error("the next run failed: %s", run->err);
    return g_get_monotonic_time() - start;
}

static char *dup_release_checksums(const Trial *trial)
{
    g_autofree char *folder = test_scratch_path("release");
    g_autoptr(TestRun) run =
        test_run_cli(NULL, "export", trial->path, "-o", folder, "--min-confidence", "0", NULL);
    g_assert_cmpint(run->status, ==, 0);
    g_autofree char *checksums = g_build_filename(folder, "SHA256SUMS", NULL);
    return test_read_file(checksums);
}

/* The disk is full for any file of `data` bytes. */
static void limit_file_size(gpointer data)
{
    signal(SIGXFSZ, SIG_IGN);
    rlim_t size = GPOINTER_TO_SIZE(data);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size});
}

static GSubprocess *start(const Trial *trial, const char *input, gsize file_limit)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_PIPE);
    if (file_limit > 0)
        g_subprocess_launcher_set_child_setup(launcher, limit_file_size,
                                              GSIZE_TO_POINTER(file_limit), NULL);
    return g_subprocess_launcher_spawn(launcher, NULL, g_getenv("PARASPIKE_CLI"),
                                       input ? "import" : "mine", trial->path, input, NULL);
}

/* Whether it was still running. */
static gboolean kill_after(Trial *trial, const char *input, double microseconds)
{
    g_autoptr(GSubprocess) child = start(trial, input, 0);
    g_usleep((gulong)microseconds);
    g_subprocess_force_exit(child);
    g_assert_true(g_subprocess_wait(child, NULL, NULL));
    assert_nothing_lost(trial);
    return g_subprocess_get_if_signaled(child);
}

static void test_kills(void)
{
    g_auto(Trial) trial = start_trial();
    gint64 import_time = G_MAXINT64;
    for (guint part = 0; part < N_PARTS; part++) {
        gint64 time = run_to_end(&trial, trial.parts[part]);
        import_time = MIN(import_time, time);
    }
    gint64 mine_time = run_to_end(&trial, NULL);
    g_autofree char *expected = dup_release_checksums(&trial);

    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    guint n_kills = 0;
    while (n_kills < (g_test_thorough() ? THOROUGH_KILLS : QUICK_KILLS)) {
        remove_project(&trial);
        for (guint part = 0; part < N_PARTS; part++) {
            n_kills += kill_after(&trial, trial.parts[part], g_rand_double(random) * import_time);
            run_to_end(&trial, trial.parts[part]);
            assert_nothing_lost(&trial);
            n_kills +=
                kill_after(&trial, NULL, g_rand_double(random) * mine_time * (part + 1) / N_PARTS);
        }
        run_to_end(&trial, NULL);
        g_autofree char *found = dup_release_checksums(&trial);
        g_assert_cmpstr(found, ==, expected);
    }
    g_test_message("%u kills", n_kills);
}

/* Whether it ran out of room. */
static gboolean run_in_little_room(Trial *trial, const char *input, gsize file_limit)
{
    g_autoptr(GSubprocess) child = start(trial, input, file_limit);
    g_autofree char *messages = NULL;
    g_assert_true(g_subprocess_communicate_utf8(child, NULL, NULL, NULL, &messages, NULL));
    g_assert_true(g_subprocess_get_if_exited(child));
    gboolean has_failed = g_subprocess_get_exit_status(child) != 0;
    if (has_failed && !strstr(messages, "the disk is full"))
        g_error("with room for %" G_GSIZE_FORMAT " bytes: %s", file_limit, messages);
    assert_nothing_lost(trial);
    return has_failed;
}

static void test_full_disk(void)
{
    g_auto(Trial) trial = start_trial();
    g_autofree char *all = g_path_get_dirname(trial.parts[0]);
    run_to_end(&trial, all);
    run_to_end(&trial, NULL);
    g_autofree char *expected = dup_release_checksums(&trial);
    remove_project(&trial);

    run_to_end(&trial, trial.parts[0]);
    assert_nothing_lost(&trial);
    for (int is_mine = FALSE; is_mine <= TRUE; is_mine++) {
        guint n_failures = 0;
        for (gsize room = 10000; run_in_little_room(&trial, is_mine ? NULL : all, room); room *= 3)
            n_failures++;
        g_assert_cmpuint(n_failures, >=, 3);
    }
    g_autofree char *found = dup_release_checksums(&trial);
    g_assert_cmpstr(found, ==, expected);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/store/crashes/kills", test_kills);
    g_test_add_func("/store/crashes/full-disk", test_full_disk);
    return g_test_run();
}
