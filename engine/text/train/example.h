/* A training sentence, in a form that is easy to rewrite. Its strings belong to something else. */
#pragma once

#include "base/arena.h"
#include "text/sentence.h"

typedef struct {
    const char *form; /* as psk_get_spelling() gives it */
    const char *lemma;
    PskUpos upos;
    PskXpos xpos;
    int head;
    PskDep dep;
    gboolean joins_next;  /* no space follows */
    gboolean is_doubtful; /* its labels are not to be learned */
    gboolean is_dropped;  /* psk_example_extract() leaves it out, with all below it */
} PskWord;

typedef struct {
    PskWord *words;
    int length;
} PskExample;

/* The memory and the random numbers that rewriting uses. */
typedef struct {
    PskArena *arena;
    GRand *random;
} PskWorkshop;

static inline gboolean psk_chance(const PskWorkshop *shop, double probability)
{
    return g_rand_double(shop->random) < probability;
}

/* From an array of PskExample that is not empty. */
static inline PskExample psk_pick_example(const PskWorkshop *shop, const GArray *trees)
{
    return g_array_index(trees, PskExample, g_rand_int_range(shop->random, 0, (gint32)trees->len));
}

/* Copies the strings too. */
PskExample psk_example_from_sentence(PskArena *arena, const PskSentence *sentence);
PskExample psk_example_copy(PskArena *arena, PskExample tree);

int psk_example_find_root(PskExample tree);

/* The first such dependent that is not dropped, or -1. */
int psk_example_find_dependent(PskExample tree, int head, PskDep dep);

gboolean psk_example_is_below(PskExample tree, int word, int top);

/* A new tree of `top` and what is below it. */
PskExample psk_example_extract(PskArena *arena, PskExample tree, int top);

/* A new tree in which all of `filling` stands in the place of one word. */
PskExample psk_example_replace(PskArena *arena, PskExample tree, int word, PskExample filling);

/* A new tree in which "15" "-" "year" is one word, as our tokenizer has it. */
PskExample psk_example_join_hyphens(PskArena *arena, PskExample tree);
