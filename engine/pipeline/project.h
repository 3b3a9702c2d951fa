/* A project as the apps hold it. One thread uses it at a time: a worker opens the path again. */
#pragma once

#include "base/error.h"
#include "core/correction.h"
#include "rank/method.h"

typedef struct PskProject PskProject;

/* The file must exist. One that is no project, a damaged one (PSK_ERROR_DAMAGED) and one from a
 * later version (PSK_ERROR_TOO_NEW) are refused untouched. */
PskProject *psk_project_open(const char *path, GError **error);

/* Opens the project, making it first if there is none. */
PskProject *psk_project_create(const char *path, GError **error);

/* A project in the user's cache folder, which is removed when it is freed. */
PskProject *psk_project_new_temporary(GError **error);

void psk_project_free(PskProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskProject, psk_project_free)

const char *psk_project_get_path(const PskProject *project);

/* Saved at once. A rejected pair and a hidden entity are gone from the next query; merged and split
 * entities take effect at the next mine. Removing a correction undoes it. */
gboolean psk_project_add_correction(PskProject *project, const PskCorrection *correction,
                                    GError **error);
gboolean psk_project_remove_correction(PskProject *project, const PskCorrection *correction,
                                       GError **error);

/* For pipeline/ and query/. */
struct PskStore *psk_project_get_store(const PskProject *project);
