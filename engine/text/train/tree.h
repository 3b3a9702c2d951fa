/* A training sentence, in a form that is easy to rewrite. Its strings belong to something else. */
#pragma once

#include "core/arena.h"
#include "core/sentence.h"

typedef struct {
    const char *form; /* as psk_get_spelling() gives it */
    const char *lemma;
    PskUpos upos;
    PskXpos xpos;
    int head;
    PskDep dep;
    gboolean joins_next;  /* no space follows */
    gboolean is_doubtful; /* its labels are not to be learned */
    gboolean is_dropped;  /* psk_tree_extract() leaves it out, with all below it */
} PskWord;

typedef struct {
    PskWord *words;
    int length;
} PskTree;

/* Where rewriting gets its memory and its chance. */
typedef struct {
    PskArena *arena;
    GRand *random;
} PskWorkshop;

static inline gboolean psk_chance(const PskWorkshop *shop, double probability)
{
    return g_rand_double(shop->random) < probability;
}

/* From an array of PskTree that is not empty. */
static inline PskTree psk_pick_tree(const PskWorkshop *shop, const GArray *trees)
{
    return g_array_index(trees, PskTree, g_rand_int_range(shop->random, 0, (gint32)trees->len));
}

/* Copies the strings too. */
PskTree psk_tree_from_sentence(PskArena *arena, const PskSentence *sentence);
PskTree psk_tree_copy(PskArena *arena, PskTree tree);

int psk_tree_find_root(PskTree tree);

/* The first such dependent that is not dropped, or -1. */
int psk_tree_find_dependent(PskTree tree, int head, PskDep dep);

gboolean psk_tree_is_below(PskTree tree, int word, int top);

/* A new tree of `top` and what is below it. */
PskTree psk_tree_extract(PskArena *arena, PskTree tree, int top);

/* A new tree in which all of `filling` stands in the place of one word. */
PskTree psk_tree_replace(PskArena *arena, PskTree tree, int word, PskTree filling);

/* A new tree in which "15" "-" "year" is one word, as our tokenizer has it. */
PskTree psk_tree_join_hyphens(PskArena *arena, PskTree tree);
