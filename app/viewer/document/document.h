/* An open project, as the main thread sees it. It never blocks: look-ups and edits go to a courier,
 * and long work to an operation. It notices within a second what another program has changed.
 *
 * Signals:
 *   "changed"               the overview is new, or an operation has started or finished
 *   "results-changed"       what was looked up before may no longer hold
 *   "failed" (GError)       an errand has failed, and its owner does not show that */
#pragma once

#include "document/operation.h"

typedef struct {
    const PskSummary *summary; /* NULL until something has been mined */
    GArray *methods;           /* PskMethod: those with a result */
    GArray *days;              /* PskCorpusDay */
    GArray *corrections;       /* PskCorrection */
    guint64 n_articles;
} PskOverview;

#define PSK_TYPE_DOCUMENT (psk_document_get_type())
G_DECLARE_FINAL_TYPE(PskDocument, psk_document, PSK, DOCUMENT, GObject)

/* With `may_create`, makes the project and its folder if they are missing. */
void psk_document_open_async(const char *path, gboolean may_create, GAsyncReadyCallback callback,
                             gpointer user_data);
PskDocument *psk_document_open_finish(GAsyncResult *result, GError **error);

const char *psk_document_get_path(PskDocument *self);

/* NULL until the first "changed", and good until the next. */
const PskOverview *psk_document_get_overview(PskDocument *self);

/* The method whose result is shown. If it has none, the first that has one takes its place. */
PskMethod psk_document_get_method(PskDocument *self);
void psk_document_set_method(PskDocument *self, PskMethod method);

/* Looks for changes now, instead of within the next second. */
void psk_document_poll(PskDocument *self);

/* Both take the errand. Only one operation runs at a time: a second is refused with "failed". */
void psk_document_send(PskDocument *self, PskErrand *errand);
void psk_document_operate(PskDocument *self, PskErrand *errand);

/* The running operation, or NULL. */
PskOperation *psk_document_get_operation(PskDocument *self);

/* Whether a look-up or an edit is under way. */
gboolean psk_document_has_errands(PskDocument *self);

gboolean psk_overview_has_method(const PskOverview *overview, PskMethod method);
