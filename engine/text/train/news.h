/* Unlabelled news, and the trees that a parser in training makes of it for its own next epoch.
 *
 * The parser reads a full sentence better than a headline, and sentence case better than Title
 * Case. So its trees of leads are rewritten as headlines, and its trees of sentence-case titles
 * change case, and in both ways it learns something that it did not know. */
#pragma once

#include "base/task.h"
#include "text/parser.h"
#include "text/tokenizer.h"
#include "text/train/example.h"

typedef struct {
    const char *title; /* without the outlet's name after it */
    const char *lead;
} PskNewsItem;

/* An array of PskNewsItem, one for each title, in an order that depends only on the texts. */
GArray *psk_news_load(const char *const *paths, PskArena *arena, const PskTask *task,
                      GError **error);

/* Parses `n` random items, and appends the PskExamples that it trusts to `titles` and `leads`. */
void psk_news_label(const GArray *news, guint n, const PskTokenizer *tokenizer,
                    const PskParser *parser, const PskWorkshop *shop, GArray *titles,
                    GArray *leads);
