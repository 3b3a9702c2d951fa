#include "core/predicate.h"

#include "base/map.h"
#include "core/template.h"

struct PskPredicateTable {
    PskArena *arena;
    GPtrArray *predicates;
    PskMap *numbers; /* -> 1 + the number */
    GString *bytes;
};

void psk_predicate_set_keys(PskPredicate *predicate)
{
    const PskWordList *objects = &predicate->objects;
    guint64 verb =
        psk_hash_join(psk_hash_string(predicate->root), psk_hash_string(predicate->particle));
    if (psk_predicate_is(predicate, PSK_PREDICATE_LIGHT) && objects->n > 0)
        verb = psk_hash_join(verb, psk_hash_string(objects->items[objects->n - 1]));
    guint form = psk_predicate_is(predicate, PSK_PREDICATE_PASSIVE) +
                 2 * psk_predicate_is(predicate, PSK_PREDICATE_GAPPED) + 4 * (objects->n > 0) +
                 8 * (PSK_MOST_SLOTS - predicate->n_slots) +
                 16 * (predicate->kind == PSK_PREDICATE_NOUN);
    predicate->verb_key =
        (guint32)psk_hash_join(verb, psk_predicate_is(predicate, PSK_PREDICATE_NEGATED));
    predicate->shape_key =
        (guint32)psk_hash_join(psk_hash_string(psk_predicate_get_preposition(predicate)), form);
    predicate->usage_key = (guint32)psk_hash_join(predicate->verb_key, predicate->shape_key);
    predicate->id = psk_hash_string(predicate->template);
}

guint32 psk_predicate_hash_objects(const PskPredicate *predicate)
{
    guint64 hash = 0;
    for (guint i = 0; i < predicate->objects.n; i++)
        hash = psk_hash_join(hash, psk_hash_string(predicate->objects.items[i]));
    return (guint32)hash;
}

const char *psk_predicate_write(const PskPredicate *predicate, PskSlotMap map, PskArena *arena)
{
    return psk_template_remap(predicate->template, map, arena);
}

static void pack_words(GString *bytes, const PskWordList *words)
{
    psk_pack_number(bytes, words->n);
    for (guint i = 0; i < words->n; i++)
        psk_pack_string(bytes, words->items[i]);
}

static void unpack_words(PskUnpacker *unpacker, PskWordList *words)
{
    words->n = psk_unpack_number(unpacker, PSK_MOST_PREDICATE_WORDS);
    for (guint i = 0; i < words->n; i++)
        words->items[i] = psk_unpack_string(unpacker);
}

void psk_pack_predicate(GString *bytes, const PskPredicate *predicate)
{
    psk_pack_string(bytes, predicate->template);
    psk_pack_number(bytes, predicate->kind);
    psk_pack_number(bytes, predicate->flags);
    psk_pack_string(bytes, predicate->head);
    psk_pack_string(bytes, g_str_equal(predicate->root, predicate->head) ? "" : predicate->root);
    psk_pack_string(bytes, predicate->particle);
    psk_pack_string(bytes, predicate->control);
    pack_words(bytes, &predicate->governors);
    pack_words(bytes, &predicate->objects);
    psk_pack_number(bytes, predicate->n_slots - 1);
    for (guint slot = 0; slot < predicate->n_slots; slot++) {
        psk_pack_number(bytes, predicate->slots[slot].role);
        psk_pack_string(bytes, predicate->slots[slot].preposition);
    }
}

void psk_unpack_predicate(PskUnpacker *unpacker, PskPredicate *predicate)
{
    predicate->template = psk_unpack_string(unpacker);
    predicate->kind = psk_unpack_number(unpacker, PSK_N_PREDICATE_KINDS - 1);
    predicate->flags = psk_unpack_number(unpacker, G_MAXINT32);
    predicate->head = psk_unpack_string(unpacker);
    predicate->root = psk_unpack_string(unpacker);
    predicate->root = *predicate->root ? predicate->root : predicate->head;
    predicate->particle = psk_unpack_string(unpacker);
    predicate->control = psk_unpack_string(unpacker);
    unpack_words(unpacker, &predicate->governors);
    unpack_words(unpacker, &predicate->objects);
    predicate->n_slots = 1 + psk_unpack_number(unpacker, PSK_MOST_SLOTS - 1);
    for (guint slot = 0; slot < predicate->n_slots; slot++) {
        predicate->slots[slot].role = psk_unpack_number(unpacker, PSK_SLOT_OBLIQUE);
        predicate->slots[slot].preposition = psk_unpack_string(unpacker);
    }
    psk_predicate_set_keys(predicate);
}

PskPredicateTable *psk_predicate_table_new(void)
{
    PskPredicateTable *table = g_new(PskPredicateTable, 1);
    *table = (PskPredicateTable){psk_arena_new(), g_ptr_array_new(), psk_map_new(sizeof(guint)),
                                 g_string_new(NULL)};
    return table;
}

void psk_predicate_table_free(PskPredicateTable *table)
{
    psk_arena_free(table->arena);
    g_ptr_array_unref(table->predicates);
    psk_map_free(table->numbers);
    g_string_free(table->bytes, TRUE);
    g_free(table);
}

const PskPredicate *psk_predicate_table_intern(PskPredicateTable *table,
                                               const PskPredicate *predicate, guint *number)
{
    /* One template may be read in two ways: "be closed" is a passive or an adjective. */
    guint64 key = psk_hash_join(predicate->id + psk_hash_string(predicate->head),
                                (guint64)predicate->kind << 32 | predicate->flags);
    guint *known = psk_map_get(table->numbers, key);
    if (*known == 0) {
        psk_pack_predicate(g_string_truncate(table->bytes, 0), predicate);
        PskUnpacker unpacker = psk_unpacker_start(
            psk_arena_copy(table->arena, table->bytes->str, table->bytes->len), table->bytes->len);
        PskPredicate *copy = psk_arena_array(table->arena, PskPredicate, 1);
        psk_unpack_predicate(&unpacker, copy);
        g_ptr_array_add(table->predicates, copy);
        *known = table->predicates->len;
    }
    if (number)
        *number = *known - 1;
    return table->predicates->pdata[*known - 1];
}

guint psk_predicate_table_get_size(const PskPredicateTable *table)
{
    return table->predicates->len;
}

const PskPredicate *psk_predicate_table_get(const PskPredicateTable *table, guint number)
{
    return table->predicates->pdata[number];
}
