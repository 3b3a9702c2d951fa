#include "event/entity.h"

#include "base/data.h"
#include "base/hash.h"

/* Two different nouns with the same count are taken for the same things from here up. */
static const double LEAST_TELLING_COUNT = 11;

struct PskEntityReader {
    const PskVocabulary *vocabulary;
    PskAliases *aliases;
    GHashTable *amount_words;
};

typedef struct {
    PskName name;
    PskTerm initials;
} Character;

struct PskCast {
    const PskEntityReader *reader;
    const PskReading *reading;
    GArray *characters; /* the names in that reading */
    GArray *terms;
};

PskEntityReader *psk_entity_reader_new(const PskVocabulary *vocabulary,
                                       const PskCorrection *corrections, guint n_corrections,
                                       GError **error)
{
    g_autoptr(GHashTable) amount_words = psk_word_list_load("amounts.txt", error);
    PskAliases *aliases =
        amount_words ? psk_aliases_new(vocabulary, corrections, n_corrections, error) : NULL;
    if (!aliases)
        return NULL;
    PskEntityReader *reader = g_new0(PskEntityReader, 1);
    *reader = (PskEntityReader){vocabulary, aliases, g_steal_pointer(&amount_words)};
    return reader;
}

void psk_entity_reader_free(PskEntityReader *reader)
{
    psk_aliases_free(reader->aliases);
    g_hash_table_unref(reader->amount_words);
    g_free(reader);
}

PskCast *psk_cast_new(const PskEntityReader *reader)
{
    PskCast *cast = g_new0(PskCast, 1);
    cast->reader = reader;
    cast->characters = g_array_new(FALSE, FALSE, sizeof(Character));
    cast->terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    return cast;
}

void psk_cast_free(PskCast *cast)
{
    g_array_unref(cast->characters);
    g_array_unref(cast->terms);
    g_free(cast);
}

static PskName read_name(PskCast *cast, const char *text, PskSpan span)
{
    return psk_aliases_read(cast->reader->aliases, text + span.start, psk_span_length(span),
                            cast->terms);
}

/* The capitals that begin the words, as a term. 0 for fewer than two. */
static PskTerm read_initials(PskCast *cast, const char *text, PskSpan span)
{
    char letters[PSK_MOST_NAME_TERMS];
    guint length = 0;
    for (guint32 at = span.start; at < span.end && length < sizeof letters; at++)
        if (g_ascii_isupper(text[at]) &&
            (at == span.start || text[at - 1] == ' ' || text[at - 1] == '-'))
            letters[length++] = text[at];
    if (length < 2)
        return 0;
    PskName name = read_name(cast, letters, (PskSpan){0, length});
    return name.n_terms == 1 ? name.terms[0] : 0;
}

static void learn_characters(PskCast *cast, const PskReading *reading)
{
    cast->reading = reading;
    g_array_set_size(cast->characters, 0);
    for (const PskPassage *passage = reading->passages;
         passage < reading->passages + reading->n_passages; passage++) {
        for (guint i = 0; i < passage->n_names; i++) {
            Character character = {read_name(cast, passage->text, passage->names[i]),
                                   read_initials(cast, passage->text, passage->names[i])};
            g_array_append_val(cast->characters, character);
        }
    }
}

static gboolean is_short_for(const PskName *shorter, const PskName *longer)
{
    return psk_name_get_last(shorter) == psk_name_get_last(longer) &&
           psk_name_contains(longer, shorter);
}

static gboolean is_acronym(const PskName *name, PskTerm initials)
{
    return name->n_terms == 1 && name->terms[0] == initials;
}

/* Where the article has two different longer names, the short one is left as it is. */
static void find_full_name(const PskCast *cast, PskEntity *entity)
{
    const Character *found = NULL;
    for (guint i = 0; i < cast->characters->len; i++) {
        const Character *other = &g_array_index(cast->characters, Character, i);
        if (other->name.n_terms <= entity->name.n_terms ||
            !(is_short_for(&entity->name, &other->name) ||
              is_acronym(&entity->name, other->initials)))
            continue;
        if (!found || psk_name_contains(&found->name, &other->name))
            found = other;
        else if (!psk_name_contains(&other->name, &found->name))
            return;
    }
    if (found) {
        entity->full_name = found->name;
        entity->initials = found->initials;
    }
}

