/* Looks up a word, a phrase or a headline in a lexicon.
 *
 * Words, in any inflection, find every predicate that holds them. A phrase with slots ("A fire B")
 * finds only itself, if the lexicon has it. Any other text is parsed as a headline, and each of its
 * predicates finds itself or else its nearest more general form. */
#pragma once

#include "lexicon/file.h"

typedef struct {
    const PskSense *sense;
    const PskSenseMember *member; /* the one that is closest to the text */
} PskFoundSense;

typedef struct {
    const PskRule *rule;
    const PskSense *sense; /* a found one that holds both its predicates, or NULL */
} PskFoundRule;

/* What is the text itself comes before what only holds it. The records are the lexicon's. */
typedef struct {
    GArray *senses;       /* PskFoundSense; then by the stories of that member */
    GArray *rules;        /* PskFoundRule; then by rank */
    GPtrArray *templates; /* those that were read, where the text was taken for a headline */
} PskLookup;

void psk_lookup_free(PskLookup *lookup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskLookup, psk_lookup_free)

/* It loads the parser for its first headline. One thread uses it at a time. */
typedef struct PskLexiconSearch PskLexiconSearch;

/* Keeps the pointer. */
PskLexiconSearch *psk_lexicon_search_new(const PskLexicon *lexicon, GError **error);
void psk_lexicon_search_free(PskLexiconSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskLexiconSearch, psk_lexicon_search_free)

PskLookup *psk_lexicon_search_look_up(PskLexiconSearch *search, const char *text, GError **error);

/* Whether both predicates are members, with their slots meeting as the rule has them. */
gboolean psk_sense_holds_rule(const PskSense *sense, const PskRule *rule);
