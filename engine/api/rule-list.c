#include "api/rule-list.h"

#include <math.h>

typedef struct {
    const char *templates[2];
    const char *relation;
    double confidence;
    guint n_stories;
    const char *types[PSK_MOST_SLOTS];
    const char *sense;
} Entry;

struct PskRuleList {
    PskArena *arena;
    Entry *entries;
    guint length;
};

PskRuleList *psk_rule_list_new(const PskLookup *lookup)
{
    PskRuleList *list = g_new(PskRuleList, 1);
    PskArena *arena = psk_arena_new();
    *list = (PskRuleList){arena, g_new(Entry, lookup->rules->len), lookup->rules->len};
    for (guint i = 0; i < list->length; i++) {
        const PskFoundRule *found = &g_array_index(lookup->rules, PskFoundRule, i);
        const PskRule *rule = found->rule;
        list->entries[i] = (Entry){
            {psk_arena_string(arena, rule->templates[0], -1),
             psk_arena_string(arena, rule->templates[1], -1)},
            psk_relation_get_name(rule->relation),
            rule->confidence,
            rule->n_stories,
            {psk_slot_get_type_name(rule->predicates[0], rule->types, 0),
             psk_slot_get_type_name(rule->predicates[0], rule->types, 1)},
            found->sense ? psk_arena_string(arena, found->sense->name, -1) : NULL,
        };
    }
    return list;
}

void psk_rule_list_free(PskRuleList *list)
{
    if (!list)
        return;
    g_free(list->entries);
    psk_arena_free(list->arena);
    g_free(list);
}

guint psk_rule_list_get_length(const PskRuleList *list)
{
    return list->length;
}

const char *psk_rule_list_get_template(const PskRuleList *list, guint rule, guint side)
{
    g_return_val_if_fail(rule < list->length && side < 2, NULL);
    return list->entries[rule].templates[side];
}

const char *psk_rule_list_get_relation(const PskRuleList *list, guint rule)
{
    g_return_val_if_fail(rule < list->length, NULL);
    return list->entries[rule].relation;
}

double psk_rule_list_get_confidence(const PskRuleList *list, guint rule)
{
    g_return_val_if_fail(rule < list->length, NAN);
    return list->entries[rule].confidence;
}

guint psk_rule_list_get_n_stories(const PskRuleList *list, guint rule)
{
    g_return_val_if_fail(rule < list->length, 0);
    return list->entries[rule].n_stories;
}

const char *psk_rule_list_get_type(const PskRuleList *list, guint rule, guint slot)
{
    g_return_val_if_fail(rule < list->length && slot < PSK_MOST_SLOTS, NULL);
    return list->entries[rule].types[slot];
}

const char *psk_rule_list_get_sense(const PskRuleList *list, guint rule)
{
    g_return_val_if_fail(rule < list->length, NULL);
    return list->entries[rule].sense;
}
