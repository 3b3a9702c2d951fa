/* Where projects, releases and figures go by default, and where they must not go. */
#pragma once

#include "base/sandbox.h"
#include "pipeline/project.h"

#define PSK_PROJECT_SUFFIX ".paraspike"

/* Fails where a figure or a table saved at `path` would be lost, or would harm a project. */
gboolean psk_path_check_output(const char *path, const PskProject *project, GError **error);

/* The first that is kept of: the Documents folder, the home folder, and Paraspike's data folder. */
char *psk_dup_default_folder(void);

/* In the data folder, so that the sample is mined once and keeps its labels. */
char *psk_dup_sample_path(void);

/* In the default folder, and named after a file of news, so that importing that file again finds
 * the same project. `news` may be NULL. */
char *psk_dup_default_project(const char *news);

/* Beside the project, or in the default folder for one in the data folder. */
char *psk_dup_default_release(const char *project);

/* A project's path without its ending. */
char *psk_dup_project_stem(const char *path);
