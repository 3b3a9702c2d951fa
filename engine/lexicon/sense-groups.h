/* The groups of predicates that lexicon/senses.h grows, and what holds for all of them: no member
 * contradicts another, and no two groups share more than half of the smaller one's members. */
#pragma once

#include "lexicon/pooling.h"
#include "model/features/contradiction.h"

enum { PSK_MOST_SENSE_MEMBERS = 32 };

/* A predicate with its slots mapped onto a group's. */
typedef struct {
    const PskPredicateUse *use;
    PskSlotMap map;
    PskRuleRelation relation;
    /* Over its candidates with the other members. */
    double mass; /* their stories, each at its confidence */
    guint n_stories;
    guint most_stories;
} PskNode;

typedef struct {
    PskNode members[PSK_MOST_SENSE_MEMBERS];
    guint n_members;
    PskTypeCounts types;
    GArray *one_way; /* PskNode, or NULL */
} PskGroup;

typedef struct PskGroups PskGroups;

/* `pooled` holds the scored PskPooled. Keeps the pointers. */
PskGroups *psk_groups_new(const GPtrArray *pooled, const PskOpposites *opposites);
void psk_groups_free(PskGroups *groups);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskGroups, psk_groups_free)

/* The candidate that joins the two under their maps, or NULL. */
const PskPooled *psk_groups_find_link(const PskGroups *groups, const PskNode *first,
                                      const PskNode *second);

/* The predicate at the other end of one of the node's candidates. */
PskNode psk_node_follow(const PskNode *node, const PskPooled *link);

/* Adds the types of a link of the node to `types`, which are in the order of the group's slots. */
void psk_node_add_types(const PskNode *node, const PskPooled *link, PskTypeCounts *types);

/* NULL where it is no member. */
const PskNode *psk_group_find_member(const PskGroup *group, const PskPredicateUse *use);

/* The PskGroups that have been kept and hold the predicate, the earliest first; NULL for none. */
const GPtrArray *psk_groups_list_holding(const PskGroups *groups, const PskPredicateUse *use);

/* The most members that a kept group other than itself shares with it. */
guint psk_groups_count_shared(const PskGroups *groups, const PskGroup *group);

gboolean psk_groups_contradict(const PskGroups *groups, const PskGroup *group, const PskNode *node);

/* Adds a member to a group that is still being grown. */
void psk_groups_join(const PskGroups *groups, PskGroup *group, PskNode node);

/* Each does nothing, and returns FALSE, where two groups would then overlap too far. The first
 * keeps a copy of a grown group, and the second adds a member to such a copy. */
gboolean psk_groups_keep(PskGroups *groups, const PskGroup *group);
gboolean psk_groups_extend(PskGroups *groups, PskGroup *kept, PskNode node);

/* An array of PskSense, the best supported first, which point into `arena`. */
GArray *psk_groups_publish(PskGroups *groups, PskArena *arena);
