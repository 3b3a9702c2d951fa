#include "extract/name-repair.h"

#include "extract/verb.h"

enum { MOST_CODE_BYTES = 6, MOST_QUOTED_WORDS = 6 };

/* "4a", "X", "S20" */
static gboolean is_model_code(const PskNode *node)
{
    const char *form = node->form;
    if (node->classes & PSK_WORD_UNIT && node[-1].upos == PSK_UPOS_NUM)
        return FALSE;
    if (strpbrk(form, "0123456789"))
        return strlen(form) <= MOST_CODE_BYTES && form[strspn(form, "0123456789.,:-")] != '\0';
    return g_ascii_isupper(*form) && form[1] == '\0';
}

/* "NextWave", "iPhone" */
static gboolean has_inner_capital(const PskNode *node)
{
    for (const char *at = node->form; *at; at++)
        if (g_ascii_islower(*at) && g_ascii_isupper(at[1]))
            return TRUE;
    return FALSE;
}

static gboolean are_in_one_phrase(const PskNode *first, const PskNode *second)
{
    return first->head == second || second->head == first ||
           (first->head == second->head && first->head && psk_node_is_nominal(first->head));
}

static gboolean shows_capitals(const PskSyntax *tree)
{
    for (const PskNode *node = tree->nodes; node < tree->end; node++)
        if (g_ascii_islower(*node->form) &&
            (node->upos == PSK_UPOS_NOUN || node->upos == PSK_UPOS_VERB) &&
            !strpbrk(node->form, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
            return TRUE;
    return FALSE;
}

/* "stars in 'Unhinged'" */
static gboolean is_quoted_name(const PskNode *node)
{
    return node[-1].xpos == PSK_XPOS_LEFT_QUOTE && node[1].xpos == PSK_XPOS_RIGHT_QUOTE &&
           *node[-2].form && node[-2].upos != PSK_UPOS_PUNCT && g_ascii_isupper(*node->form) &&
           g_ascii_islower(node->form[1]);
}

/* The "Black" of "Black Ops", but not the "Danish" of "Danish Ada Halden". */
static gboolean is_adjective_of_name(const PskNode *node)
{
    static const char *const origins[] = {"an", "ese", "ish", "i", "ch"};
    if (node->dep != PSK_DEP_AMOD || node[-1].upos == PSK_UPOS_PUNCT ||
        !psk_node_is_name(node + 1) || !g_ascii_isupper(*node->form) || strchr(node->form, '-'))
        return FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(origins); i++)
        if (g_str_has_suffix(node->form, origins[i]))
            return FALSE;
    return TRUE;
}

/* The "All" of "Norvik All Access" */
static gboolean is_inside_name(const PskNode *node)
{
    return g_ascii_isupper(*node->form) && psk_node_is_name(node - 1) &&
           psk_node_is_name(node + 1) && node->upos != PSK_UPOS_VERB &&
           node->upos != PSK_UPOS_AUX && !node->first_child;
}

/* A name takes in the code after it ("Pixel 4a"), and, where capitals mean something, a
 * capitalized noun is one too ("US Open"). */
static void widen_names(PskSyntax *tree)
{
    gboolean trusts_capitals = shows_capitals(tree);
    /* The capital of a first word says nothing, so it goes with the name that it is part of. */
    PskNode *first = tree->nodes;
    if (first->upos == PSK_UPOS_NOUN && first->dep == PSK_DEP_COMPOUND &&
        first->head == first + 1 && psk_node_is_name(first + 1) && g_ascii_isupper(*first->form))
        first->upos = PSK_UPOS_PROPN;
    for (PskNode *node = tree->nodes + 1; node < tree->end; node++) {
        if (trusts_capitals &&
            (is_quoted_name(node) || is_inside_name(node) || is_adjective_of_name(node)))
            node->upos = PSK_UPOS_PROPN;
        if (psk_node_is_name(node) || !(psk_node_is_nominal(node) || node->upos == PSK_UPOS_X))
            continue;
        gboolean follows_name = psk_node_is_name(node - 1) && are_in_one_phrase(node - 1, node);
        gboolean is_capitalized = trusts_capitals && node[-1].upos != PSK_UPOS_PUNCT &&
                                  g_ascii_isupper(*node->form) && g_ascii_islower(node->form[1]);
        if (is_capitalized || has_inner_capital(node) || (follows_name && is_model_code(node)))
            node->upos = PSK_UPOS_PROPN;
    }
}

/* The last word of the short noun phrase that the mark opens, or NULL if it opens anything else. */
static const PskNode *find_quoted_end(const PskSyntax *tree, const PskNode *mark)
{
    for (const PskNode *word = mark + 1; word < tree->end && word - mark <= MOST_QUOTED_WORDS;
         word++) {
        if (word->upos == PSK_UPOS_PUNCT ||
            (psk_node_is_predicate(word) && word->dep != PSK_DEP_AMOD))
            return NULL;
        if (word[1].xpos == PSK_XPOS_RIGHT_QUOTE)
            return word;
    }
    return NULL;
}

/* "Season 5", "165 Hz", "360Hz" */
static gboolean is_bound_by_number(const PskNode *node)
{
    const PskNode *before = node - 1;
    if (node->upos == PSK_UPOS_NUM)
        return before->xpos == PSK_XPOS_NN &&
               strspn(node->form, "0123456789") == strlen(node->form) && strlen(node->form) <= 2 &&
               (node->head == before || node->head == before->head) && before->head != node &&
               are_in_one_phrase(before, node);
    return before->upos == PSK_UPOS_NUM && before->head == node && !before->first_child &&
           psk_node_is_name(node);
}

void psk_syntax_bind_words(PskSyntax *tree)
{
    for (PskNode *node = tree->nodes; node < tree->end; node++) {
        node->is_bound |= (tree->hides_names && is_bound_by_number(node)) ||
                          (node->upos == PSK_UPOS_NUM && g_str_equal(node[-1].form, "No"));
        const PskNode *last =
            node->xpos == PSK_XPOS_LEFT_QUOTE ? find_quoted_end(tree, node) : NULL;
        if (!last || !(tree->hides_names || psk_node_is_name(node + 1)))
            continue;
        PskNode *word = node + 1;
        while (word < last && (word->upos == PSK_UPOS_ADP || word->upos == PSK_UPOS_DET))
            word++;
        for (; word < last; word++)
            word[1].is_bound = TRUE;
    }
}

/* The treebanks know "WHO" only as a question word. In capitals among lower case it is a name. */
static void retag_acronyms(PskSyntax *tree)
{
    gboolean has_lower_case = FALSE;
    for (const PskNode *node = tree->nodes; node < tree->end && !has_lower_case; node++)
        has_lower_case = *node->form && g_ascii_islower(node->form[1]);
    for (PskNode *node = tree->nodes; node < tree->end && has_lower_case; node++) {
        if (node->xpos == PSK_XPOS_WP && *node->form && g_ascii_isupper(node->form[1])) {
            node->upos = PSK_UPOS_PROPN;
            node->xpos = PSK_XPOS_NNP;
            node->lemma = node->form;
            node->classes = 0;
        }
    }
}

void psk_syntax_repair_names(PskSyntax *tree)
{
    retag_acronyms(tree);
    widen_names(tree);
}
