/* Many requests at once, politely: several hosts in parallel, but one request at a time to each,
 * with a pause in between.
 *
 * We follow redirects ourselves, so that each hop waits its turn at its host and meets the address
 * guard. A server that asks for a short wait (Retry-After) is asked once more after it. */
#pragma once

#include "base/task.h"
#include "ingest/web/transfer.h"

typedef struct {
    double timeout; /* seconds for each request */
    double delay;   /* seconds between requests to a host */
    gboolean allow_private;
    const char *private_option; /* what the user sets allow_private with, or NULL; not copied */
} PskHttpOptions;

typedef enum {
    PSK_REQUEST_TRUSTED = 1 << 0,      /* the user named the address, so it may be private */
    PSK_REQUEST_NO_REDIRECTS = 1 << 1, /* a redirect is the answer */
    /* One of many like it: once its host has said "too many", it fails without being sent. */
    PSK_REQUEST_IN_BULK = 1 << 2,
} PskRequestFlags;

/* `moved_to` is where permanent redirects led, or NULL. May add requests. Failing ends the run. */
typedef gboolean (*PskResponseFunc)(const PskResponse *response, const char *moved_to,
                                    gpointer user_data, GError **error);

typedef struct {
    const char *url;
    PskRequestFlags flags;
    PskResponseFunc done;
    gpointer user_data;
    const char *etag, *last_modified;
} PskRequest;

typedef struct PskHttp PskHttp;

PskHttp *psk_http_new(const PskHttpOptions *options);
void psk_http_free(PskHttp *http);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskHttp, psk_http_free)

/* Copies the request. It is sent, and answered, within psk_http_run(). */
void psk_http_add(PskHttp *http, const PskRequest *request);

/* Lengthens the pause for the host of `url`. */
void psk_http_slow_down(PskHttp *http, const char *url, double delay);

/* Returns when every request has been answered. `stage` names the progress. */
gboolean psk_http_run(PskHttp *http, const PskTask *task, const char *stage, GError **error);
