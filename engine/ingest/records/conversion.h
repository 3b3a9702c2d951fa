/* Turns a record's values into an article's: markup is undone, a text that is no lead is dropped,
 * and the outlet is named. */
#pragma once

#include "ingest/outlet.h"
#include "ingest/records/credentials.h"
#include "ingest/records/record.h"

/* For each field of an article, the PskFieldName.spelling of where it came from, or NULL. */
typedef struct {
    const char *names[PSK_N_FIELDS];
} PskProvenance;

/* The record's values are valid UTF-8. The article has no time yet, and its id is "" unless the
 * record has a usable one. `default_outlet` and `credentials` may be NULL. */
PskArticle *psk_record_dup_article(const PskRecord *record, const PskOutlets *outlets,
                                   const char *default_outlet, const PskCredentials *credentials,
                                   PskProvenance *provenance);

/* Whether the record's only words describe an account. */
gboolean psk_record_is_profile(const PskRecord *record);

/* Whether the record says that it was not public, or has a note of deletion for its words. */
gboolean psk_record_is_private(const PskRecord *record);

/* The length of an id without the ".0" of a whole number that went through a column of floats. */
gsize psk_id_get_length(const char *id);
