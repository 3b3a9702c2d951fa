/* Claims that join the same two things at the same time. */
#pragma once

#include "event/claim.h"

typedef struct {
    const PskClaim *claim;
    gboolean reversed; /* its {a0} is the group's {a1} */
    PskMatch match;    /* the weaker of its two arguments' matches */
    /* It was matched with the group's first arguments alone, and so says nothing of another guest.
     */
    gboolean is_guest;
} PskMember;

/* The claims belong to their days, which must outlive the group. */
typedef struct {
    PskDate day;
    guint n_members;
    PskMember *members;
    PskMember founder; /* most groups never get a second member, and need no more memory */
} PskGroup;

PskGroup *psk_group_new(PskDate day, PskMember founder);
void psk_group_add(PskGroup *group, PskMember member);
void psk_group_free(PskGroup *group);

/* The member's entity in one of the group's slots. */
static inline const PskEntity *psk_member_get_entity(const PskMember *member, int slot)
{
    return &member->claim->args[slot ^ member->reversed];
}

/* Whether the members say it in at least two ways. */
gboolean psk_group_has_two_phrases(const PskGroup *group);

static inline gboolean psk_members_share_phrase(const PskMember *first, const PskMember *second)
{
    return first->reversed == second->reversed &&
           g_str_equal(first->claim->proposition->template, second->claim->proposition->template);
}
