#include "event/grouper.h"

#include "base/buckets.h"
#include "base/map.h"
#include "event/recaps.h"
#include "event/story-merge.h"

enum { MOST_GROUPS_TRIED = 48, MOST_MEMBERS_COMPARED = 12 };

/* The cosine that a proposition's article must reach with one of the group's, by the sum of the two
 * arguments' specificity, and what each doubt adds to it. */
static const float SIMILARITY_NEEDED[] = {0.24F, 0.18F, 0.12F, 0.08F, 0};
static const float FOR_SHORTER_NOUN = 0.04F;
static const float FOR_LOOSE_MATCH = 0.16F;
static const float FOR_NEXT_DAY = 0.06F;

/* One day's groups. */
typedef struct {
    PskDate day;
    GPtrArray *groups;
    GPtrArray *founders; /* each group's first PskProposition, even if a merge has emptied it */
    PskBuckets *buckets;
} Open;

struct PskGrouper {
    PskMatcher matcher;
    const PskMethodSettings *settings;
    PskRecaps *recaps;
    Open yesterday;
    Open today;
    GArray *tried;
};

typedef struct {
    GArray *group;
    PskMention mention;
    float merit;
} Choice;

static Open open_day(PskDate day)
{
    return (Open){day, g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                  g_ptr_array_new(), psk_buckets_new()};
}

PskGrouper *psk_grouper_new(const PskAliases *aliases, const PskMethodSettings *settings)
{
    PskGrouper *grouper = g_new(PskGrouper, 1);
    *grouper = (PskGrouper){{aliases, settings->matches_entities},
                            settings,
                            psk_recaps_new(),
                            .today = open_day(0),
                            .tried = g_array_new(FALSE, FALSE, sizeof(guint))};
    return grouper;
}

void psk_grouper_free(PskGrouper *grouper)
{
    g_ptr_array_unref(grouper->today.groups);
    g_ptr_array_unref(grouper->today.founders);
    psk_buckets_free(grouper->today.buckets);
    g_array_unref(grouper->tried);
    psk_recaps_free(grouper->recaps);
    g_free(grouper);
}

static float measure_similarity(const GArray *group, const PskProposition *proposition)
{
    float best = 0;
    for (guint i = 0; i < MIN(group->len, MOST_MEMBERS_COMPARED); i++) {
        const PskReading *other = psk_group_get(group, i)->proposition->sentence->article;
        best =
            MAX(best, psk_vector_cosine(&proposition->sentence->article->vector, &other->vector));
    }
    return best;
}

/* Sets the mention's match. Returns the similarity that it needs, or a negative where none will do.
 */
static float match_mention(const PskGrouper *grouper, const PskMention *first, PskMention *mention)
{
    guint specificity = 0, n_slots = mention->proposition->predicate->n_slots;
    float doubt = 0;
    mention->match = PSK_MATCH_SAME;
    for (guint slot = 0; slot < n_slots; slot++) {
        const PskEntity *theirs = psk_mention_get_argument(first, slot)->entity;
        const PskEntity *ours = psk_mention_get_argument(mention, slot)->entity;
        PskMatch match = psk_matcher_match(&grouper->matcher, theirs, ours);
        if (match == PSK_MATCH_NONE)
            return -1;
        mention->match = MIN(mention->match, match);
        specificity += MIN(psk_entity_get_specificity(theirs), psk_entity_get_specificity(ours));
        if (match == PSK_MATCH_LOOSE)
            doubt += FOR_LOOSE_MATCH;
        else if (match == PSK_MATCH_SHORTER && ours->kind != PSK_ARGUMENT_NAME)
            doubt += FOR_SHORTER_NOUN;
    }
    /* One argument is matched only within its story, which is likeness enough. */
    if (n_slots == 1)
        return mention->match == PSK_MATCH_LOOSE ? -1 : 0;
    return grouper->settings->groups_loosely ? SIMILARITY_NEEDED[specificity] + doubt : 0;
}

static void consider(const PskGrouper *grouper, const Open *open, GArray *group,
                     const PskProposition *proposition, Choice *best)
{
    guint n_slots = proposition->predicate->n_slots;
    if (group->len == 0 || psk_group_get(group, 0)->proposition->predicate->n_slots != n_slots)
        return;
    for (PskSlotMap map = 0;
         map < (grouper->settings->groups_loosely ? psk_slot_map_count(n_slots) : 1); map++) {
        PskMention mention = {proposition, map};
        float needed = match_mention(grouper, psk_group_get(group, 0), &mention);
        if (needed < 0)
            continue;
        float merit = measure_similarity(group, proposition) - needed -
                      (open != &grouper->today && n_slots > 1 ? FOR_NEXT_DAY : 0);
        if (merit >= 0 && (!best->group || merit > best->merit))
            *best = (Choice){group, mention, merit};
    }
}

static void search(PskGrouper *grouper, const Open *open, const PskProposition *proposition,
                   const guint64 *keys, guint n_keys, Choice *best)
{
    g_array_set_size(grouper->tried, 0);
    for (guint k = 0; k < n_keys; k++)
        psk_buckets_collect(open->buckets, keys[k], MOST_GROUPS_TRIED, grouper->tried);
    for (guint i = 0; i < grouper->tried->len; i++) {
        GArray *group = open->groups->pdata[g_array_index(grouper->tried, guint, i)];
        if (group != best->group)
            consider(grouper, open, group, proposition, best);
    }
}

static guint list_keys(const PskGrouper *grouper, const PskProposition *proposition, guint64 *keys)
{
    guint n_keys = psk_matcher_get_keys(&grouper->matcher, proposition, keys);
    for (guint k = 0; k < n_keys && proposition->predicate->n_slots == 1; k++)
        keys[k] += proposition->sentence->article->story;
    return n_keys;
}

