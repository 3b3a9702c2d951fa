/* The JSON that look-ups print, and the pieces that several of them show. */
#pragma once

#include "core/id.h"
#include "query/evidence.h"

#include <json.h>

/* Each adds to an object, or to an array if `key` is NULL. */
json_object *cli_json_add_object(json_object *parent, const char *key);
json_object *cli_json_add_array(json_object *parent, const char *key);
void cli_json_add_text(json_object *parent, const char *key, const char *text);
void cli_json_add_id(json_object *parent, const char *key, PskIdKind kind, guint64 id);
void cli_json_add_count(json_object *parent, const char *key, guint64 count);
void cli_json_add_flag(json_object *parent, const char *key, gboolean flag);
/* NAN is null. */
void cli_json_add_number(json_object *parent, const char *key, double number);

/* Prints it on one line, and frees it. */
void cli_json_print(json_object *document);

void cli_json_describe_mention(json_object *object, const PskMention *mention);
void cli_json_describe_evidence(json_object *object, const PskPairEvidence *evidence);

void cli_print_mention(const char *indent, const PskMention *mention);
void cli_print_examples(const char *indent, const PskPairEvidence *evidence);

/* "s", unless there is one. */
const char *cli_plural(guint64 count);
