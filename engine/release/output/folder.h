/* The folder that a release is written into. It lies beside its destination, as .NAME.partial,
 * until it is whole, and then takes its place: see replace.h. */
#pragma once

#include "base/error.h"
#include "release/output/replace.h"

typedef struct PskFolder PskFolder;

/* What a folder's descriptor says. All is zero unless an export wrote it and its checksums. */
typedef struct {
    gboolean is_release;
    gboolean lacks_text;
    guint n_pairs;
    guint n_removals; /* see PskSummary */
} PskReleaseFacts;

PskReleaseFacts psk_folder_describe(const char *path);

static inline gboolean psk_folder_is_release(const char *path)
{
    return psk_folder_describe(path).is_release;
}

/* Whether a release may be put at `path`: it is missing, an empty folder or a release. */
gboolean psk_folder_check(const char *path, GError **error);

/* Also clears away what a killed export has left. */
PskFolder *psk_folder_new(const char *path, GError **error);

/* Removes what was written, unless it was published. */
void psk_folder_free(PskFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskFolder, psk_folder_free)

/* Writes the checksums of all files and replaces the destination. */
gboolean psk_folder_publish(PskFolder *folder, const PskTask *task, GError **error);

/* A name is a relative path of ASCII letters, digits, "-", "_" and ".", none of whose parts starts
 * with a dot: never news text. Folders are made as needed, and each name is written once. Several
 * threads may write to one folder. `size` may be -1. */
gboolean psk_folder_write(PskFolder *folder, const char *name, const char *bytes, gssize size,
                          GError **error);

/* A file that is written a little at a time. */
typedef struct PskOutput PskOutput;

PskOutput *psk_output_new(PskFolder *folder, const char *name, GError **error);
gboolean psk_output_write(PskOutput *output, const char *bytes, gsize size, GError **error);
gboolean psk_output_finish(PskOutput *output, GError **error);
void psk_output_free(PskOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskOutput, psk_output_free)

typedef struct {
    guint64 size;
    char sha256[65];
} PskFileFacts;

/* Of a finished file, or NULL. */
const PskFileFacts *psk_folder_get_facts(PskFolder *folder, const char *name);
