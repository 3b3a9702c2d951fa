#include "lexicon/compare/paraphrase-table.h"

#include "base/hash.h"
#include "base/map.h"

#include <math.h>

enum { LEAST_STORIES = 2, MOST_SENSE_MEMBERS = 40, MOST_WORDS = 1 + 2 * PSK_MOST_PREDICATE_WORDS };
static const float THROUGH_SENSE = 0.9F;
static const float SAME_ROOT = 0.9F;

struct PskParaphraseTable {
    PskMap *pairs; /* -> PskLikeness, with the lesser key first */
    PskMap *words;
};

/* What is known of two predicates. */
typedef struct {
    const PskPredicate *predicates[2];
    PskSlotMap map;
    PskLikeness likeness;
    guint n_stories;
} Entry;

void psk_likeness_raise(PskLikeness *likeness, PskLikeness other, float factor)
{
    if (factor * other.similarity > likeness->similarity) {
        likeness->similarity = factor * other.similarity;
        likeness->source = other.source;
    }
    for (int i = 0; i < 2; i++)
        likeness->implies[i] = MAX(likeness->implies[i], factor * other.implies[i]);
}

static PskLikeness turn_if(gboolean turn, PskLikeness likeness)
{
    return (PskLikeness){
        likeness.similarity, {likeness.implies[turn], likeness.implies[!turn]}, likeness.source};
}

/* `kind` keeps apart the slot maps of predicates, and words. */
enum { OF_WORDS = 2 };
static guint64 join(guint64 first, guint64 second, guint kind)
{
    return psk_hash_join(MIN(first, second), MAX(first, second) + kind);
}

static void add_pair(PskParaphraseTable *table, guint64 first, guint64 second, guint kind,
                     PskLikeness likeness, float factor)
{
    psk_likeness_raise(psk_map_get(table->pairs, join(first, second, kind)),
                       turn_if(first > second, likeness), factor);
    if (kind == OF_WORDS) {
        psk_map_add(table->words, first);
        psk_map_add(table->words, second);
    }
}

static PskLikeness find_pair(const PskParaphraseTable *table, guint64 first, guint64 second,
                             guint kind)
{
    const PskLikeness *found = psk_map_find(table->pairs, join(first, second, kind));
    return found ? turn_if(first > second, *found) : (PskLikeness){0};
}

static guint64 hash_verb(const char *lemma, const char *particle)
{
    guint64 key = psk_hash_string(lemma);
    return *particle ? psk_hash_join(key, psk_hash_string(particle)) : key;
}

/* From its slots to those of its active: "{a0} be bought by {a1}" is crossed. */
static PskSlotMap map_to_active(const PskPredicate *predicate)
{
    return predicate->n_slots > 1 && predicate->slots[1].role == PSK_SLOT_AGENT ? PSK_SLOTS_CROSSED
                                                                                : PSK_SLOTS_IN_LINE;
}

/* The same for "buy", "agree to buy", "not buy" and "be bought by". */
static guint64 hash_general(const PskPredicate *predicate)
{
    guint64 key = psk_hash_join(hash_verb(predicate->head, predicate->particle),
                                psk_predicate_hash_objects(predicate));
    for (guint i = 0; i < predicate->n_slots; i++) {
        const PskSlot *slot = &predicate->slots[psk_slot_map_apply(map_to_active(predicate), i)];
        key = psk_hash_join(key, slot->role == PSK_SLOT_OBLIQUE ? psk_hash_string(slot->preposition)
                                                                : slot->role);
    }
    return key;
}

static PskSlotMap generalize_map(const PskPredicate *first, const PskPredicate *second,
                                 PskSlotMap map)
{
    return psk_slot_map_compose(map,
                                psk_slot_map_compose(map_to_active(first), map_to_active(second)));
}

typedef struct {
    guint64 keys[MOST_WORDS];
    guint n;
} Words;

static Words list_words(const PskPredicate *predicate)
{
    Words words = {0};
    if (!psk_predicate_is(predicate, PSK_PREDICATE_LIGHT) || predicate->objects.n == 0)
        words.keys[words.n++] = hash_verb(predicate->head, predicate->particle);
    for (guint i = 0; i < predicate->objects.n; i++)
        words.keys[words.n++] = psk_hash_string(predicate->objects.items[i]);
    for (guint i = 0; i < predicate->governors.n; i++)
        words.keys[words.n++] = psk_hash_string(predicate->governors.items[i]);
    return words;
}

static Words subtract(const Words *words, const Words *others)
{
    Words rest = {0};
    for (guint i = 0; i < words->n; i++) {
        gboolean is_shared = FALSE;
        for (guint j = 0; j < others->n; j++)
            is_shared |= words->keys[i] == others->keys[j];
        if (!is_shared)
            rest.keys[rest.n++] = words->keys[i];
    }
    return rest;
}

/* A rule says less about its words than about its predicates, and less still where it has many
 * words or few stories. */
