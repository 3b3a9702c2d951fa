#include "text/train/example.h"

#include "text/input.h"

PskExample psk_example_from_sentence(PskArena *arena, const PskSentence *sentence)
{
    PskExample tree = {psk_arena_array(arena, PskWord, sentence->n_tokens),
                       (int)sentence->n_tokens};
    for (int i = 0; i < tree.length; i++) {
        const PskToken *token = &sentence->tokens[i];
        tree.words[i] = (PskWord){
            psk_arena_string(arena, psk_get_spelling(sentence, i), -1),
            psk_arena_string(arena, token->lemma, -1),
            token->upos,
            token->xpos,
            token->head,
            token->dep,
            .joins_next = i + 1 < tree.length && token[1].span.start == token->span.end,
        };
    }
    return tree;
}

PskExample psk_example_copy(PskArena *arena, PskExample tree)
{
    return (PskExample){psk_arena_copy(arena, tree.words, tree.length * sizeof(PskWord)),
                        tree.length};
}

int psk_example_find_root(PskExample tree)
{
    return psk_example_find_dependent(tree, PSK_NO_HEAD, PSK_DEP_ROOT);
}

int psk_example_find_dependent(PskExample tree, int head, PskDep dep)
{
    for (int i = 0; i < tree.length; i++) {
        const PskWord *word = &tree.words[i];
        if (word->head == head && (word->dep == dep || head == PSK_NO_HEAD) && !word->is_dropped)
            return i;
    }
    return -1;
}

gboolean psk_example_is_below(PskExample tree, int word, int top)
{
    while (word != top && word != PSK_NO_HEAD && !tree.words[word].is_dropped)
        word = tree.words[word].head;
    return word == top;
}

PskExample psk_example_extract(PskArena *arena, PskExample tree, int top)
{
    PskExample part = {psk_arena_array(arena, PskWord, tree.length), 0};
    g_autofree int *places = g_new0(int, tree.length);
    for (int i = 0; i < tree.length; i++) {
        places[i] = part.length;
        if (psk_example_is_below(tree, i, top))
            part.words[part.length++] = tree.words[i];
    }
    for (int i = 0; i < part.length; i++) {
        PskWord *word = &part.words[i];
        word->head = i == places[top] ? PSK_NO_HEAD : places[word->head];
        word->dep = i == places[top] ? PSK_DEP_ROOT : word->dep;
    }
    return part;
}

PskExample psk_example_replace(PskArena *arena, PskExample tree, int word, PskExample filling)
{
    int growth = filling.length - 1;
    int filling_root = word + psk_example_find_root(filling);
    PskExample whole = {psk_arena_array(arena, PskWord, tree.length + growth),
                        tree.length + growth};
    for (int i = 0; i < filling.length; i++) {
        whole.words[word + i] = filling.words[i];
        whole.words[word + i].head += word;
    }
    for (int i = 0; i < tree.length; i++) {
        PskWord *copy = &whole.words[i < word ? i : i == word ? filling_root : i + growth];
        if (i != word)
            *copy = tree.words[i];
        int head = tree.words[i].head;
        copy->head = head < word ? head : head == word ? filling_root : head + growth;
        copy->dep = tree.words[i].dep;
    }
    return whole;
}

/* The only word from `first` to `last` whose head is elsewhere, or -1. */
static int find_only_top(PskExample tree, int first, int last)
{
    int top = -1;
    for (int i = first; i <= last; i++) {
        const PskWord *word = &tree.words[i];
        if ((word->head >= first && word->head <= last) || word->upos == PSK_UPOS_PUNCT)
            continue;
        if (top >= 0 && (word->head != tree.words[top].head || word->head <= last))
            return -1;
        top = i;
    }
    return top;
}

static void join_words(PskArena *arena, PskExample tree, int first, int last, int top)
{
    g_autoptr(GString) form = g_string_new(NULL);
    g_autoptr(GString) lemma = g_string_new(NULL);
    for (int i = first; i <= last; i++) {
        g_string_append(form, tree.words[i].form);
        g_string_append(lemma, i == top ? tree.words[i].lemma : tree.words[i].form);
        tree.words[i].is_dropped = i != top;
    }
    tree.words[top].form = psk_arena_string(arena, form->str, -1);
    tree.words[top].lemma = psk_arena_string(arena, lemma->str, -1);
    for (int i = 0; i < tree.length; i++)
        if (i != top && tree.words[i].head >= first && tree.words[i].head <= last)
            tree.words[i].head = top;
}

PskExample psk_example_join_hyphens(PskArena *arena, PskExample tree)
{
    PskExample copy = psk_example_copy(arena, tree);
    const PskWord *words = tree.words;
    int root = psk_example_find_root(tree);
    for (int first = 0, last = 0; first < tree.length; first = ++last) {
        while (last + 2 < tree.length && words[last].joins_next && words[last + 1].joins_next &&
               g_str_equal(words[last + 1].form, "-") && words[last + 1].upos != PSK_UPOS_SYM)
            last += 2;
        int top = last > first ? find_only_top(copy, first, last) : -1;
        if (top >= 0 && (root == top || root < first || root > last))
            join_words(arena, copy, first, last, top);
    }
    return psk_example_extract(arena, copy, root);
}
