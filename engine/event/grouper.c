#include "event/grouper.h"

#include "base/buckets.h"
#include "base/hash.h"

enum { MOST_GROUPS_TRIED = 48, MOST_MEMBERS_COMPARED = 12 };

/* The cosine that a claim's article must reach with one of the group's, by the sum of the two
 * arguments' specificity, and what each doubt adds to it. */
static const float SIMILARITY_NEEDED[] = {0.24F, 0.18F, 0.12F, 0.08F, 0};
static const float FOR_SHORTER_NOUN = 0.04F;
static const float FOR_LOOSE_MATCH = 0.16F;
static const float FOR_NEXT_DAY = 0.06F;

/* One day's groups. A group's first member stands for it. */
typedef struct {
    PskDate day;
    GPtrArray *groups;
    PskBuckets *buckets;
} Open;

struct PskGrouper {
    const PskEntityReader *entities;
    gboolean as_published;
    Open yesterday;
    Open today;
    GArray *tried;
};

typedef struct {
    PskGroup *group;
    PskMember member;
    float merit;
} Choice;

static Open open_day(PskDate day)
{
    return (Open){day, g_ptr_array_new_with_free_func((GDestroyNotify)psk_group_free),
                  psk_buckets_new()};
}

static void close_day(Open *open)
{
    g_ptr_array_unref(open->groups);
    psk_buckets_free(open->buckets);
}

PskGrouper *psk_grouper_new(const PskEntityReader *entities, gboolean as_published)
{
    PskGrouper *grouper = g_new0(PskGrouper, 1);
    *grouper = (PskGrouper){.entities = entities,
                            .as_published = as_published,
                            .today = open_day(0),
                            .tried = g_array_new(FALSE, FALSE, sizeof(guint))};
    return grouper;
}

void psk_grouper_free(PskGrouper *grouper)
{
    close_day(&grouper->today);
    g_array_unref(grouper->tried);
    g_free(grouper);
}

enum { MOST_CLAIM_KEYS = PSK_MOST_ENTITY_KEYS * PSK_MOST_ENTITY_KEYS };

/* A key for each way of pairing the arguments' keys, whatever the order of the arguments. */
static guint find_keys(const PskGrouper *grouper, const PskClaim *claim, guint64 *keys)
{
    if (grouper->as_published) {
        keys[0] = psk_hash_join(claim->args[0].literal, claim->args[1].literal);
        return 1;
    }
    guint64 first[PSK_MOST_ENTITY_KEYS], second[PSK_MOST_ENTITY_KEYS];
    guint n_first = psk_entity_get_keys(&claim->args[0], first);
    guint n_second = psk_entity_get_keys(&claim->args[1], second);
    for (guint i = 0; i < n_first; i++)
        for (guint j = 0; j < n_second; j++)
            keys[i * n_second + j] = psk_hash_mix(first[i]) + psk_hash_mix(second[j]);
    return n_first * n_second;
}

static float measure_similarity(const PskGroup *group, const PskClaim *claim)
{
    float best = 0;
    for (guint i = 0; i < MIN(group->n_members, MOST_MEMBERS_COMPARED); i++) {
        const PskClaim *other = group->members[i].claim;
        best = MAX(best, psk_vector_cosine(&claim->article->vector, &other->article->vector));
    }
    return best;
}

/* Sets the member's match. Returns the similarity that it needs, or a negative where none will do.
 */
static float match_member(const PskGrouper *grouper, const PskGroup *group, PskMember *member)
{
    guint specificity = 0;
    float doubt = 0;
    member->match = PSK_MATCH_SAME;
    for (int slot = 0; slot < 2; slot++) {
        const PskEntity *theirs = psk_member_get_entity(&group->founder, slot);
        const PskEntity *ours = psk_member_get_entity(member, slot);
        PskMatch match = psk_entities_match(grouper->entities, theirs, ours);
        if (match == PSK_MATCH_NONE)
            return -1;
        member->match = MIN(member->match, match);
        specificity += MIN(psk_entity_get_specificity(theirs), psk_entity_get_specificity(ours));
        if (match == PSK_MATCH_LOOSE)
            doubt += FOR_LOOSE_MATCH;
        else if (match == PSK_MATCH_SHORTER && ours->kind != PSK_ARGUMENT_NAME)
            doubt += FOR_SHORTER_NOUN;
    }
    return SIMILARITY_NEEDED[specificity] + doubt;
}