static void add_words(PskParaphraseTable *table, const Entry *entry)
{
    const Words all[2] = {list_words(entry->predicates[0]), list_words(entry->predicates[1])};
    const Words own[2] = {subtract(&all[0], &all[1]), subtract(&all[1], &all[0])};
    float support = (float)entry->n_stories / ((float)entry->n_stories + 1);
    for (guint i = 0; i < own[0].n; i++)
        for (guint j = 0; j < own[1].n; j++)
            add_pair(table, own[0].keys[i], own[1].keys[j], OF_WORDS, entry->likeness,
                     support / sqrtf((float)(own[0].n * own[1].n)));
}

static void add_root(PskParaphraseTable *table, const PskPredicate *predicate)
{
    if (!g_str_equal(predicate->head, predicate->root))
        add_pair(table, psk_hash_string(predicate->head), psk_hash_string(predicate->root),
                 OF_WORDS, psk_likeness_make(SAME_ROOT, PSK_ALIGNED_BY_ROOT), 1);
}

static void add_entry(PskParaphraseTable *table, Entry entry, gboolean discount)
{
    if (discount && entry.n_stories-- <= LEAST_STORIES)
        return;
    const PskPredicate *first = entry.predicates[0], *second = entry.predicates[1];
    add_pair(table, first->id, second->id, entry.map, entry.likeness, 1);
    if ((first->flags ^ second->flags) & PSK_PREDICATE_NEGATED)
        return;
    if (first->governors.n + second->governors.n == 0)
        add_pair(table, hash_general(first), hash_general(second),
                 generalize_map(first, second, entry.map), entry.likeness, 1);
    add_words(table, &entry);
}

static PskLikeness make_likeness(double confidence, gboolean forward, gboolean backward)
{
    float degree = (float)confidence;
    return (PskLikeness){
        degree, {forward ? degree : 0, backward ? degree : 0}, PSK_ALIGNED_BY_LEXICON};
}

static gboolean implies(const PskSenseMember *first, const PskSenseMember *second)
{
    return first->relation != PSK_RELATION_ENTAILED && second->relation != PSK_RELATION_ENTAILS;
}

static void add_sense(PskParaphraseTable *table, const PskSense *sense, gboolean discount)
{
    const PskSenseMember *end = sense->members + MIN(sense->n_members, MOST_SENSE_MEMBERS);
    for (const PskSenseMember *a = sense->members; a < end; a++) {
        for (const PskSenseMember *b = a + 1; b < end; b++) {
            Entry entry = {{a->predicate, b->predicate},
                           psk_slot_map_compose(a->map, b->map),
                           make_likeness(THROUGH_SENSE * a->confidence * b->confidence,
                                         implies(a, b), implies(b, a)),
                           MIN(a->n_stories, b->n_stories)};
            add_entry(table, entry, discount);
        }
    }
}

PskParaphraseTable *psk_paraphrase_table_new(const PskLexicon *lexicon, gboolean discount)
{
    PskParaphraseTable *table = g_new(PskParaphraseTable, 1);
    *table = (PskParaphraseTable){psk_map_new(sizeof(PskLikeness)), psk_map_new(0)};
    for (guint i = 0; lexicon && i < lexicon->rules->len; i++) {
        const PskRule *rule = &g_array_index(lexicon->rules, PskRule, i);
        Entry entry = {{rule->predicates[0], rule->predicates[1]},
                       rule->map,
                       make_likeness(rule->confidence, TRUE, rule->relation == PSK_RELATION_SAME),
                       rule->n_stories};
        add_entry(table, entry, discount);
        add_root(table, rule->predicates[0]);
        add_root(table, rule->predicates[1]);
    }
    for (guint i = 0; lexicon && i < lexicon->senses->len; i++)
        add_sense(table, &g_array_index(lexicon->senses, PskSense, i), discount);
    return table;
}

void psk_paraphrase_table_free(PskParaphraseTable *table)
{
    psk_map_free(table->pairs);
    psk_map_free(table->words);
    g_free(table);
}

PskLikeness psk_paraphrase_table_relate_predicates(const PskParaphraseTable *table,
                                                   const PskPredicate *first,
                                                   const PskPredicate *second, PskSlotMap map)
{
    PskLikeness likeness = find_pair(table, first->id, second->id, map);
    psk_likeness_raise(&likeness,
                       find_pair(table, hash_general(first), hash_general(second),
                                 generalize_map(first, second, map)),
                       1);
    return likeness;
}

gboolean psk_paraphrase_table_has_templates(const PskParaphraseTable *table,
                                            const PskPredicate *first, const PskPredicate *second,
                                            PskSlotMap map)
{
    return find_pair(table, first->id, second->id, map).similarity > 0;
}

gboolean psk_paraphrase_table_knows(const PskParaphraseTable *table, guint64 word)
{
    return psk_map_find(table->words, word) != NULL;
}

PskLikeness psk_paraphrase_table_relate_words(const PskParaphraseTable *table, guint64 first,
                                              guint64 second)
{
    return find_pair(table, first, second, OF_WORDS);
}
