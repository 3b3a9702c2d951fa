/* Fetches linked pages where robots.txt allows it.
 *
 * A site's pages wait until its robots.txt has been read, and each hop of a redirect is checked
 * against the rules of its own site. As RFC 9309 says, a missing file allows everything and one
 * that cannot be reached allows nothing. */
#pragma once

#include "ingest/web/http.h"

/* `response` has a body or a failure. */
typedef gboolean (*PskPageFunc)(const PskResponse *response, gpointer page_data, gpointer user_data,
                                GError **error);

typedef struct PskCrawler PskCrawler;

/* The pages arrive within psk_http_run(). */
PskCrawler *psk_crawler_new(PskHttp *http, PskPageFunc done, gpointer user_data);
void psk_crawler_free(PskCrawler *crawler);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskCrawler, psk_crawler_free)

/* A page that is refused at once is answered at once, which is how this can fail. */
gboolean psk_crawler_add(PskCrawler *crawler, const char *url, gpointer page_data, GError **error);
