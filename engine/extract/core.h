/* Finds the core within a plain run of nouns and modifiers. argument.c finds the run. */
#pragma once

#include "extract/argument.h"

/* Numbers after the last word belong to it: "Windows 10". FALSE if it cannot be an argument. */
gboolean psk_nominal_reduce(const PskNode *first, const PskNode *last, PskNominal *nominal);

/* Widens the core over bound words. */
void psk_nominal_set_core(PskNominal *nominal, PskArgumentKind kind, const PskNode *first,
                          const PskNode *head, const PskNode *last);

PskSpan psk_node_span_to(const PskNode *first, const PskNode *last);
gboolean psk_node_is_ampersand(const PskNode *node);

/* Whether it has a tag that can stand before a noun in its phrase. */
gboolean psk_node_is_modifier(const PskNode *node);
