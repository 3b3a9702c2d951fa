/* What the network is told about a word. It depends only on the word's spelling and its setting,
 * so that a parser can keep the answer. */
#pragma once

#include "text/lexeme.h"

enum { PSK_N_WORD_FEATURES = 10, PSK_WORD_FEATURE = 0 };

/* Where a word stands, which decides what its letter case is worth. */
typedef enum {
    PSK_SETTING_PLAIN,
    PSK_SETTING_START, /* of a sentence or a quotation, or after a colon */
    PSK_SETTING_TITLE_CASE,
    PSK_SETTING_UPPER_CASE,
    PSK_SETTING_LOWER_CASE,
} PskSetting;

typedef struct {
    const PskLexeme *lexeme;                 /* NULL for an unknown word */
    guint16 embeddings[PSK_N_WORD_FEATURES]; /* rows of the model's table */
} PskWordFeatures;

/* The token's form, or `` for a mark that opens a quotation. */
const char *psk_get_spelling(const PskSentence *sentence, guint index);

PskSetting psk_find_sentence_setting(const char *const *spellings, guint n);

/* Sets the setting of each of a sentence's words, and returns the sentence's own. */
PskSetting psk_find_settings(const char *const *spellings, guint n, PskSetting *settings);

/* `as_unknown` hides what the news says of the word. */
PskWordFeatures psk_find_features(const GArray *lexemes, const PskWordNet *wordnet,
                                  const char *spelling, PskSetting setting, gboolean as_unknown);

/* The network's input, given the sum of the features' embeddings. */
void psk_make_input(const PskLexeme *lexeme, const float *restrict embedding,
                    float *restrict input);
