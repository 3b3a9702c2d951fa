/* The events that mining kept. */
#pragma once

#include "query/query.h"

/* The PskEventHead of each event that touches the scope, with most articles first. Where names are
 * given, each must match an argument of its own: one must hold all the words of the other. */
GArray *psk_query_list_events(PskQuery *query, const char *first, const char *second,
                              const PskScope *scope, PskArena *arena, GError **error);

/* With up to PSK_MOST_PHRASES phrases, their mentions, its graph and its assignment. Fails with
 * PSK_ERROR_NOT_FOUND. */
PskEvent *psk_query_load_event(PskQuery *query, guint64 id, GError **error);
