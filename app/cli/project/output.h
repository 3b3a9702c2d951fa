/* The JSON that look-ups print, and the pieces that several of them show. */
#pragma once

#include "query/evidence.h"
#include "query/json.h"

/* Prints it on one line, and frees it. */
void cli_json_print(json_object *document);

void cli_json_describe_mention(json_object *object, const PskMention *mention);
void cli_json_describe_evidence(json_object *object, const PskPairEvidence *evidence);

void cli_print_mention(const char *indent, const PskMention *mention);
void cli_print_examples(const char *indent, const PskPairEvidence *evidence);
