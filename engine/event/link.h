/* Finds the evidence that an event holds for each two of its phrases. */
#pragma once

#include "core/event.h"

enum { PSK_MOST_MENTIONS_COMPARED = 5 };

/* Whether they are different texts from different outlets. Texts that name no outlet count as
 * different outlets', since nothing shows that they are not. */
gboolean psk_mentions_are_independent(const PskMention *first, const PskMention *second);

/* Sets the event's links, in the order of a graph's pairwise factors. */
void psk_event_find_links(PskEvent *event);

/* Keeps the links that join two different sources: copies of one text are no instance. */
void psk_event_keep_independent_links(PskEvent *event);
