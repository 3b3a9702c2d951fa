/* The JSON that look-ups print, and the text that several of them show. */
#pragma once

#include "base/json-writer.h"
#include "query/evidence.h"

/* A document that cli_json_print() prints on one line, and frees. */
PskJson cli_json_start(PskJsonKind kind);
void cli_json_print(PskJson document);

/* Adds story_id, headline and headline_outlet, which are null for the id 0. */
void cli_json_name_story(PskJson object, guint64 id, const char *headline, const char *outlet);

void cli_json_describe_mention(PskJson object, const PskMention *mention);
void cli_json_describe_evidence(PskJson object, const PskPairEvidence *evidence);

/* "2020-05-15", or "2020-05-15 to 2020-05-16". */
void cli_print_days(PskDate first, PskDate last);
void cli_print_mention(const char *indent, const PskMention *mention);
void cli_print_examples(const char *indent, const PskPairEvidence *evidence);
