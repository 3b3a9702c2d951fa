/* Posts as Twitter, Mastodon, Bluesky and Telegram give them.
 *
 * A repost stands for its original, with the original's id, time, account and whole text. However
 * often it was passed on, it is then one article. */
#pragma once

#include "ingest/formats/json-values.h"

typedef enum {
    PSK_NOT_A_POST,
    PSK_POST_READ,
    PSK_POST_LACKS_ORIGINAL, /* a retweet whose original the response does not hold */
    PSK_POST_IS_NO_ARTICLE,  /* a profile, a like, a service message */
} PskPostOutcome;

/* `envelope` is the object that holds the post or its list, or NULL. Sets `format`, the post's
 * PskFileKind.format, where it is one. */
PskPostOutcome psk_post_read(json_object *post, json_object *envelope, PskRecord *record,
                             const char **format);

/* Whether the object, and all in it, is an ActivityPub activity that is not addressed to the
 * public, or a Telegram chat that is not public. */
gboolean psk_envelope_is_private(json_object *object);
