/* Arguments, described so that two which mean the same thing can be told to.
 *
 * A short name is read as the longest one in its own article that ends the same way. That is what
 * keeps two people who share a surname apart: "Halden" in a story about Mira Halden does not match
 * "Halden" in a story about Jon Halden. */
#pragma once

#include "core/reading.h"
#include "event/amount.h"
#include "event/name.h"

typedef struct {
    PskArgumentKind kind;
    PskName name;
    PskName full_name; /* the same where the article has no longer one */
    PskTerm head;
    PskTerm initials; /* of the full name, or 0 */
    PskAmount amount; /* an amount's value, or the count in "300 jobs" */
    guint64 literal;  /* a hash of the very words */
} PskEntity;

typedef enum {
    PSK_MATCH_NONE,
    PSK_MATCH_LOOSE,   /* "travel ban" and "entry ban"; "Leicester" and "Leicester City" */
    PSK_MATCH_SHORTER, /* "Okonta" and "Ada Okonta"; "plan" and "rescue plan" */
    PSK_MATCH_SAME,    /* aliases, acronyms and equal amounts too */
} PskMatch;

/* Read-only once made. */
typedef struct PskEntityReader PskEntityReader;

PskEntityReader *psk_entity_reader_new(const PskVocabulary *vocabulary,
                                       const PskCorrection *corrections, guint n_corrections,
                                       GError **error);
void psk_entity_reader_free(PskEntityReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskEntityReader, psk_entity_reader_free)

/* One thread's knowledge of the article that it is reading. */
typedef struct PskCast PskCast;

PskCast *psk_cast_new(const PskEntityReader *reader);
void psk_cast_free(PskCast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskCast, psk_cast_free)

/* `text` is the sentence, which is one of `reading`'s. */
PskEntity psk_cast_describe(PskCast *cast, const PskReading *reading, const char *text,
                            const PskArgument *argument);

PskMatch psk_entities_match(const PskEntityReader *reader, const PskEntity *first,
                            const PskEntity *second);

/* How well the words alone pin a thing down: 2 for a name, 0 for "man" or "Friday", else 1. */
guint psk_entity_get_specificity(const PskEntity *entity);

enum { PSK_MOST_ENTITY_KEYS = 4 };

/* Two entities that match share a key. Returns how many it wrote. */
guint psk_entity_get_keys(const PskEntity *entity, guint64 keys[PSK_MOST_ENTITY_KEYS]);
