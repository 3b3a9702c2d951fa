/* An open project, as the main thread sees it. It never blocks: every engine call is a request.
 * Look-ups and edits run one after the other, so a look-up sees every edit that was sent before it.
 * The document notices within a second what another program has changed.
 *
 * Properties, to be read:
 *   "has-result"   something has been mined
 *   "busy"         a job is running
 *   "stage"        what that job is doing, translated
 *   "fraction"     how far the stage is; negative where it has no known end
 *
 * Signals:
 *   "changed"           the overview is new
 *   "results-changed"   what was looked up before may no longer hold
 *   "failed" (GError)   a request has failed, and its owner does not show that */
#pragma once

#include "document/request.h"

typedef struct {
    const PskSummary *summary; /* NULL until something has been mined */
    GArray *methods;           /* PskMethod: those with a result */
    GArray *corrections;       /* PskCorrection */
    guint64 n_articles;
    const char *outlet_shortage; /* see psk_query_check_outlets(); to be translated */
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

/* Takes the request. Only one job runs at a time: a second fails with PSK_ERROR_BUSY. */
void psk_document_send(PskDocument *self, PskRequest *request);

gboolean psk_document_is_busy(PskDocument *self);
void psk_document_cancel_job(PskDocument *self);

/* Whether a request other than a job is under way. */
gboolean psk_document_has_requests(PskDocument *self);

gboolean psk_overview_has_method(const PskOverview *overview, PskMethod method);
