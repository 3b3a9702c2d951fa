/* An engine call made away from the main thread, and what it brings back.
 *
 * The main thread fills in `data` and hands the errand to a document. Another thread does the work
 * and leaves its results in `data`, and the main thread shows them. Whoever needs the results for
 * longer keeps a reference, since everything in them lives as long as the errand. */
#pragma once

#include "base/task.h"
#include "query/query.h"

typedef struct PskErrand PskErrand;

typedef struct {
    gsize size; /* of `data`, which starts as zeros */
    gboolean (*work)(PskErrand *errand, GError **error);
    void (*show)(gpointer owner, PskErrand *errand);
    /* Shows `error` in place. Without it, the document reports the failure. */
    void (*fail)(gpointer owner, PskErrand *errand);
    /* It is never skipped. Any other errand gives way to a newer one of its kind and owner. */
    gboolean must_run;
} PskErrandKind;

struct PskErrand {
    const PskErrandKind *kind;
    GWeakRef owner;
    gpointer data;
    PskArena *arena;
    PskMethod method; /* the document's, when the errand was sent */

    /* Lent to `work`. A look-up has a query, and a long operation a task. */
    PskProject *project;
    PskQuery *query;
    const PskTask *task;

    GError *error;
    GString *notices; /* of a long operation: what the engine has remarked on, a line each */
    GArray *kept;
    gint is_superseded;
};

/* `owner` is a GObject. If it is gone by then, nothing is shown. */
PskErrand *psk_errand_new(const PskErrandKind *kind, gpointer owner);
PskErrand *psk_errand_ref(PskErrand *errand);
void psk_errand_unref(PskErrand *errand);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskErrand, psk_errand_unref)

/* Makes `*place` refer to `errand`, which may be NULL. */
void psk_errand_set(PskErrand **place, PskErrand *errand);

/* These make something live as long as the errand, and return it. NULL stays NULL. */
gpointer psk_errand_keep(PskErrand *errand, gpointer thing, GDestroyNotify destroy);
GArray *psk_errand_keep_array(PskErrand *errand, GArray *array);
const char *psk_errand_keep_text(PskErrand *errand, const char *text);

/* Calls `show` or `fail`. Returns FALSE if there is a failure that nobody has shown. */
gboolean psk_errand_deliver(PskErrand *errand);
