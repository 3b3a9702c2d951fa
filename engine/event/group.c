#include "event/group.h"

PskGroup *psk_group_new(PskDate day, PskMember founder)
{
    PskGroup *group = g_new(PskGroup, 1);
    *group = (PskGroup){day, 1, &group->founder, founder};
    return group;
}

void psk_group_add(PskGroup *group, PskMember member)
{
    gsize n = group->n_members++;
    /* The room doubles at each power of two. */
    if ((n & (n - 1)) == 0)
        group->members = g_renew(PskMember, n == 1 ? NULL : group->members, 2 * n);
    group->members[0] = group->founder;
    group->members[n] = member;
}

void psk_group_free(PskGroup *group)
{
    if (group->n_members > 1)
        g_free(group->members);
    g_free(group);
}

gboolean psk_group_has_two_phrases(const PskGroup *group)
{
    for (guint i = 1; i < group->n_members; i++)
        if (!psk_members_share_phrase(&group->founder, &group->members[i]))
            return TRUE;
    return FALSE;
}
