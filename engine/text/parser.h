/* Gives tokens their tags, their lemmas and a Universal Dependencies tree.
 *
 * One small network (text/network.h) reads the sentence in both directions and scores tags, arcs
 * and relations. A parser is read-only, so threads may share one; each needs its own scratch. */
#pragma once

#include "text/sentence.h"
#include "text/wordnet.h"

typedef struct PskParser PskParser;
typedef struct PskParserScratch PskParserScratch;

/* `path` is NULL for the model that comes with the program. */
PskParser *psk_parser_load(const char *path, GError **error);
void psk_parser_free(PskParser *parser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskParser, psk_parser_free)

const PskWordNet *psk_parser_get_wordnet(const PskParser *parser);

/* A hash of the model. */
guint64 psk_parser_get_stamp(const PskParser *parser);

PskParserScratch *psk_parser_scratch_new(const PskParser *parser);
void psk_parser_scratch_free(PskParserScratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskParserScratch, psk_parser_scratch_free)

/* Sets every token's lemma, tags, head and relation from the forms alone. A sentence's result
 * depends neither on the others nor on the processor. A lemma is in lower case, except a name's.
 * Also sets `confidences[i][j]` to the probability that token j of
 * sentence i has the right head, relation and UPOS. `confidences` may be NULL. */
void psk_parser_parse(PskParserScratch *scratch, PskSentence **sentences, guint n,
                      float **confidences);
