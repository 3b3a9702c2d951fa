/* Bluesky's posts: as its API shows them, as a repository holds them, and as Jetstream sends them.
 */
#pragma once

#include "ingest/formats/json-values.h"

/* FALSE if it is no post. */
gboolean psk_bluesky_read(json_object *post, PskRecord *record);

/* Whether this is another of Bluesky's records, such as a profile, a like or a list. */
gboolean psk_bluesky_is_no_article(json_object *object);

/* A stream says only later that a post was deleted, or that its account is closed or hidden from
 * logged-out readers. So its latest 50,000 posts are held back. */
typedef struct PskJetstream PskJetstream;

PskJetstream *psk_jetstream_new(PskSink *sink);
void psk_jetstream_free(PskJetstream *stream);

/* Of either version of the protocol. */
gboolean psk_jetstream_is_event(json_object *object);

/* These fail as psk_sink_add() does. */
gboolean psk_jetstream_add(PskJetstream *stream, json_object *event, GError **error);
gboolean psk_jetstream_finish(PskJetstream *stream, GError **error);