static GArray *start_group(Open *open, const PskProposition *founder, const guint64 *keys,
                           guint n_keys)
{
    for (guint k = 0; k < n_keys; k++)
        psk_buckets_add(open->buckets, keys[k], open->groups->len);
    GArray *group = psk_group_new(founder);
    g_ptr_array_add(open->groups, group);
    g_ptr_array_add(open->founders, (gpointer)founder);
    return group;
}

static void place(PskGrouper *grouper, const PskProposition *proposition)
{
    if ((proposition->predicate->n_slots == 1 && !proposition->sentence->article->story) ||
        psk_recaps_have(grouper->recaps, proposition))
        return;
    Open *today = &grouper->today;
    guint64 keys[PSK_MOST_MATCH_KEYS];
    guint n_keys = list_keys(grouper, proposition, keys);
    for (guint k = 0; k < n_keys; k++) {
        psk_buckets_prefetch(grouper->yesterday.buckets, keys[k]);
        psk_buckets_prefetch(today->buckets, keys[k]);
    }
    Choice best = {0};
    if (grouper->settings->groups_loosely && grouper->yesterday.day + 1 == today->day)
        search(grouper, &grouper->yesterday, proposition, keys, n_keys, &best);
    search(grouper, today, proposition, keys, n_keys, &best);
    if (best.group)
        g_array_append_val(best.group, best.mention);
    else
        start_group(today, proposition, keys, n_keys);
}

/* Whole names start the groups, since a surname alone would match everyone who has it. */
static int count_whole_names(const PskProposition *proposition)
{
    int count = 0;
    for (guint slot = 0; slot < proposition->predicate->n_slots; slot++) {
        const PskEntity *entity = proposition->args[slot].entity;
        count += entity->kind == PSK_ARGUMENT_NAME && entity->full_name.n_terms > 1;
    }
    return count;
}

GPtrArray *psk_grouper_advance(PskGrouper *grouper, const PskDay *day)
{
    grouper->yesterday = grouper->today;
    grouper->today = open_day(day ? day->date : 0);
    for (int whole_names = PSK_MOST_SLOTS; day && whole_names >= 0; whole_names--)
        for (guint i = 0; i < day->propositions->len; i++)
            if (count_whole_names(day->propositions->pdata[i]) == whole_names)
                place(grouper, day->propositions->pdata[i]);
    g_ptr_array_unref(grouper->yesterday.founders);
    psk_buckets_free(grouper->yesterday.buckets);
    const PskMethodSettings *settings = grouper->settings;
    Open *closing = &grouper->yesterday;
    if (settings->uses_stories)
        psk_groups_merge_in_stories(&grouper->matcher, closing->groups,
                                    closing->day + 1 == grouper->today.day ? grouper->today.groups
                                                                           : NULL);
    psk_groups_keep_varied(closing->groups, settings->needs_two_outlets);
    if (settings->uses_stories && closing->groups->len > 0)
        psk_recaps_add_groups(grouper->recaps, closing->day, closing->groups);
    return closing->groups;
}

/* The open groups hold only the day's own propositions, which go by their numbers. */
void psk_grouper_pack(const PskGrouper *grouper, const PskDay *day, GString *bytes)
{
    const Open *today = &grouper->today;
    g_autoptr(PskMap) numbers = psk_map_new(sizeof(guint));
    for (guint i = 0; i < day->propositions->len; i++)
        *(guint *)psk_map_get(numbers, (guintptr)day->propositions->pdata[i]) = i;
    psk_recaps_pack(grouper->recaps, day->date, bytes);
    psk_pack_number(bytes, today->groups->len);
    for (guint g = 0; g < today->groups->len; g++) {
        const GArray *group = today->groups->pdata[g];
        psk_pack_number(bytes, *(guint *)psk_map_get(numbers, (guintptr)today->founders->pdata[g]));
        psk_pack_number(bytes, group->len);
        for (guint m = 1; m < group->len; m++) {
            const PskMention *mention = psk_group_get(group, m);
            psk_pack_number(bytes, *(guint *)psk_map_get(numbers, (guintptr)mention->proposition));
            psk_pack_number(bytes, mention->map);
            psk_pack_number(bytes, mention->match);
        }
    }
}

/* The day has one at least. */
static const PskProposition *unpack_proposition(PskUnpacker *unpacker, const PskDay *day)
{
    return day->propositions->pdata[psk_unpack_number(unpacker, day->propositions->len - 1)];
}

void psk_grouper_unpack(PskGrouper *grouper, const PskDay *day, PskUnpacker *unpacker)
{
    grouper->today.day = day->date;
    psk_recaps_unpack(grouper->recaps, unpacker);
    for (guint n = psk_unpack_number(unpacker, day->propositions->len); n > 0; n--) {
        const PskProposition *founder = unpack_proposition(unpacker, day);
        guint n_slots = founder->predicate->n_slots;
        guint64 keys[PSK_MOST_MATCH_KEYS];
        guint n_keys = list_keys(grouper, founder, keys);
        GArray *group = start_group(&grouper->today, founder, keys, n_keys);
        guint length = psk_unpack_number(unpacker, day->propositions->len);
        g_array_set_size(group, MIN(length, 1));
        for (guint m = 1; m < length; m++) {
            PskMention mention = {unpack_proposition(unpacker, day)};
            mention.map = psk_unpack_number(unpacker, psk_slot_map_count(n_slots) - 1);
            mention.match = psk_unpack_number(unpacker, PSK_MATCH_SAME);
            unpacker->failed |= mention.proposition->predicate->n_slots != n_slots;
            if (!unpacker->failed)
                g_array_append_val(group, mention);
        }
    }
}
