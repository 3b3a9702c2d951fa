/* A predicate: a verb, event noun or adjective with its slots. The extractor builds the record
 * (extract/predicate.h), and every later stage reads its fields, never its template.
 *
 * "{a0} agree to cut tie with {a1}" has the head "cut", the governor "agree", the object "tie",
 * and the preposition "with" on its second slot. */
#pragma once

#include "base/arena.h"
#include "base/pack.h"
#include "core/slots.h"

enum { PSK_MOST_PREDICATE_WORDS = 3 };

typedef enum {
    PSK_PREDICATE_VERB,
    PSK_PREDICATE_COPULA, /* "be" and an adjective or a noun, which is the head */
    PSK_PREDICATE_NOUN,   /* an event noun */
    PSK_N_PREDICATE_KINDS,
} PskPredicateKind;

typedef enum {
    PSK_SLOT_AGENT,   /* the subject of an active, or what follows "by" in a passive */
    PSK_SLOT_THEME,   /* an object, or the subject of a passive */
    PSK_SLOT_OBLIQUE, /* what follows any other preposition */
} PskSlotRole;

typedef struct {
    PskSlotRole role;
    const char *preposition;
} PskSlot;

typedef struct {
    const char *items[PSK_MOST_PREDICATE_WORDS];
    guint n;
} PskWordList;

typedef enum {
    PSK_PREDICATE_PASSIVE = 1 << 0,
    PSK_PREDICATE_GAPPED = 1 << 1,   /* it has no subject: "reveal {a0} to {a1}" */
    PSK_PREDICATE_TRAILING = 1 << 2, /* words follow its last slot, or its slots adjoin */
    PSK_PREDICATE_NOT = 1 << 3,      /* it holds a "not" */
    PSK_PREDICATE_NEGATED = 1 << 4,  /* by that, or by a governor such as "refuse" */
    PSK_PREDICATE_NEGATIVE = 1 << 5, /* it is negated, or else its head is such a verb */
    PSK_PREDICATE_LIGHT = 1 << 6,    /* its head says little by itself, as "have" does */
    PSK_PREDICATE_GERUND = 1 << 7,   /* its head is governed, and not through "to" */
} PskPredicateFlags;

/* Words are in lower case, and one that the predicate lacks is "". */
typedef struct {
    const char *template; /* its written form, with {a0} first */
    PskPredicateKind kind;
    PskPredicateFlags flags;
    const char *head; /* the lemma of the last content verb, of the noun or of the adjective */
    const char *root; /* the verb that an event noun comes from, and else the head */
    const char *particle;
    PskWordList governors; /* the content words before the head */
    const char *control;   /* the last of them that is a verb */
    PskWordList objects;   /* the other content words */
    PskSlot slots[PSK_MOST_SLOTS];
    guint n_slots;

    /* Hashes, which psk_predicate_set_keys() sets, from coarse to fine. */
    guint32 verb_key;  /* the root, its particle and its negation; a light verb's last object too */
    guint32 shape_key; /* the voice, the slots' places, the preposition, and having an object */
    guint32 usage_key; /* both: the verb in that shape */
    guint64 id;        /* the template. Predicates with one id are one phrase of an event. */
} PskPredicate;

void psk_predicate_set_keys(PskPredicate *predicate);

/* Whether it has any of the flags. */
static inline gboolean psk_predicate_is(const PskPredicate *predicate, PskPredicateFlags flags)
{
    return (predicate->flags & flags) != 0;
}

/* Whether it is of the one kind that the two papers know. */
static inline gboolean psk_predicate_is_binary_verb(const PskPredicate *predicate)
{
    return predicate->n_slots == 2 && predicate->kind != PSK_PREDICATE_NOUN;
}

/* That of its last slot. */
static inline const char *psk_predicate_get_preposition(const PskPredicate *predicate)
{
    return predicate->slots[predicate->n_slots - 1].preposition;
}

/* 0 where there are none. */
guint32 psk_predicate_hash_objects(const PskPredicate *predicate);

/* The template with its slots renamed by the map. It is copied only where that changes it. */
const char *psk_predicate_write(const PskPredicate *predicate, PskSlotMap map, PskArena *arena);

/* What is unpacked points into the bytes. */
void psk_pack_predicate(GString *bytes, const PskPredicate *predicate);
void psk_unpack_predicate(PskUnpacker *unpacker, PskPredicate *predicate);

/* Interns predicates: it holds one copy of each, numbered from 0 in the order of their coming. */
typedef struct PskPredicateTable PskPredicateTable;

PskPredicateTable *psk_predicate_table_new(void);
void psk_predicate_table_free(PskPredicateTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPredicateTable, psk_predicate_table_free)

/* Returns the table's copy. `number` may be NULL. */
const PskPredicate *psk_predicate_table_intern(PskPredicateTable *table,
                                               const PskPredicate *predicate, guint *number);
guint psk_predicate_table_get_size(const PskPredicateTable *table);
const PskPredicate *psk_predicate_table_get(const PskPredicateTable *table, guint number);
