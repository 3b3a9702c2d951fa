/* What the news says of each word: a vector that places it among words used like it, and how often
 * it has a capital where none is required. Words are known by the hash of their key. */
#pragma once

#include "text/network.h"
#include "text/wordnet.h"

enum {
    PSK_VECTOR_UNIT = 63, /* a vector's components run from minus this to this */
    PSK_N_CAPITAL_RATES = 6,
};

/* What WordNet says of a word. */
typedef struct {
    guint8 classes;    /* two bits for each word class: it is a lemma, it is an inflection */
    guint8 verb_share; /* how its lemma's use as a verb compares with its use as a noun */
} PskWordUses;

typedef struct {
    guint64 hash;
    PskWordUses uses;
    guint8 capital_rate; /* from 1 for never to PSK_N_CAPITAL_RATES - 1, or 0 where unseen */
    gint8 vector[PSK_VECTOR_SIZE];
} PskLexeme;

/* A word in lower case, with 0 for every digit, and with plain quotes, dashes and dots. Every link
 * has the same key, as has every handle and every hashtag. A long word keeps its two ends. */
typedef struct {
    char text[48];
} PskSpellingKey;

PskSpellingKey psk_spelling_key(const char *form);

PskWordUses psk_find_word_uses(const PskWordNet *wordnet, const char *key);

/* `lexemes` is an array of PskLexeme in order of hash. NULL for an unknown word. */
const PskLexeme *psk_find_lexeme(const GArray *lexemes, const char *key);
