/* The stories that mining found. One whose headline has every word of a hidden entity is left out.
 *
 * A scope chooses the stories that have an article in it, and of their members those in it. A
 * story's days and counts are always those of the whole story. */
#pragma once

#include "base/task.h"
#include "core/coverage.h"
#include "query/events.h"

/* Of PskStory, with most articles first. `most` may be 0, for all. */
GArray *psk_query_list_stories(PskQuery *query, const PskScope *scope, guint most,
                               PskTextPolicy policy, PskArena *arena, GError **error);

typedef struct {
    PskScope scope;
    const char *search; /* words that the headline must hold, in any letter case; may be NULL */
    guint most;         /* 0 for all */
    PskTextPolicy policy;
    const PskTask *task;
} PskStoryFilter;

/* The PskStorySeries of the stories with most articles in the scope, in that order. Their headlines
 * are trimmed. */
GArray *psk_query_choose_stories(PskQuery *query, const PskStoryFilter *filter, PskArena *arena,
                                 GError **error);

/* The title without a closing " - Outlet", for where the outlet is named beside it. */
const char *psk_title_trim_outlet(const char *title, const char *outlet, PskArena *arena);

/* Sets `story->id` to 0 where there is no such story, or it is hidden. */
gboolean psk_query_find_story(PskQuery *query, guint64 id, PskArena *arena, PskStory *story,
                              GError **error);

/* The same, but that is the error PSK_ERROR_NOT_FOUND. */
gboolean psk_query_load_story(PskQuery *query, guint64 id, PskArena *arena, PskStory *story,
                              GError **error);

/* The PskStoryMembers of a story, earliest first, with their links and titles. */
GArray *psk_query_list_members(PskQuery *query, guint64 story, const PskScope *scope,
                               PskArena *arena, GError **error);

/* Sets a member's link and title. The title is "" where the policy withholds it, or where it has
 * every word of a hidden entity. The query must be held. */
gboolean psk_query_look_up_member(PskQuery *query, PskStoryMember *member, PskTextPolicy policy,
                                  PskArena *arena, GError **error);

/* The PskNameCount of each outlet among such members, with most first. Copies count here. */
GArray *psk_members_count_outlets(const GArray *members);

/* The PskEventHeads of a story, with most articles first. */
GArray *psk_query_list_story_events(PskQuery *query, guint64 story, const PskScope *scope,
                                    PskArena *arena, GError **error);

/* Sets the headlines of an array of PskBurst, and clears the story of those whose story is hidden.
 */
gboolean psk_query_name_stories(PskQuery *query, GArray *bursts, PskArena *arena, GError **error);
