#include "event/match.h"

enum { MOST_ENTITY_KEYS = 8 };
G_STATIC_ASSERT(PSK_MOST_MATCH_KEYS >= MOST_ENTITY_KEYS * MOST_ENTITY_KEYS);

static gboolean are_compatible(const PskName *first, const PskName *second)
{
    return psk_name_contains(first, second) || psk_name_contains(second, first);
}

static gboolean are_equal(const PskName *first, const PskName *second)
{
    return first->n_terms == second->n_terms && psk_name_contains(first, second);
}

/* `first` has no more terms than `second`. */
static PskMatch match_names(const PskEntity *first, const PskEntity *second)
{
    if (psk_name_is_acronym(&first->name, second->initials) ||
        psk_name_is_acronym(&second->name, first->initials))
        return first->full_name.n_terms == 1 || first->initials == second->initials
                   ? PSK_MATCH_SAME
                   : PSK_MATCH_NONE;
    if (!psk_name_contains(&second->name, &first->name))
        return PSK_MATCH_NONE;
    if (are_equal(&first->name, &second->name)) {
        gboolean is_acronym_of_one =
            first->initials && psk_name_is_acronym(&first->name, first->initials);
        return are_compatible(&first->full_name, &second->full_name) || is_acronym_of_one ||
                       first->name.n_terms > 1
                   ? PSK_MATCH_SAME
                   : PSK_MATCH_NONE;
    }
    if (!are_compatible(&first->full_name, &second->full_name) && first->name.n_terms == 1)
        return PSK_MATCH_NONE;
    if (first->head == second->head)
        return PSK_MATCH_SHORTER;
    return first->name.terms[0] == second->name.terms[0] &&
                   first->name.n_terms + 1 == second->name.n_terms
               ? PSK_MATCH_LOOSE
               : PSK_MATCH_NONE;
}

static PskMatch match_nouns(const PskEntity *first, const PskEntity *second)
{
    if (first->head != second->head)
        return PSK_MATCH_NONE;
    if (are_equal(&first->name, &second->name))
        return PSK_MATCH_SAME;
    /* "City" is not short for a name as "plan" is for "rescue plan". */
    if (first->kind != second->kind)
        return are_compatible(&first->name, &second->name) ? PSK_MATCH_LOOSE : PSK_MATCH_NONE;
    return are_compatible(&first->name, &second->name) ? PSK_MATCH_SHORTER : PSK_MATCH_LOOSE;
}

static PskMatch match_amounts(const PskEntity *first, const PskEntity *second)
{
    if (!psk_amounts_agree(first->amount, second->amount))
        return PSK_MATCH_NONE;
    if (first->kind == second->kind &&
        (first->kind == PSK_ARGUMENT_AMOUNT || first->head == second->head))
        return PSK_MATCH_SAME;
    return first->kind != second->kind || first->amount.value >= PSK_LEAST_TELLING_COUNT
               ? PSK_MATCH_LOOSE
               : PSK_MATCH_NONE;
}

static PskMatch match_entities(const PskAliases *aliases, const PskEntity *first,
                               const PskEntity *second)
{
    if (first->name.n_terms > second->name.n_terms)
        return match_entities(aliases, second, first);
    if (psk_aliases_keep_apart(aliases, &first->name, &second->name) ||
        psk_aliases_keep_apart(aliases, &first->full_name, &second->full_name))
        return PSK_MATCH_NONE;
    if (first->amount.value != 0 && second->amount.value != 0)
        return match_amounts(first, second);
    if (first->kind == PSK_ARGUMENT_NAME && second->kind == PSK_ARGUMENT_NAME)
        return match_names(first, second);
    if (first->kind == PSK_ARGUMENT_TIME || second->kind == PSK_ARGUMENT_TIME)
        return are_equal(&first->name, &second->name) ? PSK_MATCH_SAME : PSK_MATCH_NONE;
    return match_nouns(first, second);
}

gboolean psk_entities_are_synonyms(const PskEntity *first, const PskEntity *second)
{
    for (guint i = 0; i < first->senses.n; i++)
        for (guint j = 0; j < second->senses.n; j++)
            if (first->senses.synsets[i] == second->senses.synsets[j])
                return TRUE;
    return FALSE;
}

