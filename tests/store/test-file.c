#include "projects.h"

#include "pipeline/project.h"
#include "store/articles.h"
#include "store/corrections.h"
#include "store/open.h"
#include "store/results.h"
#include "store/seal.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/xattr.h>
#include <unistd.h>

enum { PAGE_BYTES = 16384 };

static void make_project(const char *path)
{
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_SCRATCH, NULL);
    g_autofree char *text = g_strnfill(1000, 'x');
    for (int i = 0; i < 100; i++) {
        PskArticle *article = &(PskArticle){"id", i, "", "", "Title", text, "", ""};
        g_assert_true(psk_store_add_articles(store, &article, 1, &(guint64){0}, NULL));
    }
}

static GBytes *read_bytes(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

static guint count_files_beside(const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(GDir) folder = g_dir_open(parent, 0, NULL);
    guint n = 0;
    while (g_dir_read_name(folder))
        n++;
    return n - 1;
}

static void make_news_file(const char *path)
{
    g_assert_true(g_file_set_contents(path, "title,date\nRain at last,2020-05-15\n", -1, NULL));
}

static void make_tiny_file(const char *path)
{
    g_assert_true(g_file_set_contents(path, "\n", -1, NULL));
}

static void make_other_database(const char *path)
{
    execute_sql(path, "CREATE TABLE recipes (name)");
}

static void make_newer_project(const char *path)
{
    make_project(path);
    execute_sql(path, "PRAGMA user_version = 1000");
}

static void make_cut_project(const char *path)
{
    make_project(path);
    g_assert_no_errno(truncate(path, 14 * PAGE_BYTES));
}

static void make_overwritten_project(const char *path)
{
    make_project(path);
    FILE *file = fopen(path, "r+");
    g_assert_no_errno(fseek(file, -PAGE_BYTES, SEEK_END));
    fputs("A stray write lands in the last page.", file);
    fclose(file);
}

static void test_refused_untouched(void)
{
    const struct {
        void (*make)(const char *path);
        const char *says;
    } cases[] = {
        {make_news_file, "not a Paraspike project"},
        {make_tiny_file, "not a Paraspike project"},
        {make_other_database, "not a Paraspike project"},
        {make_newer_project, "a newer Paraspike"},
        {make_cut_project, "damaged"},
        {make_overwritten_project, "damaged"},
    };
    g_autofree char *news = test_write_file("news.csv", "title,date\nSnow,2020-05-16\n");
    g_autofree char *path = test_scratch_path("project/news.paraspike");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        cases[i].make(path);
        g_autoptr(GBytes) before = read_bytes(path);
        for (int is_import = FALSE; is_import <= TRUE; is_import++) {
            g_autoptr(TestRun) run = is_import ? test_run_cli(NULL, "import", path, news, NULL)
                                               : test_run_cli(NULL, "mine", path, NULL);
            g_autoptr(GBytes) after = read_bytes(path);
            if (run->status != 1 || !strstr(run->err, path) || !strstr(run->err, cases[i].says) ||
                !g_bytes_equal(before, after) || count_files_beside(path) > 0)
                g_test_fail_printf("case %u: %s", i, run->err);
        }
        g_assert_no_errno(g_unlink(path));
    }
}

static void test_cut(void)
{
    g_autofree char *path = test_scratch_path("project/news.paraspike");
    g_autofree char *other = test_scratch_path("other");
    make_project(path);
    g_autoptr(GBytes) whole = read_bytes(path);
    gssize size = (gssize)g_bytes_get_size(whole);
    const gssize lengths[] = {size - 1, size - 100, size - PAGE_BYTES, size / 2, 100, 99, 16, 1};
    const char *commands[][4] = {
        {"articles", path},
        {"mine", path},
        {"query", path, "buy"},
        {"bursts", path},
        {"series", path, "Norvik"},
        {"export", path, "-o", other},
        {"import", path, get_sample_path()},
        {"remove", path, "--id", "id"},
        {"label", "export", path},
        {"evaluate", "growth", path},
    };
    for (guint i = 0; i < G_N_ELEMENTS(lengths); i++) {
        g_assert_no_errno(truncate(path, lengths[i]));
        for (guint c = 0; c < (i == 0 ? G_N_ELEMENTS(commands) : 1); c++) {
            const char *const *words = commands[c];
            g_autofree char *message = run_expecting(1, words[0], words[1], words[2], words[3]);
            g_assert_nonnull(strstr(message, "damaged"));
        }
        g_autoptr(GBytes) after = read_bytes(path);
        g_assert_cmpmem(g_bytes_get_data(after, NULL), g_bytes_get_size(after),
                        g_bytes_get_data(whole, NULL), lengths[i]);
    }
}

