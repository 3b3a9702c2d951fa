#include "pipeline/paths.h"

#include "ingest/own-files.h"

gboolean psk_path_check_output(const char *path, const PskProject *project, GError **error)
{
    if (psk_is_project_file(path, psk_project_get_path(project)))
        return psk_fail(error, PSK_ERROR_INPUT, "%s is a part of a project: choose another name",
                        path);
    return psk_path_check_kept(path, FALSE, error);
}

char *psk_dup_default_folder(void)
{
    const char *folders[] = {g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS), g_get_home_dir()};
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++)
        if (folders[i] && psk_path_check_kept(folders[i], TRUE, NULL))
            return g_strdup(folders[i]);
    return g_build_filename(g_get_user_data_dir(), "paraspike", NULL);
}

char *psk_dup_sample_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "paraspike", "sample" PSK_PROJECT_SUFFIX, NULL);
}

char *psk_dup_default_project(const char *news)
{
    g_autofree char *folder = psk_dup_default_folder();
    g_autofree char *name = g_path_get_basename(news ? news : "news");
    name[1 + strcspn(name + 1, ".")] = '\0';
    g_autofree char *path = g_strconcat(folder, "/", name, PSK_PROJECT_SUFFIX, NULL);
    g_autofree char *sample = psk_dup_sample_path();
    return g_str_equal(path, sample) ? psk_dup_default_project(NULL) : g_steal_pointer(&path);
}

char *psk_dup_default_release(const char *project)
{
    g_autofree char *stem = psk_dup_project_stem(project);
    if (!g_str_has_prefix(stem, g_get_user_data_dir()))
        return g_strconcat(stem, "-release", NULL);
    g_autofree char *folder = psk_dup_default_folder();
    return g_strconcat(folder, strrchr(stem, '/'), "-release", NULL);
}

char *psk_dup_project_stem(const char *path)
{
    gsize ending = g_str_has_suffix(path, PSK_PROJECT_SUFFIX) ? strlen(PSK_PROJECT_SUFFIX) : 0;
    return g_strndup(path, strlen(path) - ending);
}
