#include "extract/phrase-repair.h"

#include "extract/nominal.h"

enum { MOST_QUOTED_WORDS = 6 };

/* The closing mark, if the mark opens a few words that all have capitals but the shortest. */
static PskNode *find_title_end(const PskSyntax *tree, PskNode *mark)
{
    for (PskNode *word = mark + 1; word < tree->end && word - mark <= MOST_QUOTED_WORDS; word++) {
        if (word->upos == PSK_UPOS_PUNCT ||
            (g_ascii_islower(*word->form) && (word == mark + 1 || strlen(word->form) > 3)))
            return NULL;
        if (word[1].xpos == PSK_XPOS_RIGHT_QUOTE)
            return word + 1;
    }
    return NULL;
}

/* "Tellwave Removes 'Gone With the Tide'": after a verb that takes no clause, that is a name. */
static void retag_quoted_objects(PskSyntax *tree)
{
    const PskWordBits takes_clause = PSK_WORD_SPEECH_VERB | PSK_WORD_CLAUSE_VERB |
                                     PSK_WORD_CAUSATIVE | PSK_WORD_NAMING_VERB |
                                     PSK_WORD_INTRANSITIVE | PSK_WORD_INCOMPLETE;
    for (PskNode *verb = tree->nodes; verb < tree->end; verb++) {
        if (verb->xpos != PSK_XPOS_VBZ || verb->upos != PSK_UPOS_VERB ||
            verb[1].xpos != PSK_XPOS_LEFT_QUOTE || verb->classes & takes_clause ||
            verb->child_deps & PSK_OBJECT_DEPS)
            continue;
        PskNode *closing = find_title_end(tree, verb + 1);
        const PskNode *clause = psk_node_find_child(verb, PSK_DEPS(XCOMP) | PSK_DEPS(CCOMP));
        if (!closing || !clause || (verb->head && verb->head > verb) || clause < verb ||
            clause > closing ||
            (psk_node_is_modifier(closing + 1) && closing[1].upos != PSK_UPOS_VERB))
            continue;
        PskNode *last = closing - 1;
        for (PskNode *word = closing + 1; word < tree->end; word++)
            if (word->head && word->head > verb && word->head <= closing)
                word->head = verb;
        for (PskNode *word = verb + 1; word <= closing; word++) {
            gboolean is_mark = word == verb + 1 || word == closing;
            word->head = word == last ? verb : last;
            word->dep = is_mark ? PSK_DEP_PUNCT : word == last ? PSK_DEP_OBJ : PSK_DEP_COMPOUND;
            word->upos = is_mark ? word->upos : PSK_UPOS_PROPN;
            word->xpos = is_mark ? word->xpos : PSK_XPOS_NNP;
            word->classes = 0;
            word->certainty = verb->certainty;
        }
        psk_syntax_link(tree);
    }
}

/* In "Halden's father's death" Halden owns the father, wherever the tree hangs her. */
static void chain_possessors(PskSyntax *tree)
{
    for (PskNode *owner = tree->nodes; owner < tree->end; owner++) {
        const PskNode *next = owner->dep == PSK_DEP_NMOD_POSS ? owner->next_sibling : NULL;
        while (next && next < owner->head && next->dep != PSK_DEP_NMOD_POSS)
            next = next->next_sibling;
        if (!next || next > owner->head)
            continue;
        for (const PskNode *word = owner; word < next; word = word->next_sibling)
            tree->nodes[word - tree->nodes].head = next;
        psk_syntax_link(tree);
    }
}

/* The "at least" of "at least 3 people" only qualifies the number. */
static void retag_bounds(PskSyntax *tree)
{
    for (PskNode *word = tree->nodes; word < tree->end; word++) {
        if (!psk_node_has_lemma(word - 1, "at") || word->first_child != word - 1 ||
            (g_ascii_strcasecmp(word->form, "least") != 0 &&
             g_ascii_strcasecmp(word->form, "most") != 0) ||
            !word->head || word->head < word)
            continue;
        word->upos = word[-1].upos = PSK_UPOS_ADV;
        word->xpos = word[-1].xpos = PSK_XPOS_RB;
    }
}

void psk_syntax_repair_phrases(PskSyntax *tree)
{
    retag_bounds(tree);
    chain_possessors(tree);
    retag_quoted_objects(tree);
}
