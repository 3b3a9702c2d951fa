/* A group is an array of PskMention that have only their mining fields: propositions that take the
 * same arguments at the same time. The first stands for it. A group with two phrases or more
 * becomes an event. */
#pragma once

#include "core/event.h"

GArray *psk_group_new(const PskProposition *first);

static inline PskMention *psk_group_get(const GArray *group, guint index)
{
    return &g_array_index(group, PskMention, index);
}

/* The story of most of its mentions, or 0. */
guint64 psk_group_find_story(const GArray *group);

/* Frees the groups in the array that have one phrase only, and with `needs_two_outlets` those of
 * one outlet too. */
void psk_groups_keep_varied(GPtrArray *groups, gboolean needs_two_outlets);

/* An event without spike, graph or assignment, that keeps the best-supported `most_phrases`. Its
 * first argument is the one that most mentions put first, and each goes by its commonest name. It
 * borrows from the days of the propositions. */
PskEvent *psk_group_make_event(const GArray *group, guint most_phrases);
