/* The lexicon: rules, and the senses that they form. docs/lexicon.md says how it is mined. */
#pragma once

#include "core/predicate.h"

/* What usually fills a slot. */
typedef enum {
    PSK_TYPE_ANY, /* no one type is usual, or there is no such slot */
    PSK_TYPE_PERSON,
    PSK_TYPE_ORGANIZATION,
    PSK_TYPE_PLACE,
    PSK_TYPE_AMOUNT,
    PSK_TYPE_TIME,
    PSK_TYPE_EVENT,
    PSK_TYPE_THING,
    PSK_N_TYPES,
} PskType;

typedef enum {
    PSK_RELATION_SAME,
    PSK_RELATION_ENTAILS,  /* the first implies the second */
    PSK_RELATION_ENTAILED, /* the second implies the first; never a rule's */
} PskRuleRelation;

/* Two predicates in their most general form, confirmed by independent stories. */
typedef struct {
    guint64 id; /* psk_templates_get_id() of its templates, normalized as a pair's are */
    guint rank; /* from 1, most useful first */
    const PskPredicate *predicates[2];
    PskSlotMap map;           /* from the second predicate's slots to the first's */
    const char *templates[2]; /* the second is written under the map */
    PskRuleRelation relation;
    double confidence;
    guint n_stories;
    guint n_days;
    PskType types[PSK_MOST_SLOTS]; /* of the first predicate's slots */
    gboolean diverse;
    const char *args[PSK_MOST_SLOTS]; /* one example's; "" past the last slot, or where withheld */
    const char
        *common_args[PSK_MOST_SLOTS]; /* a usual filler that is no name; NULL or "" if none */
} PskRule;

typedef struct {
    const PskPredicate *predicate;
    PskSlotMap map;       /* from its slots to the sense's */
    const char *template; /* written under the map */
    double confidence;
    PskRuleRelation relation; /* of the member to the sense: "assassinate" entails "kill" */
    guint n_stories;
} PskSenseMember;

/* A cluster of predicates that say one thing. */
typedef struct {
    guint64 id; /* a hash of its members */
    guint rank;
    const char *name; /* the template of its first member, which is the most central */
    PskType types[PSK_MOST_SLOTS];
    PskSenseMember *members;
    guint n_members;
} PskSense;

typedef struct {
    GArray *rules;  /* PskRule, by rank */
    GArray *senses; /* PskSense, by rank */
    /* These hold what the records point to. */
    PskPredicateTable *predicates;
    PskArena *arena;
    GBytes *prior; /* the packed counts of lexicon/prior.h, or NULL */
} PskLexicon;

/* An empty one. */
PskLexicon *psk_lexicon_new(void);
void psk_lexicon_free(PskLexicon *lexicon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskLexicon, psk_lexicon_free)

/* As the tables write them: "any", "person" and so on; "same", "entails" and "entailed". */
const char *psk_type_get_name(PskType type);
const char *psk_relation_get_name(PskRuleRelation relation);

/* The type's name, or "" for a slot that the predicate lacks. */
static inline const char *psk_slot_get_type_name(const PskPredicate *predicate,
                                                 const PskType *types, guint slot)
{
    return slot < predicate->n_slots ? psk_type_get_name(types[slot]) : "";
}
