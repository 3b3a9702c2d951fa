#include "text/train/augment.h"

enum { LONGEST_GRAFT = 7, LONGEST_QUOTE = 5 };

static int find_edge(PskExample tree, int top, int step)
{
    int edge = top;
    while (edge + step >= 0 && edge + step < tree.length &&
           psk_example_is_below(tree, edge + step, top))
        edge += step;
    return edge;
}

/* A new tree with `part` before the word at `place`, hanging from `head`. */
static PskExample insert(PskArena *arena, PskExample tree, int place, PskExample part, int head,
                         PskDep dep)
{
    int length = tree.length + part.length;
    PskExample whole = {psk_arena_array(arena, PskWord, length), length};
    for (int i = 0; i < tree.length; i++) {
        PskWord *word = &whole.words[i < place ? i : i + part.length];
        *word = tree.words[i];
        word->head += word->head >= place ? part.length : 0;
    }
    for (int i = 0; i < part.length; i++) {
        PskWord *word = &whole.words[place + i];
        *word = part.words[i];
        gboolean is_top = word->head == PSK_NO_HEAD;
        word->dep = is_top ? dep : word->dep;
        word->head = !is_top ? word->head + place : head >= place ? head + part.length : head;
    }
    return whole;
}

static PskExample insert_mark(PskArena *arena, PskExample tree, int place, const char *form,
                              PskXpos xpos, int head)
{
    PskWord mark = {form, form, PSK_UPOS_PUNCT, xpos, PSK_NO_HEAD};
    return insert(arena, tree, place, (PskExample){&mark, 1}, head, PSK_DEP_PUNCT);
}

/* The verb and what follows it. Empty unless that is short, and the verb has the tag and no
 * auxiliary. */
static PskExample take_verb_phrase(PskArena *arena, PskExample clause, PskXpos xpos)
{
    int root = psk_example_find_root(clause);
    int length = clause.length - root;
    if (clause.words[root].xpos != xpos || clause.words[root].upos != PSK_UPOS_VERB || root == 0 ||
        clause.words[root - 1].upos == PSK_UPOS_AUX || length < 2 || length > LONGEST_GRAFT ||
        psk_example_find_dependent(clause, root, PSK_DEP_CONJ) >= 0)
        return (PskExample){0};
    PskExample copy = psk_example_copy(arena, clause);
    for (int i = 0; i < root; i++)
        copy.words[i].is_dropped = TRUE;
    return psk_example_extract(arena, copy, root);
}

PskExample psk_augment_participle(const PskWorkshop *shop, PskExample tree, PskExample lender)
{
    int root = psk_example_find_root(tree);
    int subject = MAX(psk_example_find_dependent(tree, root, PSK_DEP_NSUBJ),
                      psk_example_find_dependent(tree, root, PSK_DEP_NSUBJ_PASS));
    if (subject < 0 || subject > root || tree.words[subject].upos != PSK_UPOS_NOUN ||
        find_edge(tree, subject, 1) != subject ||
        psk_example_find_dependent(lender, psk_example_find_root(lender), PSK_DEP_NSUBJ_PASS) < 0)
        return tree;
    PskExample part = take_verb_phrase(shop->arena, lender, PSK_XPOS_VBN);
    return part.length ? insert(shop->arena, tree, subject + 1, part, subject, PSK_DEP_ACL) : tree;
}

PskExample psk_augment_second_verb(const PskWorkshop *shop, PskExample tree, PskExample lender)
{
    int root = psk_example_find_root(tree);
    PskXpos xpos = tree.words[root].xpos;
    if ((xpos != PSK_XPOS_VBZ && xpos != PSK_XPOS_VBP) || root == tree.length - 1 ||
        psk_example_find_dependent(tree, root, PSK_DEP_CCOMP) >= 0)
        return tree;
    PskExample part = take_verb_phrase(shop->arena, lender, xpos);
    if (part.length == 0)
        return tree;
    part = insert_mark(shop->arena, part, 0, ",", PSK_XPOS_COMMA, 0);
    return insert(shop->arena, tree, tree.length, part, root, PSK_DEP_CONJ);
}

static gboolean may_be_quoted(const PskWord *word)
{
    return word->dep == PSK_DEP_OBJ || word->dep == PSK_DEP_OBL || word->dep == PSK_DEP_NMOD ||
           word->dep == PSK_DEP_AMOD || word->dep == PSK_DEP_COMPOUND ||
           word->dep == PSK_DEP_XCOMP ||
           (word->dep == PSK_DEP_NSUBJ && word->upos == PSK_UPOS_PROPN);
}

PskExample psk_augment_quotes(const PskWorkshop *shop, PskExample tree)
{
    int top = g_rand_int_range(shop->random, 0, tree.length);
    if (!may_be_quoted(&tree.words[top]))
        return tree;
    int first = find_edge(tree, top, -1);
    int last = find_edge(tree, top, 1);
    while (first < top && tree.words[first].head == top &&
           (tree.words[first].dep == PSK_DEP_CASE || tree.words[first].dep == PSK_DEP_MARK ||
            tree.words[first].dep == PSK_DEP_DET))
        first++;
    for (int i = first; i <= last; i++)
        if (tree.words[i].upos == PSK_UPOS_PUNCT || i - first == LONGEST_QUOTE)
            return tree;
    tree = insert_mark(shop->arena, tree, last + 1, "'", PSK_XPOS_RIGHT_QUOTE, top);
    return insert_mark(shop->arena, tree, first, "``", PSK_XPOS_LEFT_QUOTE, top);
}