static void consider(const PskGrouper *grouper, PskGroup *group, const PskClaim *claim,
                     Choice *best)
{
    for (int reversed = 0; reversed < 2; reversed++) {
        PskMember member = {claim, reversed};
        float needed = match_member(grouper, group, &member);
        if (needed < 0)
            continue;
        float similarity = measure_similarity(group, claim);
        float merit = similarity - needed - (group->day != grouper->today.day ? FOR_NEXT_DAY : 0);
        if (merit >= 0 && (!best->group || merit > best->merit))
            *best = (Choice){group, member, merit};
    }
}

static void search(PskGrouper *grouper, const Open *open, const PskClaim *claim,
                   const guint64 *keys, guint n_keys, Choice *best)
{
    g_array_set_size(grouper->tried, 0);
    for (guint k = 0; k < n_keys; k++)
        psk_buckets_collect(open->buckets, keys[k], MOST_GROUPS_TRIED, grouper->tried);
    for (guint i = 0; i < grouper->tried->len; i++) {
        PskGroup *group = open->groups->pdata[g_array_index(grouper->tried, guint, i)];
        if (grouper->as_published)
            *best = (Choice){group, {claim, FALSE, PSK_MATCH_SAME}};
        else if (group != best->group)
            consider(grouper, group, claim, best);
    }
}

static void place(PskGrouper *grouper, const PskClaim *claim)
{
    Open *today = &grouper->today;
    guint64 keys[MOST_CLAIM_KEYS];
    guint n_keys = find_keys(grouper, claim, keys);
    for (guint k = 0; k < n_keys; k++) {
        psk_buckets_prefetch(grouper->yesterday.buckets, keys[k]);
        psk_buckets_prefetch(today->buckets, keys[k]);
    }
    Choice best = {0};
    if (!grouper->as_published && grouper->yesterday.day + 1 == today->day)
        search(grouper, &grouper->yesterday, claim, keys, n_keys, &best);
    search(grouper, today, claim, keys, n_keys, &best);
    if (best.group) {
        psk_group_add(best.group, best.member);
        return;
    }
    for (guint k = 0; k < n_keys; k++)
        psk_buckets_add(today->buckets, keys[k], today->groups->len);
    g_ptr_array_add(today->groups,
                    psk_group_new(today->day, (PskMember){claim, FALSE, PSK_MATCH_SAME}));
}

/* Whether a name is whole: a surname alone would match everyone who has it. */
static int count_whole_names(const PskClaim *claim)
{
    int count = 0;
    for (int slot = 0; slot < 2; slot++)
        count +=
            claim->args[slot].kind == PSK_ARGUMENT_NAME && claim->args[slot].full_name.n_terms > 1;
    return count;
}

GPtrArray *psk_grouper_advance(PskGrouper *grouper, const PskClaims *claims)
{
    grouper->yesterday = grouper->today;
    grouper->today = open_day(claims ? claims->day->date : 0);
    for (int whole_names = 2; claims && whole_names >= 0; whole_names--)
        for (guint i = 0; i < claims->n_claims; i++)
            if (count_whole_names(&claims->claims[i]) == whole_names)
                place(grouper, &claims->claims[i]);

    GPtrArray *closed = g_ptr_array_new_with_free_func((GDestroyNotify)psk_group_free);
    gsize n_groups;
    g_autofree gpointer *groups = g_ptr_array_steal(grouper->yesterday.groups, &n_groups);
    for (gsize i = 0; i < n_groups; i++) {
        if (psk_group_has_two_phrases(groups[i]))
            g_ptr_array_add(closed, groups[i]);
        else
            psk_group_free(groups[i]);
    }
    close_day(&grouper->yesterday);
    return closed;
}
