/* A noun phrase as an argument, and the reduction of a base noun phrase (a run of modifiers and
 * nouns) to its core: "Prime Minister Ada Halden" to "Ada Halden". */
#pragma once

#include "core/proposition.h"
#include "extract/syntax.h"

typedef struct {
    PskArgument argument;
    const PskNode *head;
    const PskNode *first; /* of the core */
    const PskNode *last;
    float certainty;      /* the parser's, in how the phrase is attached */
    const char *negation; /* the "no" of "no survivors", or NULL */
} PskNominal;

/* Numbers after the last word belong to it: "Windows 10". FALSE if it cannot be an argument. */
gboolean psk_nominal_reduce(const PskNode *first, const PskNode *last, PskNominal *nominal);

/* Also takes in the words that are bound to either end (see PskNode). */
void psk_nominal_set_core(PskNominal *nominal, PskArgumentKind kind, const PskNode *first,
                          const PskNode *head, const PskNode *last);

PskSpan psk_node_span_to(const PskNode *first, const PskNode *last);
gboolean psk_node_is_ampersand(const PskNode *node);

/* Whether it has a tag that can stand before a noun in its phrase. */
gboolean psk_node_is_modifier(const PskNode *node);
