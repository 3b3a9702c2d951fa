/* An engine call that runs away from the main thread, as a GTask, and the results that it returns.
 *
 * The main thread fills in `data` and sends the request to a document. Another thread calls `work`,
 * which leaves its results in `data`, and the main thread calls `show`. The results live as long as
 * the request, so a widget that goes on using them holds it. */
#pragma once

#include "base/task.h"
#include "query/query.h"

typedef struct PskRequest PskRequest;

typedef enum {
    PSK_REQUEST_LOOKUP, /* queued, and cancelled by a newer one of the same kind and owner */
    PSK_REQUEST_ACTION, /* queued, and never cancelled */
    PSK_REQUEST_JOB,    /* long: it has a thread, a connection and progress of its own */
} PskRequestMode;

typedef struct {
    gsize size; /* of `data` */
    gboolean (*work)(PskRequest *request, GError **error);
    void (*show)(gpointer owner, PskRequest *request);
    /* Shows `error`. Without it, the document reports the failure. */
    void (*fail)(gpointer owner, PskRequest *request);
    PskRequestMode mode;
} PskRequestKind;

struct PskRequest {
    const PskRequestKind *kind;
    GTask *gtask; /* which owns the request */
    GWeakRef owner;
    gpointer data;
    PskArena *arena;
    GArray *kept;
    PskMethod method; /* the document's, when the request was sent */
    GError *error;

    /* Lent to `work`. A job has a task instead of a query. */
    PskProject *project;
    PskQuery *query;
    PskTask task;

    /* Of a job. The main thread reads the last two, atomically, while it runs. */
    GString *notices; /* a line each */
    guint n_notices;
    const char *stage;
    int thousandths; /* negative where the stage has no known end */
};

/* `owner` is a GObject; if it is gone when the work is done, nothing is shown. `data` is copied,
 * but not what it points to; NULL gives zeros. A request must be sent. */
PskRequest *psk_request_new(const PskRequestKind *kind, gpointer owner, gconstpointer data);
PskRequest *psk_request_ref(PskRequest *request);
void psk_request_unref(PskRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskRequest, psk_request_unref)

/* Takes a request whose work needs no project, and runs it on any thread. It must have a `fail`.
 * The application counts as busy meanwhile. */
void psk_request_send_alone(PskRequest *request);

/* Sets a field of the GObject `holder`, which keeps the request until the field is set again or the
 * holder is finalized. `request` may be NULL. */
void psk_request_hold(gpointer holder, PskRequest **field, PskRequest *request);

/* These make something live as long as the request, and return it. NULL stays NULL. */
gpointer psk_request_keep(PskRequest *request, gpointer thing, GDestroyNotify destroy);
GArray *psk_request_keep_array(PskRequest *request, GArray *array);
const char *psk_request_keep_text(PskRequest *request, const char *text);
