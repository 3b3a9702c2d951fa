/* Entities: arguments, described so that event/match.h can tell when two mean the same thing.
 *
 * A short name is read as the longest one in its own article that ends the same way. That is what
 * keeps two people who share a surname apart: "Halden" in an article on Mira Halden does not match
 * "Halden" in one on Jon Halden. */
#pragma once

#include "core/reading.h"
#include "event/amount.h"
#include "event/name.h"
#include "text/wordnet.h"

/* Rarer senses make synonyms of nearly anything. */
enum { PSK_MOST_ENTITY_SENSES = 2 };

typedef struct {
    PskSynset synsets[PSK_MOST_ENTITY_SENSES];
    guint n;
} PskEntitySenses;

typedef struct PskEntity {
    PskArgumentKind kind;
    PskName name;
    PskName full_name; /* the same where the article has no longer one */
    PskTerm head;
    PskTerm initials;        /* of the full name, or 0 */
    PskAmount amount;        /* an amount's value, or the count in "300 jobs" */
    guint64 literal;         /* a hash of the very words, or of those that they were merged into */
    const char *chosen_name; /* where the user has merged its name or its full name; else NULL */
    PskTerm descriptions[2]; /* of a name: the nouns just before and after it, or 0 */
                             /* Set by psk_entity_add_variants(). */
    guint64 spelling;        /* the literal of the day's first argument that is one edit away */
    PskEntitySenses senses;  /* of a common noun's head */
} PskEntity;

/* One thread uses it at a time. */
typedef struct PskEntityReader PskEntityReader;

/* Keeps the pointers. */
PskEntityReader *psk_entity_reader_new(const PskAliases *aliases, const PskWordNet *wordnet,
                                       GError **error);
void psk_entity_reader_free(PskEntityReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskEntityReader, psk_entity_reader_free)

/* Forgets the spellings of the day before. */
void psk_entity_reader_start_day(PskEntityReader *reader);

PskEntity psk_entity_read(PskEntityReader *reader, const PskPassage *sentence,
                          const PskArgument *argument);
void psk_entity_add_variants(PskEntityReader *reader, const PskPassage *sentence,
                             const PskArgument *argument, PskEntity *entity);

/* Two different nouns with the same count are taken for the same things from here up. */
enum { PSK_LEAST_TELLING_COUNT = 11 };

/* How well the words alone pin a thing down: 2 for a name, 0 for "man" or "Friday", else 1. */
guint psk_entity_get_specificity(const PskEntity *entity);

/* Whether the name is one word made of those initials. */
static inline gboolean psk_name_is_acronym(const PskName *name, PskTerm initials)
{
    return name->n_terms == 1 && name->terms[0] == initials;
}
