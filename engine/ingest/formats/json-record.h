/* A JSON object as a record, by the names of its members. */
#pragma once

#include "ingest/formats/json-values.h"

void psk_json_fill_record(PskRecord *record, json_object *object, const PskFieldNames *names);

/* Tells the sink of each path that could fill a field. */
void psk_json_list_columns(json_object *object, PskSink *sink);

/* Gives an item of a JSON Feed what it lacks and the feed has: a language, a site for its outlet,
 * and a base for its link. Does nothing if `feed` is none. */
void psk_json_inherit_from_feed(PskRecord *item, json_object *feed, PskSink *sink);

/* Whether the object is a table that was saved by columns. */
gboolean psk_json_holds_columns(json_object *object, const PskFieldNames *names);
