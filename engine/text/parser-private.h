/* What the trainer needs of the parser. */
#pragma once

#include "text/parser.h"

/* psk_parser_parse(), which also sets `confidences[i][j]` to the probability that token j of
 * sentence i has the right head, relation and UPOS. `confidences` may be NULL. */
void psk_parser_parse_and_rate(const PskParser *parser, PskParserScratch *scratch,
                               PskSentence **sentences, guint n, float **confidences);
