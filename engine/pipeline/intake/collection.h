/* One run of `collect`: the state that its three steps share. */
#pragma once

#include "ingest/records/sink.h"
#include "pipeline/intake/batch.h"
#include "pipeline/intake/collect-options.h"
#include "pipeline/intake/duplicates.h"

typedef struct {
    const PskCollectOptions *options;
    const PskTask *task;
    PskCollectReport *report;
    PskCredentials *credentials; /* of every address of the run */
    PskTask redacting_task;      /* for all notices: it takes the credentials out of them */
    PskHttp *http;
    PskSink *sink;
    PskArticleBatch batch;
    PskDuplicates *duplicates;
    GPtrArray *new_items; /* copies of the articles that this run has added */
    GHashTable *new_keys; /* the outlet and id of each */
} PskCollection;

/* Clear it on failure too. */
gboolean psk_collection_init(PskCollection *collection, PskStore *store,
                             const PskCollectOptions *options, const PskTask *task,
                             PskCollectReport *report, GError **error);
void psk_collection_clear(PskCollection *collection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskCollection, psk_collection_clear)

/* Commits the items of the feed in `response`, without `credentials`. Sets `problem` if the
 * response is no feed, and returns FALSE only if the whole run must end. */
gboolean psk_collection_add_feed(PskCollection *collection, const PskResponse *response,
                                 const PskCredentials *credentials, char **problem, GError **error);