/* As after a kill: the log has some pages, but not the last one. */
static void test_cut_beside_a_log(void)
{
    g_autofree char *path = test_scratch_path("news.paraspike");
    make_project(path);
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_WRITE, NULL);
    g_assert_true(
        psk_store_add_correction(store, &(PskCorrection){PSK_CORRECTION_HIDE_ENTITY, "A"}, NULL));
    run_ok("articles", path);
    GStatBuf status;
    g_assert_no_errno(g_stat(path, &status));
    g_assert_no_errno(truncate(path, status.st_size - 1));
    g_autofree char *message = run_expecting(1, "articles", path);
    g_assert_nonnull(strstr(message, "damaged"));
}

static gboolean is_sealed(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    gboolean sealed = psk_file_is_sealed(descriptor);
    close(descriptor);
    return sealed;
}

static void test_seal(void)
{
    g_autofree char *path = test_scratch_path("news.paraspike");
    make_project(path);
    if (setxattr(path, "user.test", "", 0, 0) != 0) {
        g_test_skip("this file system has no extended attributes");
        return;
    }
    execute_sql(path, "INSERT INTO settings VALUES ('padding', zeroblob(17000000))");
    g_assert_false(is_sealed(path));
    run_ok("import", path, get_sample_path());
    g_assert_true(is_sealed(path));
    run_ok("articles", path);
    run_ok("remove", path, "--outlet", "Bytemill");
    g_assert_true(is_sealed(path));

    FILE *file = fopen(path, "r+");
    g_assert_no_errno(fseek(file, 3L * PAGE_BYTES, SEEK_SET));
    fputs("A stray write lands in an early page.", file);
    fflush(file);
    g_assert_no_errno(futimens(fileno(file), (struct timespec[]){{1}, {1}}));
    fclose(file);
    g_assert_false(is_sealed(path));
    g_autofree char *message = run_expecting(1, "import", path, get_sample_path());
    g_assert_nonnull(strstr(message, "damaged"));
    g_assert_false(is_sealed(path));
}

static void test_missing(void)
{
    g_autofree char *path = test_scratch_path("what? 100% #1.paraspike");
    g_autoptr(GError) error = NULL;
    g_assert_null(psk_project_open(path, &error));
    g_assert_error(error, PSK_ERROR, PSK_ERROR_NOT_FOUND);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    psk_project_free(psk_project_create(path, NULL));
    g_assert_true(g_file_test(path, G_FILE_TEST_IS_REGULAR));
    g_assert_cmpuint(count_files_beside(path), ==, 0);
}

static void test_output_spares_it(void)
{
    g_autofree char *path = test_scratch_path("news.paraspike");
    make_project(path);
    g_autofree char *message = run_expecting(2, "explain", path, "e0123456789abcdef", "--lp", path);
    g_assert_nonnull(strstr(message, "is a part of a project"));
}

static void test_one_job(void)
{
    g_autofree char *path = test_scratch_path("news.paraspike");
    g_autofree char *alias = test_scratch_path("alias.paraspike");
    make_project(path);
    g_assert_no_errno(symlink(path, alias));
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_WRITE, NULL);
    g_autoptr(PskJob) job = psk_job_start(store, PSK_JOB_MINE, NULL);
    psk_job_free(psk_job_start(store, PSK_JOB_MINE, NULL));

    g_autoptr(TestRun) mine = test_run_cli(NULL, "mine", alias, NULL);
    g_autoptr(TestRun) remove = test_run_cli(NULL, "remove", path, "--id", "id", NULL);
    g_assert_cmpint(mine->status, ==, 1);
    g_assert_cmpint(remove->status, ==, 1);
    g_assert_nonnull(strstr(mine->err, "another mine or remove is running"));
    g_assert_nonnull(strstr(remove->err, "another mine or remove is running"));

    /* A correction needs no job. */
    g_autoptr(PskProject) other = psk_project_open(path, NULL);
    PskCorrection correction = {PSK_CORRECTION_HIDE_ENTITY, "Norvik", ""};
    g_assert_true(psk_project_add_correction(other, &correction, NULL));

    g_clear_pointer(&job, psk_job_free);
    g_autoptr(TestRun) later = test_run_cli(NULL, "remove", path, "--id", "id", NULL);
    g_assert_cmpint(later->status, ==, 0);
}

enum { N_WRITERS = 4, WRITES_EACH = 25 };

