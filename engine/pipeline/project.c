#include "pipeline/project.h"

#include "base/sandbox.h"
#include "core/template.h"
#include "store/corrections.h"
#include "store/open.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define SCRATCH_PREFIX "run-"

struct PskProject {
    PskStore *store;
    char *scratch_folder; /* of a temporary project */
    int scratch_lock;     /* held on that folder for as long as it is in use */
};

static PskProject *open_project(const char *path, PskStoreMode mode, GError **error)
{
    PskStore *store =
        psk_path_check_kept(path, TRUE, error) ? psk_store_open(path, mode, error) : NULL;
    if (!store)
        return NULL;
    PskProject *project = g_new0(PskProject, 1);
    project->store = store;
    return project;
}

PskProject *psk_project_open(const char *path, GError **error)
{
    return open_project(path, PSK_STORE_WRITE, error);
}

PskProject *psk_project_create(const char *path, GError **error)
{
    return open_project(path, PSK_STORE_CREATE, error);
}

static void remove_scratch_folder(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_unlink(path);
    }
    g_rmdir(folder);
}

/* The descriptor that holds the lock, or -1. */
static int lock_folder(const char *folder, int operation)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor >= 0 && flock(descriptor, operation) != 0) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}

/* A killed run leaves its project behind, which may be gigabytes. */
static void remove_abandoned_folders(const char *parent)
{
    g_autoptr(GDir) folders = g_dir_open(parent, 0, NULL);
    for (const char *name; folders && (name = g_dir_read_name(folders));) {
        g_autofree char *folder = g_build_filename(parent, name, NULL);
        int lock =
            g_str_has_prefix(name, SCRATCH_PREFIX) ? lock_folder(folder, LOCK_EX | LOCK_NB) : -1;
        if (lock >= 0) {
            remove_scratch_folder(folder);
            close(lock);
        }
    }
}

static gboolean make_scratch_folder(PskProject *project, const char *parent)
{
    /* Holding the parent keeps another run from clearing our folder before it is locked. */
    int parent_lock = g_mkdir_with_parents(parent, 0700) == 0 ? lock_folder(parent, LOCK_EX) : -1;
    if (parent_lock < 0)
        return FALSE;
    remove_abandoned_folders(parent);
    g_autofree char *folder = g_build_filename(parent, SCRATCH_PREFIX "XXXXXX", NULL);
    if (g_mkdtemp(folder)) {
        project->scratch_lock = lock_folder(folder, LOCK_EX);
        project->scratch_folder = g_steal_pointer(&folder);
    }
    close(parent_lock);
    return project->scratch_folder != NULL;
}

/* /tmp comes second, since it is often held in memory. */
PskProject *psk_project_new_temporary(GError **error)
{
    g_autoptr(PskProject) project = g_new0(PskProject, 1);
    project->scratch_lock = -1;
    g_autofree char *parent = g_build_filename(g_get_user_cache_dir(), "paraspike", NULL);
    if (!make_scratch_folder(project, parent))
        project->scratch_folder = g_dir_make_tmp("paraspike-XXXXXX", error);
    if (!project->scratch_folder)
        return NULL;
    g_autofree char *path = g_build_filename(project->scratch_folder, "news.paraspike", NULL);
    project->store = psk_store_open(path, PSK_STORE_SCRATCH, error);
    return project->store ? g_steal_pointer(&project) : NULL;
}

void psk_project_free(PskProject *project)
{
    g_clear_pointer(&project->store, psk_store_free);
    if (project->scratch_folder) {
        remove_scratch_folder(project->scratch_folder);
        if (project->scratch_lock >= 0)
            close(project->scratch_lock);
    }
    g_free(project->scratch_folder);
    g_free(project);
}

const char *psk_project_get_path(const PskProject *project)
{
    return psk_store_get_path(project->store);
}

typedef gboolean (*CorrectFunc)(PskStore *store, const PskCorrection *correction, GError **error);

/* A pair is stored in its listed form, so that any way of writing it names the same correction. */
static gboolean correct(PskProject *project, CorrectFunc write, const PskCorrection *correction,
                        GError **error)
{
    if (correction->kind != PSK_CORRECTION_REJECT_PAIR)
        return write(project->store, correction, error);
    g_autofree char *first = g_strdup(correction->first);
    g_autofree char *second = g_strdup(correction->second);
    char *templates[2] = {first, second};
    psk_templates_normalize(templates);
    return write(project->store, &(PskCorrection){correction->kind, templates[0], templates[1]},
                 error);
}

gboolean psk_project_add_correction(PskProject *project, const PskCorrection *correction,
                                    GError **error)
{
    return correct(project, psk_store_add_correction, correction, error);
}

gboolean psk_project_remove_correction(PskProject *project, const PskCorrection *correction,
                                       GError **error)
{
    return correct(project, psk_store_remove_correction, correction, error);
}

PskStore *psk_project_get_store(const PskProject *project)
{
    return project->store;
}
