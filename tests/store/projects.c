#include "projects.h"

#include <linux/capability.h>
#include <sqlite3.h>
#include <sys/prctl.h>

char *take_output(TestRun *taken, int status)
{
    g_autoptr(TestRun) run = taken;
    if (run->status != status)
        g_error("the exit status is %d, not %d: %s", run->status, status, run->err);
    return g_strdup(status == 0 ? run->out : run->err);
}

const char *get_sample_path(void)
{
    return g_test_get_filename(G_TEST_DIST, "../data/sample/news.jsonl", NULL);
}

char *import_sample(const char *name)
{
    char *path = test_scratch_path(name);
    run_ok("import", path, get_sample_path());
    return path;
}

guint count_lines(const char *text)
{
    guint n = 0;
    for (; *text; text++)
        n += *text == '\n';
    return n;
}

void execute_sql(const char *path, const char *script)
{
    sqlite3 *database;
    g_assert_cmpint(sqlite3_open(path, &database), ==, SQLITE_OK);
    g_assert_cmpint(sqlite3_exec(database, script, NULL, NULL, NULL), ==, SQLITE_OK);
    sqlite3_close(database);
}

gboolean folder_holds(const char *folder, const char *text)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *bytes = NULL;
        gsize size;
        if (g_file_get_contents(path, &bytes, &size, NULL)
                ? memmem(bytes, size, text, strlen(text)) != NULL
                : folder_holds(path, text))
            return TRUE;
    }
    return FALSE;
}

static void obey_file_modes(gpointer unused)
{
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
}

GSubprocess *start_cli(const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, g_getenv("PARASPIKE_CLI"));
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                  G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_child_setup(launcher, obey_file_modes, NULL, NULL);
    return g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, NULL);
}

char *finish_cli(GSubprocess *taken, int status)
{
    g_autoptr(GSubprocess) child = taken;
    TestRun *run = g_new0(TestRun, 1);
    g_assert_true(g_subprocess_communicate_utf8(child, "", NULL, &run->out, &run->err, NULL));
    run->status = g_subprocess_get_exit_status(child);
    return take_output(run, status);
}