static gpointer create_and_write(gpointer path)
{
    g_autoptr(GError) error = NULL;
    for (int i = 0; i < WRITES_EACH; i++) {
        g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_SCRATCH, &error);
        g_assert_no_error(error);
        g_autofree char *name = g_strdup_printf("%p %d", (void *)g_thread_self(), i);
        psk_store_add_correction(store, &(PskCorrection){PSK_CORRECTION_HIDE_ENTITY, name}, &error);
        g_assert_no_error(error);
    }
    return NULL;
}

static void test_writers_take_turns(void)
{
    g_autofree char *path = test_scratch_path("news.paraspike");
    GThread *writers[N_WRITERS];
    for (int i = 0; i < N_WRITERS; i++)
        writers[i] = g_thread_new("writer", create_and_write, path);
    for (int i = 0; i < N_WRITERS; i++)
        g_thread_join(writers[i]);
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_READ, NULL);
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) corrections = psk_store_list_corrections(store, arena, NULL);
    g_assert_cmpuint(corrections->len, ==, N_WRITERS * WRITES_EACH);
}

static void write_result(PskStore *store, guint n_pairs, gboolean commits)
{
    g_autoptr(PskGeneration) generation = psk_generation_begin(store, (PskMethod){0}, NULL);
    for (guint rank = 1; rank <= n_pairs; rank++) {
        PskPair pair = {rank, rank, {"{a0} buy {a1}", "{a0} get {a1}"}};
        g_assert_true(psk_generation_add_pair(generation, &pair, NULL));
    }
    if (commits)
        g_assert_true(psk_generation_commit(generation, &(PskProvenance){0}, NULL));
}

static void test_generations(void)
{
    g_autofree char *path = test_scratch_path("news.paraspike");
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_SCRATCH, NULL);
    write_result(store, 1, TRUE);
    write_result(store, 2, TRUE);
    write_result(store, 3, FALSE);
    g_autoptr(PskResult) result = psk_store_open_result(store, (PskMethod){0}, NULL);
    g_assert_cmpuint(result->n_pairs, ==, 2);
    /* Each of these would fail if the table were still there. */
    execute_sql(path, "CREATE TABLE pairs_1 (x); CREATE TABLE pairs_3 (x)");

    execute_sql(path, "UPDATE pairs_2 SET record = x'01' WHERE rank = 2");
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GError) error = NULL;
    g_assert_null(psk_result_load_pair(result, 2, arena, &error));
    g_assert_error(error, PSK_ERROR, PSK_ERROR_DAMAGED);
    g_clear_error(&error);

    execute_sql(path, "UPDATE generations SET layout = 0");
    g_assert_null(psk_store_open_result(store, (PskMethod){0}, &error));
    g_assert_nonnull(strstr(error->message, "mine again"));
}

static void test_temporary(void)
{
    g_autofree char *abandoned =
        g_build_filename(g_get_user_cache_dir(), "paraspike", "run-killed", NULL);
    g_autofree char *leftover = g_build_filename(abandoned, "news.paraspike", NULL);
    g_assert_no_errno(g_mkdir_with_parents(abandoned, 0700));
    make_project(leftover);
    g_autoptr(PskProject) first = psk_project_new_temporary(NULL);
    PskProject *second = psk_project_new_temporary(NULL);
    g_autofree char *folder = g_path_get_dirname(psk_project_get_path(second));
    psk_project_free(second);
    g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
    g_assert_false(g_file_test(abandoned, G_FILE_TEST_EXISTS));
    g_assert_true(g_file_test(psk_project_get_path(first), G_FILE_TEST_EXISTS));
}

static void test_temporary_without_cache(void)
{
    g_autofree char *cache = g_build_filename(g_get_user_cache_dir(), "paraspike", NULL);
    g_rmdir(cache);
    g_assert_no_errno(g_mkdir_with_parents(g_get_user_cache_dir(), 0700));
    g_assert_true(g_file_set_contents(cache, "A file is in the way.", -1, NULL));
    g_autoptr(PskProject) project = psk_project_new_temporary(NULL);
    g_assert_nonnull(project);
    g_assert_no_errno(g_unlink(cache));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/store/file/refused-untouched", test_refused_untouched);
    g_test_add_func("/store/file/cut", test_cut);
    g_test_add_func("/store/file/cut-beside-a-log", test_cut_beside_a_log);
    g_test_add_func("/store/file/seal", test_seal);
    g_test_add_func("/store/file/missing", test_missing);
    g_test_add_func("/store/file/output-spares-it", test_output_spares_it);
    g_test_add_func("/store/file/one-job", test_one_job);
    g_test_add_func("/store/file/writers-take-turns", test_writers_take_turns);
    g_test_add_func("/store/file/generations", test_generations);
    g_test_add_func("/store/file/temporary", test_temporary);
    g_test_add_func("/store/file/temporary-without-cache", test_temporary_without_cache);
    return g_test_run();
}
