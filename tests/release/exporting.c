#include "exporting.h"

#include <sys/wait.h>

char *export_to(const Bench *bench, const char *name, const PskExportOptions *options)
{
    g_autoptr(GError) error = NULL;
    char *folder = test_scratch_path(name);
    psk_export(bench->project, folder, options, NULL, &error);
    g_assert_no_error(error);
    return folder;
}

char *read_part(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return test_read_file(path);
}

void assert_holds(const char *folder, const char *name, const char *part, gboolean holds)
{
    g_autofree char *text = read_part(folder, name);
    if ((strstr(text, part) != NULL) != holds)
        g_test_fail_printf("%s %s %s:\n%s", name, holds ? "lacks" : "holds", part, text);
}

int run_program(const char *folder, const char *const *words)
{
    int status = 0;
    if (!g_spawn_sync(folder, (char **)words, NULL,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                      &status, NULL))
        return STATUS_SKIPPED;
    g_assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

void assert_whole(const char *folder)
{
    g_assert_cmpint(run_program(folder, (const char *[]){"sha256sum", "-c", "SHA256SUMS", NULL}),
                    ==, 0);
}
