/* Polls feeds once, and adds what they hold to a project.
 *
 * Up to three rounds run in turn: the feeds; a search for each new title, which is NewsSpike's
 * expansion step; and the page of each new item. A feed's ETag is saved only after its articles
 * are, so a run that is cut short loses nothing that the next cannot fetch again. */
#pragma once

#include "base/task.h"
#include "ingest/http.h"
#include "pipeline/project.h"

/* What a search template holds in the place of the title. */
#define PSK_QUERY_MARK "{query}"

typedef struct {
    PskHttpOptions http;
    const char *search_template; /* or NULL for no expansion */
    guint most_searches;         /* the newest titles go first */
    gboolean fetch_pages;
} PskCollectOptions;

#define PSK_COLLECT_DEFAULTS                                                                       \
    ((PskCollectOptions){{.timeout = 30, .delay = 1}, .most_searches = 500})

typedef struct {
    guint n_feeds_read, n_feeds_unchanged;
    guint n_feeds_waiting; /* not asked, since the server's Retry-After has not run out */
    GPtrArray *failures;   /* for each feed that failed, its address and the cause */
    guint64 n_new, n_skipped;
    guint64 n_undated; /* of the new ones */
    guint n_searches, n_searches_failed, n_searches_left_out;
    guint n_pages, n_pages_failed;
} PskCollectReport;

void psk_collect_report_clear(PskCollectReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskCollectReport, psk_collect_report_clear)

/* The addresses in the list at `path`, if there is one, and `urls`, each once. With neither, the
 * list that Paraspike ships. */
GStrv psk_collect_list_feeds(const char *path, const char *const *urls, GError **error);

gboolean psk_collect_check(const PskCollectOptions *options, GError **error);

/* A feed that fails is in the report, and is no failure of the call. Clear the report either way.
 */
gboolean psk_collect(PskProject *project, const char *const *feeds,
                     const PskCollectOptions *options, const PskTask *task,
                     PskCollectReport *report, GError **error);
