/* Turns a record's values into an article's: markup is undone and the outlet is named. */
#pragma once

#include "ingest/outlet.h"
#include "ingest/records/credentials.h"
#include "ingest/records/record.h"

/* The record's values are valid UTF-8. The article has no time yet, and its id is "" unless the
 * record has a usable one. `default_outlet` and `credentials` may be NULL. */
PskArticle *psk_record_dup_article(const PskRecord *record, const PskOutlets *outlets,
                                   const char *default_outlet, const PskCredentials *credentials);

/* The date with its time of day, as text. NULL if the record has neither. */
char *psk_record_dup_date(const PskRecord *record);
