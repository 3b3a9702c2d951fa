#include "lexicon/senses.h"

#include "base/map.h"
#include "lexicon/sense-groups.h"

enum { MOST_PARTNERS = 96, MOST_ONE_WAY = 16 };

/* A newcomer with this many stories need not reach LEAST_MEAN_LINK. */
enum { MANY_STORIES = 20 };

/* The types of fewer stories are too often mistaken to tell a second sense. */
enum { LEAST_STORIES_OF_OTHER_SENSE = 3 };

/* The confidence of a sure link; the mean of a newcomer's links, without and with the missing ones;
 * and that of a lone link. */
static const double LEAST_LINK = 0.8;
static const double LEAST_MEAN_LINK = 0.89;
static const double LEAST_AGREEMENT = 0.76;
static const double LEAST_LONE_LINK = 0.95;
/* A predicate's main sense has this share of its rules' stories. */
static const double LEAST_MAIN_SHARE = 0.5;
static const double LEAST_TYPE_LIKENESS = 0.45;
/* A new group may have this share of its members in one earlier group. */
static const double MOST_SHARED = 0.4;

static gboolean is_sure_rule(const PskPooled *link)
{
    return link->is_rule && link->chances[PSK_RELATION_SAME] >= LEAST_LINK;
}

static double get_sameness(const PskPooled *link)
{
    return link->chances[PSK_RELATION_SAME];
}

/* The mean confidence of the node's links to the members, or 0 where it may not join. A missing
 * link counts as 0 as far as the two should have met, given how often the node met the others. */
static double measure_agreement(const PskGroups *groups, const PskGroup *group, const PskNode *node)
{
    const PskPooled *links[PSK_MOST_SENSE_MEMBERS];
    double n_stories = 0, linked_mass = 0, sum = 0, weight = 0;
    guint n_sure = 0;
    for (guint i = 0; i < group->n_members; i++) {
        links[i] = psk_groups_find_link(groups, &group->members[i], node);
        n_stories += links[i] ? links[i]->candidate.rule.n_stories : 0;
        linked_mass += links[i] ? group->members[i].mass : 0;
        n_sure += links[i] && get_sameness(links[i]) >= LEAST_LINK;
    }
    for (guint i = 0; n_sure >= 2 && i < group->n_members; i++) {
        double mass = group->members[i].mass;
        sum += links[i] ? mass * get_sameness(links[i]) : 0;
        weight += links[i] ? mass : mass * -expm1(-n_stories * mass / linked_mass);
    }
    gboolean is_sure = n_stories >= MANY_STORIES || sum >= LEAST_MEAN_LINK * linked_mass;
    return n_sure >= 2 && is_sure ? sum / weight : 0;
}

/* FALSE where none agrees well enough. */
static gboolean add_best(const PskGroups *groups, PskGroup *group)
{
    PskNode best = {0};
    double best_agreement = LEAST_AGREEMENT;
    g_autoptr(PskMap) tried = psk_map_new(0);
    for (const PskNode *member = group->members; member < group->members + group->n_members;
         member++) {
        for (guint i = 0; i < MIN(member->use->candidates->len, MOST_PARTNERS); i++) {
            const PskPooled *link = member->use->candidates->pdata[i];
            if (!is_sure_rule(link))
                continue;
            PskNode node = psk_node_follow(member, link);
            if (!psk_map_add(tried, (guintptr)node.use + node.map) ||
                psk_group_find_member(group, node.use))
                continue;
            double agreement = measure_agreement(groups, group, &node);
            if (agreement > best_agreement && !psk_groups_contradict(groups, group, &node)) {
                best = node;
                best_agreement = agreement;
            }
        }
    }
    if (best.use)
        psk_groups_join(groups, group, best);
    return best.use != NULL;
}

static PskGroup start_group(const PskGroups *groups, const PskPooled *seed)
{
    PskGroup group = {0};
    psk_groups_join(groups, &group, (PskNode){seed->uses[0]});
    psk_groups_join(groups, &group, psk_node_follow(group.members, seed));
    return group;
}

static gboolean is_held(const PskGroups *groups, const PskPooled *link)
{
    const GPtrArray *holding = psk_groups_list_holding(groups, link->uses[0]);
    for (guint i = 0; holding && i < holding->len; i++)
        if (psk_group_find_member(holding->pdata[i], link->uses[1]))
            return TRUE;
    return FALSE;
}

static void grow_group(PskGroups *groups, const PskPooled *seed)
{
    PskGroup group = start_group(groups, seed);
    while (group.n_members < PSK_MOST_SENSE_MEMBERS && add_best(groups, &group))
        continue;
    if (psk_groups_count_shared(groups, &group) <= MOST_SHARED * group.n_members)
        psk_groups_keep(groups, &group);
}

