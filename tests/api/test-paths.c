/* Default folders, in and out of a Flatpak. As in the sandbox, the home folder lies in memory. */
#include "pipeline/paths.h"
#include "release/release.h"

#include <glib/gstdio.h>

#define HOME "/dev/shm/paraspike-test-home"
#define DATA "/usr/paraspike-test-data" /* on a disk; nothing is written there */
#define ID "org.paraspike.Paraspike"

static void set_environment(const char *sandbox, const char *documents)
{
    g_autofree char *path = g_build_filename(g_get_user_config_dir(), "user-dirs.dirs", NULL);
    g_autofree char *line = g_strdup_printf("XDG_DOCUMENTS_DIR=\"%s\"\n", documents);
    g_assert_true(g_file_set_contents(path, line, -1, NULL));
    g_reload_user_special_dirs_cache();
    g_assert_nonnull(g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS)); /* reads the file */
    g_unlink(path);
    if (sandbox)
        g_setenv("FLATPAK_ID", sandbox, TRUE);
    else
        g_unsetenv("FLATPAK_ID");
}

static void test_defaults(void)
{
    static const char *const cases[][3] = {
        {NULL, "$HOME/Documents", HOME "/Documents"},
        {ID, "/usr/Documents", "/usr/Documents"},
        {ID, "$HOME/Documents", DATA "/paraspike"},
        {ID, "$HOME/", DATA "/paraspike"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        set_environment(cases[i][0], cases[i][1]);
        g_autofree char *sample = psk_dup_sample_path();
        g_autofree char *project = psk_dup_default_project("/in/june.csv.gz");
        g_autofree char *release = psk_dup_default_release(sample);
        g_autofree char *namesake = psk_dup_default_project("sample.csv");
        g_autofree char *found = g_strjoin(" ", project, release, NULL);
        g_autofree char *wanted =
            g_strdup_printf("%s/june.paraspike %s/sample-release", cases[i][2], cases[i][2]);
        g_assert_cmpstr(found, ==, wanted);
        g_assert_cmpstr(namesake, !=, sample);
    }
}

static void test_what_is_kept(void)
{
    static const struct {
        const char *path;
        gboolean keeps_file, keeps_project;
    } cases[] = {
        {HOME "/a/b", FALSE, FALSE},
        {DATA "/a/b", TRUE, TRUE},
        {"/run/user/1000/doc/3f9a/a", TRUE, FALSE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        set_environment(ID, "$HOME/");
        g_assert_cmpint(psk_path_check_kept(cases[i].path, FALSE, NULL), ==, cases[i].keeps_file);
        g_assert_cmpint(psk_path_check_kept(cases[i].path, TRUE, NULL), ==, cases[i].keeps_project);
        set_environment(NULL, "$HOME/");
        g_assert_true(psk_path_check_kept(cases[i].path, TRUE, NULL));
    }
}

static void test_refusals(void)
{
    set_environment(ID, "$HOME/");
    g_autoptr(GError) of_project = NULL;
    g_autoptr(GError) of_release = NULL;
    g_assert_null(psk_project_create(HOME "/news.paraspike", &of_project));
    g_assert_nonnull(strstr(of_project->message, "flatpak override"));
    g_assert_false(psk_export_check(HOME "/release", &PSK_EXPORT_DEFAULTS, &of_release));
    g_assert_nonnull(strstr(of_release->message, "flatpak override"));
}

int main(int argc, char **argv)
{
    g_autofree char *settings = g_dir_make_tmp("paraspike-test-XXXXXX", NULL);
    g_setenv("HOME", HOME, TRUE);
    g_setenv("XDG_DATA_HOME", DATA, TRUE);
    g_setenv("XDG_CONFIG_HOME", settings, TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/paths/defaults", test_defaults);
    g_test_add_func("/paths/kept", test_what_is_kept);
    g_test_add_func("/paths/refusals", test_refusals);
    int status = g_test_run();
    g_rmdir(settings);
    return status;
}
