/* A story's outlets, its growth, and its wording by outlet. */
#pragma once

#include "query/series.h"
#include "query/stories.h"

/* A story that does not exist has no outlets and no hours. */
gboolean psk_query_load_coverage(PskQuery *query, guint64 story, PskArena *arena,
                                 PskCoverage *coverage, GError **error);

/* The PskArticleRows of a story in the scope, earliest first, with their titles as imported and no
 * leads. Copies are left out, unless the scope's outlet has nothing else. */
GArray *psk_query_list_story_articles(PskQuery *query, guint64 story, const PskScope *scope,
                                      PskArena *arena, GError **error);

/* The PskWording of up to `most` of a story's sets of arguments, or of all for 0. None is empty,
 * and those with most uses come first. The two calls below do the same for many stories. */
GArray *psk_query_list_wordings(PskQuery *query, guint64 story, guint most, const PskTask *task,
                                PskArena *arena, GError **error);

/* An empty PskWording for each set of arguments among one story's events. "Halden" and "Ada Halden"
 * are one set. Those whose events have most articles come first. The strings are the events'. */
GArray *psk_query_group_events(const PskQuery *query, const PskEventHead *events, guint n_events);

/* Fills tables that have their story and their arguments, from every sentence of the story whether
 * or not it is in an event. Each parsed day is read once, so ask for many tables at a time. */
gboolean psk_query_fill_wordings(PskQuery *query, PskWording *tables, guint n_tables,
                                 const PskTask *task, PskArena *arena, GError **error);
