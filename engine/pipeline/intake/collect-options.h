/* What a run of `collect` is told, and what it reports. */
#pragma once

#include "ingest/web/http.h"

/* Stands for the title in the address of a search. */
#define PSK_QUERY_MARK "{query}"

typedef struct {
    PskHttpOptions http;
    const char *search_template; /* or NULL for no expansion */
    int most_searches;           /* the newest titles go first */
    gboolean fetch_pages;
} PskCollectOptions;

#define PSK_COLLECT_DEFAULTS                                                                       \
    ((PskCollectOptions){{.timeout = 30, .delay = 1}, .most_searches = 500})

typedef struct {
    guint n_feeds_read, n_feeds_unchanged;
    guint n_feeds_waiting; /* not asked, since the server's Retry-After has not run out */
    GPtrArray *failures; /* for each feed that failed, its address without secrets and the cause */
    /* Some feed is always down. When all are, the cause is likely on this side. */
    gboolean all_feeds_failed;
    guint64 n_new, n_skipped;
    guint64 n_undated; /* of the new ones */
    guint n_searches, n_searches_failed, n_searches_left_out;
    guint n_pages, n_pages_failed;
} PskCollectReport;
