#include "support.h"

#include "core/template.h"
#include "extract/predicate.h"

#include "base/data.h"
#include "ingest/source.h"

#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return remove(path);
}

static void remove_home(void)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(g_get_home_dir(), remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks by design and hides the folders from
 * child processes. */
void test_init(int *argc, char ***argv)
{
    g_autofree char *home = g_dir_make_tmp("paraspike-test-XXXXXX", NULL);
    g_assert_nonnull(home);
    g_setenv("HOME", home, TRUE);
    static const char *const folders[] = {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                          "XDG_STATE_HOME"};
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++)
        g_unsetenv(folders[i]);
    g_assert_cmpstr(g_get_home_dir(), ==, home);
    atexit(remove_home);
    g_test_init(argc, argv, NULL);
}

char *test_scratch_path(const char *name)
{
    char *path = g_build_filename(g_get_home_dir(), "scratch", g_test_get_path(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    return path;
}

char *test_write_file(const char *name, const char *contents)
{
    g_autoptr(GError) error = NULL;
    char *path = test_scratch_path(name);
    g_file_set_contents_full(path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error);
    g_assert_no_error(error);
    return path;
}

char *test_read_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *contents = NULL;
    g_file_get_contents(path, &contents, NULL, &error);
    g_assert_no_error(error);
    return contents;
}

char *test_shared_path(const char *name)
{
    const char *folder = g_getenv("PARASPIKE_SHARED");
    g_autofree char *path = folder ? g_build_filename(folder, name, NULL)
                                   : g_test_build_filename(G_TEST_DIST, "../../shared", name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    g_test_skip_printf("the outside data %s is absent", name);
    return NULL;
}

static void link_entries(const char *from, const char *to, const char *left_out)
{
    g_assert_no_errno(g_mkdir_with_parents(to, 0700));
    g_autoptr(GDir) entries = g_dir_open(from, 0, NULL);
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *target = g_build_filename(from, name, NULL);
        g_autofree char *link = g_build_filename(to, name, NULL);
        if (!g_str_equal(name, left_out) && !g_str_has_suffix(name, ".zst"))
            g_assert_no_errno(symlink(target, link));
    }
}

void test_shorten_data(const char *folder, const char *name, guint n_lines)
{
    g_autofree char *shipped = psk_data_dup_path("");
    g_autofree char *shipped_folder = psk_data_dup_path(folder);
    g_autofree char *copy = g_build_filename(g_get_home_dir(), "data", NULL);
    g_autofree char *copied_folder = g_build_filename(copy, folder, NULL);
    link_entries(shipped, copy, folder);
    link_entries(shipped_folder, copied_folder, name);

    g_autofree char *whole = g_build_filename(shipped_folder, name, NULL);
    g_autoptr(PskSource) source = psk_source_open(whole, NULL);
    g_autoptr(GString) kept = g_string_new(NULL);
    while (n_lines-- > 0)
        g_string_append_printf(kept, "%s\n", psk_source_read_line(source, NULL, NULL));
    g_autofree char *shortened = g_build_filename(copied_folder, name, NULL);
    g_assert_true(g_file_set_contents(shortened, kept->str, -1, NULL));
    g_setenv("PARASPIKE_DATA", copy, TRUE);
}

TestRun *test_run_cli(const char *input, ...)
{
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    g_ptr_array_add(argv, (char *)g_getenv("PARASPIKE_CLI"));
    g_assert_nonnull(argv->pdata[0]);
    va_list words;
    va_start(words, input);
    while (argv->pdata[argv->len - 1])
        g_ptr_array_add(argv, va_arg(words, char *));
    va_end(words);

    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) child =
        g_subprocess_newv((const char *const *)argv->pdata,
                          G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                              G_SUBPROCESS_FLAGS_STDERR_PIPE,
                          &error);
    g_assert_no_error(error);
    TestRun *run = g_new0(TestRun, 1);
    g_subprocess_communicate_utf8(child, input ? input : "", NULL, &run->out, &run->err, &error);
    g_assert_no_error(error);
    if (!g_subprocess_get_if_exited(child))
        g_error("the CLI crashed: %s", run->err);
    run->status = g_subprocess_get_exit_status(child);
    return run;
}

void test_run_free(TestRun *run)
{
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}

PskPhrase test_build_phrase(const char *template, const char *head, PskPredicateKind kind,
                            gboolean is_passive)
{
    static PskPredicateBuilder *builder;
    static PskArena *arena;
    if (!builder) {
        builder = psk_predicate_builder_new(NULL);
        arena = psk_arena_new();
    }
    g_autofree char *forward = psk_template_dup_forward(template);
    char *rest = psk_arena_string(arena, forward, -1);
    const char *words[16] = {""};
    guint n_words = 0;
    while (rest && n_words < G_N_ELEMENTS(words))
        words[n_words++] = strsep(&rest, " ");
    head = psk_arena_string(arena, head ? head : words[*words[0] == '{' && n_words > 1], -1);
    return (PskPhrase){psk_arena_string(arena, template, -1),
                       psk_predicate_build(builder, kind, is_passive, words, n_words, head, arena),
                       psk_template_is_reversed(template) ? PSK_SLOTS_CROSSED : PSK_SLOTS_IN_LINE};
}
