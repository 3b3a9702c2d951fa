/* What the rounds of one collection share. */
#pragma once

#include "ingest/sink.h"
#include "pipeline/intake/collect.h"
#include "pipeline/intake/inbox.h"

typedef struct {
    const PskCollectOptions *options;
    const PskTask *task;
    PskCollectReport *report;
    PskHttp *http;
    PskSink *sink;
    PskInbox inbox;
    GHashTable *seen; /* the outlet and id of each new article */
    /* The new articles, which wait here for the later rounds. All others go straight to the inbox.
     */
    GPtrArray *fresh;
} PskHarvest;

/* Reads a feed's items into the harvest. `problem` is set if the response is no feed, and FALSE is
 * returned only if the whole run must end. */
gboolean psk_harvest_read(PskHarvest *harvest, const PskResponse *response, char **problem,
                          GError **error);

/* The second round: searches for the titles in `fresh`. */
gboolean psk_harvest_expand(PskHarvest *harvest, GError **error);

/* The third round: gives each article in `fresh` its page's lead, and moves it to the inbox. */
gboolean psk_harvest_fetch_pages(PskHarvest *harvest, GError **error);
