/* Brings a project up to date in one call: imports or collects news if asked to, and then mines. */
#pragma once

#include "pipeline/intake/import.h"
#include "pipeline/mine/mine.h"

/* It owns its paths and its import options. */
typedef struct {
    GStrv paths; /* to import, or NULL */
    PskImportOptions import;
    gboolean collects;
    char *feed_list; /* NULL for the one that Paraspike ships */
    PskMineOptions mine;
} PskUpdate;

/* One that only mines. Another reference is g_atomic_rc_box_acquire(). */
PskUpdate *psk_update_new(void);
void psk_update_unref(PskUpdate *update);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskUpdate, psk_update_unref)

typedef struct {
    guint64 n_new; /* articles */
    guint64 n_skipped;
    gboolean is_mined;
    PskMineReport mine;
} PskUpdateReport;

/* What could be read is mined even if a file could not, and the call then fails all the same. A
 * feed that fails is a notice, unless all do. */
gboolean psk_update_run(PskProject *project, const PskUpdate *update, const PskTask *task,
                        PskUpdateReport *report, GError **error);

/* Whether adding or removing such a correction takes effect only at the next mine. */
static inline gboolean psk_correction_needs_mining(PskCorrectionKind kind)
{
    return kind == PSK_CORRECTION_MERGE_ENTITIES || kind == PSK_CORRECTION_SPLIT_ENTITIES;
}
