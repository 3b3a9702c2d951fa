/* The operation that brings a project up to date: import or collect if asked to, and then mine. */
#pragma once

#include "document/errand.h"
#include "pipeline/intake/import.h"
#include "pipeline/learn/models.h"

/* The errand's data. Its strings are the errand's. */
typedef struct {
    const char *const *paths; /* to import, or NULL */
    PskImportOptions options;
    gboolean collects;
    const char *feed_list; /* NULL for the one that Paraspike ships */
    PskMethod method;
    PskWeightsOrigin weights; /* to choose from now on */

    gboolean is_mined;
    char *outcome; /* in a few words, translated */
} PskUpdate;

/* The `work` of an errand whose data is a PskUpdate. What could be read is mined even if a file
 * could not, and the errand then fails all the same. */
gboolean psk_update_work(PskErrand *errand, GError **error);

/* Copies all that `update` points to. */
PskErrand *psk_update_new_errand(const PskErrandKind *kind, gpointer owner,
                                 const PskUpdate *update);