PskEntity psk_cast_describe(PskCast *cast, const PskReading *reading, const char *text,
                            const PskArgument *argument)
{
    PskEntity entity = {.kind = argument->kind, .name = read_name(cast, text, argument->core)};
    for (guint i = 0; i < cast->terms->len; i++)
        entity.literal = psk_hash_join(entity.literal, g_array_index(cast->terms, PskTerm, i));
    entity.full_name = entity.name;
    PskName head = read_name(cast, text, argument->head);
    entity.head = psk_name_get_last(&head);
    if (entity.kind == PSK_ARGUMENT_NAME || !psk_name_has(&entity.name, entity.head))
        entity.head = psk_name_get_last(&entity.name);

    if (entity.kind == PSK_ARGUMENT_NAME) {
        if (cast->reading != reading)
            learn_characters(cast, reading);
        entity.initials = read_initials(cast, text, argument->core);
        find_full_name(cast, &entity);
    } else if (entity.kind != PSK_ARGUMENT_TIME) {
        guint32 start = entity.kind == PSK_ARGUMENT_AMOUNT
                            ? argument->core.start
                            : MIN(argument->whole.start, argument->core.start);
        entity.amount =
            psk_amount_read(cast->reader->amount_words, text + start, argument->core.end - start);
    }
    return entity;
}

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
    if (is_acronym(&first->name, second->initials) || is_acronym(&second->name, first->initials))
        return first->full_name.n_terms == 1 || first->initials == second->initials
                   ? PSK_MATCH_SAME
                   : PSK_MATCH_NONE;
    if (!psk_name_contains(&second->name, &first->name))
        return PSK_MATCH_NONE;
    if (are_equal(&first->name, &second->name)) {
        gboolean is_acronym_of_one = first->initials && is_acronym(&first->name, first->initials);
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
    return first->kind != second->kind || first->amount.value >= LEAST_TELLING_COUNT
               ? PSK_MATCH_LOOSE
               : PSK_MATCH_NONE;
}

PskMatch psk_entities_match(const PskEntityReader *reader, const PskEntity *first,
                            const PskEntity *second)
{
    if (first->name.n_terms > second->name.n_terms)
        return psk_entities_match(reader, second, first);
    if (psk_aliases_keep_apart(reader->aliases, &first->name, &second->name) ||
        psk_aliases_keep_apart(reader->aliases, &first->full_name, &second->full_name))
        return PSK_MATCH_NONE;
    if (first->amount.value != 0 && second->amount.value != 0)
        return match_amounts(first, second);
    if (first->kind == PSK_ARGUMENT_NAME && second->kind == PSK_ARGUMENT_NAME)
        return match_names(first, second);
    if (first->kind == PSK_ARGUMENT_TIME || second->kind == PSK_ARGUMENT_TIME)
        return are_equal(&first->name, &second->name) ? PSK_MATCH_SAME : PSK_MATCH_NONE;
    return match_nouns(first, second);
}

guint psk_entity_get_specificity(const PskEntity *entity)
{
    if (entity->kind == PSK_ARGUMENT_NAME)
        return 2;
    if (entity->amount.value != 0)
        return entity->amount.value >= LEAST_TELLING_COUNT || entity->amount.unit;
    return entity->name.n_terms > 1;
}

guint psk_entity_get_keys(const PskEntity *entity, guint64 keys[PSK_MOST_ENTITY_KEYS])
{
    guint n_keys = 0;
    if (entity->amount.value != 0)
        keys[n_keys++] = psk_amount_get_key(entity->amount);
    if (entity->amount.value == 0 || entity->kind != PSK_ARGUMENT_AMOUNT)
        keys[n_keys++] = entity->head;
    if (entity->kind == PSK_ARGUMENT_NAME && entity->name.n_terms > 1)
        keys[n_keys++] = entity->name.terms[0];
    if (entity->initials && entity->initials != entity->head)
        keys[n_keys++] = entity->initials;
    return n_keys;
}
