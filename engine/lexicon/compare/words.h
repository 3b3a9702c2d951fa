/* A text as its words, each with its lemmas, its weight and its place in the propositions. */
#pragma once

#include "base/map.h"
#include "event/entity.h"
#include "extract/word-table.h"
#include "lexicon/compare/paraphrase-table.h"
#include "text/thesaurus.h"

/* From data/words/compare.txt. */
typedef enum {
    PSK_CUE_FILLER = 1 << 0, /* "the", "is": its absence changes nothing */
    PSK_CUE_NEGATION = 1 << 1,
    PSK_CUE_HEDGE = 1 << 2,
    PSK_CUE_QUESTION = 1 << 3,
    PSK_CUE_LISTING = 1 << 4, /* "best", "review": the text reports no event */
    PSK_CUE_DATE = 1 << 5,
    PSK_CUE_MUTUAL = 1 << 6, /* "meet": its arguments may change places */
    PSK_CUE_VAGUE = 1 << 7,  /* "get": it has too many senses to be aligned by itself */
} PskCues;

enum { PSK_N_LEMMAS = 2 }; /* indexed by PSK_WORDNET_NOUN, for adjectives too, and _VERB */

/* What holds for a written form wherever it occurs. */
typedef struct {
    const char *form;                 /* in lower case */
    guint64 term;                     /* equal for aliases, and for a noun and its plural */
    const char *lemmas[PSK_N_LEMMAS]; /* one may be NULL */
    guint64 keys[PSK_N_LEMMAS];       /* their hashes, or 0 */
    gboolean is_known;                /* to WordNet */
    gboolean is_stop_word;
    float weight; /* inverse document frequency, scaled to end at 1 */
    PskCues cues;
    /* Looked up by the first alignment that needs them. */
    gboolean has_senses;
    const PskSenses *senses[PSK_N_LEMMAS];
    gboolean has_pertainym;
    PskSynset noun, pertainym; /* "China" as the first sense of one and what "Chinese" is of */
} PskWordType;

typedef struct PskWord {
    PskWordType *type;
    PskWordType *phrasal; /* "step down", where its predicate has a particle and WordNet both */
    PskSpan span;
    float weight; /* 0 for a function word */
    gboolean is_name;
    PskAmount amount;
    const PskProposition *proposition; /* one whose predicate has it as its main word */
    /* Set by compare/alignment.h. */
    const struct PskWord *partner;
    const struct PskWord *linked; /* the main word of a proposition that is linked with its own */
    float similarity;
    float implied; /* by the other text */
    PskAlignmentSource source;
    gboolean is_identical; /* the other text has this very word */
    gboolean is_denied;    /* the other text has its opposite, or its roles swapped */
} PskWord;

/* A proposition or a name. */
typedef struct {
    const PskProposition *proposition; /* NULL for a name */
    PskSpan span;                      /* of a name */
    PskEntity entities[PSK_MOST_SLOTS];
    PskWord *main_word; /* the head, or a light verb's object; may be NULL */
    float implied;      /* set by compare/alignment.h */
    gboolean is_linked;
} PskTextUnit;

typedef struct {
    const char *text;
    PskWord *words;
    guint n_words;
    PskTextUnit *propositions;
    guint n_propositions;
    PskTextUnit *names;
    guint n_names;
} PskText;

static inline gboolean psk_word_is_in(const PskWord *word, PskSpan span)
{
    return word->span.start < span.end && word->span.end > span.start;
}

gboolean psk_word_has_lemma(const PskWord *word, const char *lemma);

/* The nearest content word before or after it, for a `step` of -1 or 1, or NULL. */
const PskWord *psk_text_find_neighbour(const PskText *text, const PskWord *word, int step);

/* Its first asserted verb, or else its first proposition; NULL if it has none. */
const PskTextUnit *psk_text_find_statement(const PskText *text);

/* Threads share them. */
typedef struct {
    PskVocabulary *vocabulary;
    PskAliases *aliases;
    PskWordNet *wordnet;
    PskThesaurus *thesaurus;
    PskWordTable *word_table;
    GHashTable *amount_words;
    GHashTable *counts; /* data/words/headline-counts.txt */
    PskMap *cues;       /* by a word's hash */
} PskWordResources;

PskWordResources *psk_word_resources_load(GError **error);
void psk_word_resources_free(PskWordResources *resources);

/* One thread's cache of word types. */
typedef struct PskWordReader PskWordReader;

PskWordReader *psk_word_reader_new(const PskWordResources *resources, GError **error);
void psk_word_reader_free(PskWordReader *reader);

/* Ends the life of the texts that were read before. */
void psk_word_reader_start_batch(PskWordReader *reader);

PskText psk_word_reader_read(PskWordReader *reader, PskPassage *passage, PskArena *arena);
