/* How two words are related in WordNet, by degrees: a relation between their commonest senses is
 * worth 1, and one between rare senses little. Threads may share a thesaurus. */
#pragma once

#include "text/wordnet.h"

typedef struct {
    float synonyms;
    float hypernym;
    float sisters;
    float antonyms; /* of the words or of what they are kinds of: "plunge" and "rise" */
    float cause;    /* or entailment */
    float derived;  /* "sue" and "suit" */
    float same_field;
} PskRelatedness;

/* A word's senses and their neighbours. It belongs to the thesaurus. */
typedef struct PskSenses PskSenses;

typedef struct PskThesaurus PskThesaurus;

/* Keeps a pointer to `wordnet`. */
PskThesaurus *psk_thesaurus_new(const PskWordNet *wordnet);
void psk_thesaurus_free(PskThesaurus *thesaurus);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskThesaurus, psk_thesaurus_free)

/* As a verb, or else as a noun and an adjective. NULL for a word that WordNet lacks. */
const PskSenses *psk_thesaurus_look_up(PskThesaurus *thesaurus, const char *lemma,
                                       gboolean as_verb);

/* Whether its commonest sense is a verb of communication. It may be NULL. */
gboolean psk_senses_are_of_speech(const PskSenses *senses);

/* Raises each degree in `relatedness` to that of these two, times `weight`. Either may be NULL. */
void psk_relatedness_raise(PskRelatedness *relatedness, const PskSenses *first,
                           const PskSenses *second, float weight);
