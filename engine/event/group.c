#include "event/group.h"

PskGroup *psk_group_new(PskDate day)
{
    PskGroup *group = g_new0(PskGroup, 1);
    *group = (PskGroup){day, g_array_new(FALSE, FALSE, sizeof(PskMember))};
    return group;
}

void psk_group_free(PskGroup *group)
{
    g_array_unref(group->members);
    g_free(group);
}

gboolean psk_group_has_two_phrases(const PskGroup *group)
{
    const PskMember *members = (const PskMember *)(gpointer)group->members->data;
    for (guint i = 1; i < group->members->len; i++)
        if (!psk_members_share_phrase(&members[0], &members[i]))
            return TRUE;
    return FALSE;
}