static PskMatch align(const PskMatcher *matcher, const PskEntity *a, const PskEntity *b)
{
    gboolean spelled_alike = a->spelling == b->spelling;
    if (matcher->by_entity && (!spelled_alike || a->literal == b->literal)) {
        PskMatch match = match_entities(matcher->aliases, a, b);
        gboolean are_names = a->kind == PSK_ARGUMENT_NAME && b->kind == PSK_ARGUMENT_NAME;
        if (match == PSK_MATCH_SAME || (match == PSK_MATCH_NONE && are_names))
            return match;
    }
    if (spelled_alike || psk_name_is_acronym(&a->name, b->initials) ||
        psk_name_is_acronym(&b->name, a->initials))
        return PSK_MATCH_SAME;
    return a->head == b->head || are_compatible(&a->name, &b->name) ||
                   psk_entities_are_synonyms(a, b)
               ? PSK_MATCH_LOOSE
               : PSK_MATCH_NONE;
}

PskMatch psk_matcher_match(const PskMatcher *matcher, const PskEntity *first,
                           const PskEntity *second)
{
    if (matcher->by_alignment)
        return align(matcher, first, second);
    if (matcher->by_entity)
        return match_entities(matcher->aliases, first, second);
    return first->literal == second->literal ? PSK_MATCH_SAME : PSK_MATCH_NONE;
}

guint64 psk_matcher_identify(const PskMatcher *matcher, const PskEntity *entity)
{
    return psk_hash_join(entity->literal,
                         matcher->by_entity ? psk_name_hash(&entity->full_name) : 0);
}

/* Two entities that match share a key. */
typedef struct {
    guint64 items[MOST_ENTITY_KEYS];
    guint n;
    guint n_strict; /* the first keys, of which one argument must share one */
} Keys;

static Keys list_entity_keys(const PskEntity *entity)
{
    Keys keys = {0};
    if (entity->amount.value != 0)
        keys.items[keys.n++] = psk_amount_get_key(entity->amount);
    if (entity->amount.value == 0 || entity->kind != PSK_ARGUMENT_AMOUNT)
        keys.items[keys.n++] = entity->head;
    if (entity->kind == PSK_ARGUMENT_NAME && entity->name.n_terms > 1)
        keys.items[keys.n++] = entity->name.terms[0];
    if (entity->initials && entity->initials != entity->head)
        keys.items[keys.n++] = entity->initials;
    keys.n_strict = keys.n;
    return keys;
}

static Keys list_alignment_keys(const PskEntity *entity)
{
    Keys keys = {{entity->spelling}, 1};
    if (psk_name_hash(&entity->name) != entity->spelling)
        keys.items[keys.n++] = psk_name_hash(&entity->name);
    if (entity->initials)
        keys.items[keys.n++] = psk_name_hash(&(PskName){{entity->initials}, 1});
    if (entity->kind == PSK_ARGUMENT_AMOUNT)
        keys.items[keys.n++] = psk_amount_get_key(entity->amount);
    keys.n_strict = keys.n;
    keys.items[keys.n++] = entity->head;
    if (entity->name.terms[0] != entity->head)
        keys.items[keys.n++] = entity->name.terms[0];
    for (guint i = 0; i < entity->senses.n; i++)
        keys.items[keys.n++] = psk_hash_mix(entity->senses.synsets[i]);
    return keys;
}

guint psk_matcher_get_keys(const PskMatcher *matcher, const PskProposition *proposition,
                           guint64 keys[PSK_MOST_MATCH_KEYS])
{
    /* A slot that the predicate lacks has the one key 0. */
    Keys slots[PSK_MOST_SLOTS] = {{{0}, 1}, {{0}, 1}};
    for (guint slot = 0; slot < proposition->predicate->n_slots; slot++) {
        const PskEntity *entity = proposition->args[slot].entity;
        slots[slot] = matcher->by_alignment ? list_alignment_keys(entity)
                      : matcher->by_entity  ? list_entity_keys(entity)
                                            : (Keys){{entity->literal}, 1, 1};
    }
    guint n = 0;
    for (guint i = 0; i < slots[0].n; i++)
        for (guint j = 0; j < (i < slots[0].n_strict ? slots[1].n : slots[1].n_strict); j++)
            keys[n++] = psk_hash_mix(slots[0].items[i]) + psk_hash_mix(slots[1].items[j]);
    return n;
}
