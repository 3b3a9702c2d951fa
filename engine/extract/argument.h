/* Reduces a noun phrase to its core: the words that other outlets would also use for the thing.
 *
 * Chirps removes non-restrictive modifiers with a trained model; rules do it here. A name loses the
 * titles and descriptions before it, and stands in for a phrase to which it is in apposition. A
 * common noun keeps its nearest modifiers. A measure ("hundreds of") gives way to what it measures.
 */
#pragma once

#include "extract/nominal.h"

/* These fail for what cannot be an argument: a pronoun, a vague noun, the name of a day. */
gboolean psk_nominal_from_node(const PskNode *node, PskNominal *nominal);
/* From the tags alone, for a noun phrase without complements. */
gboolean psk_nominal_from_chunk(const PskNode *first, const PskNode *last, PskNominal *nominal);

/* Whether `conjunct` only continues a name, as in "Marks & Spencer". */
gboolean psk_nominal_continues_name(const PskNode *conjunct);

/* Appends a PskSpan for each proper name that starts before `limit`. */
void psk_nominal_find_names(const PskSyntax *tree, const PskNode *limit, GArray *names);

/* The core's words in `text`, in the plural if it stands for one: "jobs" for the "job" of "job
 * cuts". */
char *psk_argument_dup_text(const PskArgument *argument, const char *text);
