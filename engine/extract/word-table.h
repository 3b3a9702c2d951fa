/* The word lists of data/words/extract, as one hash table.
 *
 * A word is looked up once, by a key that ignores ASCII letter case, and answers with every class
 * that it is in. An entry of several words has the key that psk_hash_join() makes of theirs. The
 * first line of each list says what its class means. */
#pragma once

#include "extract/predicate.h"

#include "base/hash.h"

/* clang-format off */
#define PSK_WORD_CLASS_LIST(X) \
    X(LABEL, "labels") X(DATELINE_PLACE, "dateline-places") X(FOOTER, "footers") \
    X(ENGLISH, "english") X(FOREIGN, "foreign") \
    X(TITLE, "titles") X(ROLE, "roles") X(NAME_HEAD, "name-heads") X(QUANTITY, "quantities") \
    X(UNIT, "units") X(DAY, "days") X(TIME, "times") X(VAGUE, "vague") \
    X(PARTICLE, "particles") X(LIGHT_VERB, "light-verbs") X(SPEECH_VERB, "speech-verbs") \
    X(CAUSATIVE, "causatives") X(INTRANSITIVE, "intransitives") \
    X(CIRCUMSTANCE, "circumstances") X(COMPLEMENT, "complements") X(IDIOM, "idioms") \
    X(FIXED_MODIFIER, "fixed-modifiers") X(INTENTION, "intentions") X(IMMINENT, "imminent") \
    X(DITRANSITIVE, "ditransitives") X(NAMING_VERB, "naming-verbs") \
    X(OBJECT_CONTROL, "object-control") X(GOAL, "goal-prepositions") \
    X(NEGATION, "negations") X(CONDITION, "conditions") X(CLAUSE_VERB, "clause-verbs") \
    X(DIRECTIVE, "directives") X(PLACING_VERB, "placing-verbs") X(TRANSITIVE, "transitives") \
    X(HEDGE, "hedges") X(COLLECTIVE, "collectives") X(WIRE_PREFIX, "wire-prefixes") \
    X(HYPHEN_PART, "hyphen-parts") X(COMPLETE_VERB, "complete-verbs") \
    X(COMPLETE_STATE, "complete-states") X(INCOMPLETE, "incomplete-verbs") \
    X(SUPPORT_VERB, "support-verbs") X(UNREAL, "unreal") X(NON_PARTICIPANT, "non-participants") \
    X(MASS_NOUN, "mass-nouns") X(MEASURE, "measures")

typedef guint64 PskWordBits;

#define PSK_AS_WORD_LIST(name, file) PSK_WORD_LIST_##name,
#define PSK_AS_WORD_CLASS(name, file) \
    static const PskWordBits PSK_WORD_##name = (PskWordBits)1 << PSK_WORD_LIST_##name;
enum { PSK_WORD_CLASS_LIST(PSK_AS_WORD_LIST) PSK_N_WORD_LISTS };
PSK_WORD_CLASS_LIST(PSK_AS_WORD_CLASS)
/* clang-format on */

typedef struct PskWordTable PskWordTable;

PskWordTable *psk_word_table_load(GError **error);
void psk_word_table_free(PskWordTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskWordTable, psk_word_table_free)

/* A hash of every entry and its classes. */
guint64 psk_word_table_get_stamp(const PskWordTable *table);

PskWordBits psk_word_table_lookup(const PskWordTable *table, guint64 key);

/* Whether names.txt has the words whose keys, joined in order, make `key`. */
gboolean psk_word_table_has_name(const PskWordTable *table, guint64 key);

static const guint64 PSK_EMPTY_WORD_KEY = 0xcbf29ce484222325U;

/* FNV-1a. Setting bit 5 folds the letters, and maps no two signs that words hold together. */
static inline guint64 psk_word_table_extend_key(guint64 key, char byte)
{
    return (key ^ ((guint8)byte | (byte & 0x80 ? 0U : 0x20U))) * 0x100000001b3U;
}

static inline guint64 psk_word_table_key(const char *word, gsize length)
{
    guint64 key = PSK_EMPTY_WORD_KEY;
    for (gsize i = 0; i < length; i++)
        key = psk_word_table_extend_key(key, word[i]);
    return key;
}

/* The same, unrolled so that the compiler works out the key of a string literal. */
G_ALWAYS_INLINE static inline guint64 psk_word_table_literal_key(const char *word)
{
    guint64 key = PSK_EMPTY_WORD_KEY;
    gsize length = strlen(word);
#pragma GCC unroll 16
    for (gsize i = 0; i < length; i++)
        key = psk_word_table_extend_key(key, word[i]);
    return key;
}

const PskPredicateBuilder *psk_word_table_get_builder(const PskWordTable *table);
