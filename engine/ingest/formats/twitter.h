/* Tweets: of the APIs 1.1 and 2, with the names that X has given the fields of 2 since; of the web
 * client; of an account's export; and of twarc's tables. */
#pragma once

#include "ingest/formats/json-values.h"

/* `envelope` is the response, or NULL. */
gboolean psk_twitter_is_tweet(json_object *object, json_object *envelope);

/* FALSE for a retweet whose original the response does not hold. */
gboolean psk_twitter_read(json_object *tweet, json_object *envelope, PskRecord *record);

/* An account's export has only "RT @NAME: ..." for a retweet. This gives it to that account. */
void psk_twitter_credit_retweet(PskRecord *record);

/* Places in the header, or -1. */
typedef struct {
    gboolean is_twarc;
    int retweeted_id, retweeted_account;
} PskTwarcColumns;

PskTwarcColumns psk_twarc_find_columns(char *const *header, guint n_columns);

/* Makes the record of a row what the tweet's JSON would have given. FALSE for a retweet whose
 * original the row does not hold. */
gboolean psk_twarc_mend_record(const PskTwarcColumns *columns, char *const *cells, guint n_cells,
                               PskRecord *record);
