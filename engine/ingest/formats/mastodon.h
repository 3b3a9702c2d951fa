/* Mastodon's statuses, and the ActivityPub objects of its outbox.json.
 *
 * An account is NAME@SERVER, since a name is unique only on its server. A content warning, which
 * news accounts use for the headline, is the title. */
#pragma once

#include "ingest/formats/json-values.h"

/* FALSE if it is neither a status nor a note. */
gboolean psk_mastodon_read(json_object *post, PskRecord *record);

/* Whether this is an activity or an object that is not addressed to the public. */
gboolean psk_activity_is_private(json_object *object);

/* Whether this is an account, or a boost or like that has only its object's address. */
gboolean psk_activity_is_no_article(json_object *object);
