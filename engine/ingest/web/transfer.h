/* One HTTP exchange on libcurl, with the limits on its size, its time and its address.
 *
 * The guard looks at the address that libcurl is about to connect to, after every lookup, so no
 * spelling of a name and no change in DNS gets past it. A proxy would hide that address, and a kept
 * connection would skip the check, so a guarded transfer uses neither. */
#pragma once

#include "ingest/source.h"

#include <curl/curl.h>

typedef struct {
    char *url;
    char *etag, *last_modified; /* for a conditional request; may be NULL or "" */
    gboolean may_be_private;
} PskDestination;

typedef struct {
    char *url;     /* that was asked */
    char *failure; /* why there is no usable answer, or NULL */
    long status;   /* 0 if no whole answer came */
    GBytes *body;
    char *content_type, *etag, *last_modified; /* "" where absent */
    char *location;                            /* where a redirect leads, or NULL */
    gint64 retry_after;                        /* in seconds, or 0 */
} PskResponse;

/* A response that never came. */
PskResponse *psk_response_new_failed(const char *url, const char *format, ...) G_GNUC_PRINTF(2, 3);
void psk_response_free(PskResponse *response);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskResponse, psk_response_free)

/* The body, named by its redacted address. As RFC 7303 and HTML have it, a byte-order mark
 * outranks the header's charset, and that outranks a declaration in the body. */
PskSource *psk_response_open(const PskResponse *response, GError **error);

typedef struct PskTransfer PskTransfer;

/* `timeout` is in seconds, for the whole exchange. Redirects are not followed. */
PskTransfer *psk_transfer_new(const PskDestination *target, double timeout);
void psk_transfer_free(PskTransfer *transfer);
CURL *psk_transfer_get_handle(const PskTransfer *transfer);

/* The refusal of a private address names `private_option`, unless that is NULL. */
PskResponse *psk_transfer_finish(PskTransfer *transfer, CURLcode result,
                                 const char *private_option);
