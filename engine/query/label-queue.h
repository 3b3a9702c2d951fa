/* The order in which events are offered for labelling, one at a time. */
#pragma once

#include "query/query.h"

/* The ids (guint64) of the events with two phrases or more, with most articles first. Those with
 * more than `most_phrases` come after all others. `labelled` gains the id of every event that has a
 * label, as a key to be freed with g_free(). */
GArray *psk_query_list_events_to_label(PskQuery *query, PskProject *project, guint most_phrases,
                                       GHashTable *labelled, GError **error);
