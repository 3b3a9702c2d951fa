/* Posts as Twitter (API 1.1 and 2), Mastodon and Bluesky give them.
 *
 * A repost stands for its original, with the original's id, time, account and whole text. However
 * often it was passed on, it is then one article. */
#pragma once

#include "ingest/formats/json-values.h"

typedef enum {
    PSK_NOT_A_POST,
    PSK_POST_READ,
    PSK_POST_LACKS_ORIGINAL, /* a retweet whose original the response does not hold */
} PskPostOutcome;

/* `includes` is the member of that name in a Twitter 2 response, or NULL. */
PskPostOutcome psk_post_read(json_object *post, json_object *includes, PskRecord *record);

/* Whether this is an ActivityPub activity or object, as in Mastodon's outbox.json, that is not
 * addressed to the public. */
gboolean psk_activity_is_private(json_object *object);
