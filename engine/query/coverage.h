/* A story's outlets, its growth, and its wording by outlet. */
#pragma once

#include "query/stories.h"

/* A story that does not exist has no outlets and no hours. */
gboolean psk_query_load_coverage(PskQuery *query, guint64 story, PskArena *arena,
                                 PskCoverage *coverage, GError **error);

/* An empty PskWording for each set of arguments among one story's events. "Halden" and "Ada Halden"
 * are one set. Those whose events have most articles come first. The strings are the events'. */
GArray *psk_query_group_events(const PskQuery *query, const PskEventHead *events, guint n_events);

/* Fills tables that have their story and their arguments, from every sentence of the story whether
 * or not it is in an event. Each parsed day is read once, so ask for many tables at a time. */
gboolean psk_query_fill_wordings(PskQuery *query, PskWording *tables, guint n_tables,
                                 const PskTask *task, PskArena *arena, GError **error);
