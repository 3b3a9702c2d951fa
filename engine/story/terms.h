/* Terms: the content words of a text, as hashes that ignore letter case, accents, plural endings,
 * possessives and the dots in "U.S.". Series, argument matching and text similarity all use them.
 */
#pragma once

#include "base/vector.h"

/* Knows the stop words. A stop word in capitals ("US", "WHO") is still a term. */
typedef struct PskVocabulary PskVocabulary;

PskVocabulary *psk_vocabulary_new(GError **error);
void psk_vocabulary_free(PskVocabulary *vocabulary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskVocabulary, psk_vocabulary_free)

/* A hash of the stop words. An index made under another is stale. */
guint64 psk_vocabulary_get_stamp(const PskVocabulary *vocabulary);

/* Appends the terms of `text` to an array of PskTerm, in their order. `length` may be -1. */
void psk_terms_collect(const PskVocabulary *vocabulary, const char *text, gssize length,
                       GArray *terms);

/* The same for a name that is looked up. Where it has only stop words ("who"), those count. */
void psk_terms_collect_name(const PskVocabulary *vocabulary, const char *name, GArray *terms);

/* Sorts the array and removes repeats. */
void psk_terms_make_set(GArray *terms);