/* The stories of all the predicate's sure rules, each at its confidence. */
static double get_whole_mass(const PskPredicateUse *use)
{
    double mass = 0;
    for (guint i = 0; i < use->candidates->len; i++) {
        const PskPooled *link = use->candidates->pdata[i];
        if (is_sure_rule(link))
            mass += link->candidate.rule.n_stories * get_sameness(link);
    }
    return mass;
}

/* Of the groups that hold one end of the link and have its types, the one in which that end has the
 * most mass, or NULL. Sets `anchor` to that end. */
static PskGroup *find_fitting(const PskGroups *groups, const PskPooled *link, int end,
                              PskNode *anchor)
{
    const GPtrArray *holding = psk_groups_list_holding(groups, link->uses[end]);
    PskGroup *best = NULL;
    for (guint i = 0; holding && i < holding->len; i++) {
        PskGroup *group = holding->pdata[i];
        const PskNode *member = psk_group_find_member(group, link->uses[end]);
        PskTypeCounts types = {0};
        psk_node_add_types(member, link, &types);
        if (psk_type_counts_compare(&types, &group->types, PSK_SLOTS_IN_LINE) >=
                LEAST_TYPE_LIKENESS &&
            (!best || member->mass > anchor->mass)) {
            best = group;
            *anchor = *member;
        }
    }
    return best;
}

static gboolean has_doubtful_link(const PskGroups *groups, const PskGroup *group,
                                  const PskNode *node)
{
    for (guint i = 0; i < group->n_members; i++) {
        const PskPooled *link = psk_groups_find_link(groups, &group->members[i], node);
        if (link && 2 * get_sameness(link) < 1)
            return TRUE;
    }
    return FALSE;
}

static void place_lone_rule(PskGroups *groups, const PskPooled *rule)
{
    PskNode anchor;
    PskGroup *group = find_fitting(groups, rule, 1, &anchor);
    if (!group) {
        PskGroup pair = start_group(groups, rule);
        if (rule->candidate.rule.n_stories >= LEAST_STORIES_OF_OTHER_SENSE &&
            !find_fitting(groups, rule, 0, &anchor))
            psk_groups_keep(groups, &pair);
        return;
    }
    PskNode node = psk_node_follow(&anchor, rule);
    if (get_sameness(rule) >= LEAST_LONE_LINK &&
        anchor.mass >= LEAST_MAIN_SHARE * get_whole_mass(anchor.use) &&
        !psk_groups_list_holding(groups, node.use) && !has_doubtful_link(groups, group, &node) &&
        !psk_groups_contradict(groups, group, &node))
        psk_groups_extend(groups, group, node);
}

static void place_one_way_rule(PskGroups *groups, const PskPooled *link, int end)
{
    const PskRule *rule = &link->candidate.rule;
    PskNode anchor;
    PskGroup *group = find_fitting(groups, link, end, &anchor);
    if (!group || group->one_way->len == MOST_ONE_WAY ||
        anchor.mass < LEAST_MAIN_SHARE * get_whole_mass(anchor.use))
        return;
    PskNode node = psk_node_follow(&anchor, link);
    node.relation = (rule->relation == PSK_RELATION_ENTAILS) == end ? PSK_RELATION_ENTAILS
                                                                    : PSK_RELATION_ENTAILED;
    node.n_stories = node.most_stories = rule->n_stories;
    node.mass = rule->n_stories * rule->confidence;
    for (guint i = 0; i < group->one_way->len; i++)
        if (g_array_index(group->one_way, PskNode, i).use == node.use)
            return;
    if (!psk_group_find_member(group, node.use) && !psk_groups_contradict(groups, group, &node))
        g_array_append_val(group->one_way, node);
}

GArray *psk_senses_find(const GPtrArray *ranked, const PskOpposites *opposites, PskArena *arena)
{
    g_autoptr(PskGroups) groups = psk_groups_new(ranked, opposites);
    const PskPooled *const *all = (const PskPooled *const *)ranked->pdata;
    for (guint i = 0; i < ranked->len && all[i]->is_rule; i++)
        if (is_sure_rule(all[i]) && !is_held(groups, all[i]))
            grow_group(groups, all[i]);
    for (guint i = 0; i < ranked->len && all[i]->is_rule; i++)
        if (is_sure_rule(all[i]) && !is_held(groups, all[i]))
            place_lone_rule(groups, all[i]);
    for (guint i = 0; i < ranked->len && all[i]->is_rule; i++)
        for (int end = 0; end < 2 && all[i]->candidate.rule.relation != PSK_RELATION_SAME; end++)
            place_one_way_rule(groups, all[i], end);
    return psk_groups_publish(groups, arena);
}
