#include "extract/syntax.h"

#include "extract/title-case.h"

PskSyntax *psk_syntax_new(const PskWordTable *table)
{
    PskSyntax *tree = g_new0(PskSyntax, 1);
    tree->table = table;
    tree->storage = g_array_new(FALSE, FALSE, sizeof(PskNode));
    return tree;
}

void psk_syntax_free(PskSyntax *tree)
{
    g_array_unref(tree->storage);
    g_free(tree);
}

static PskNode node_of(const PskSyntax *tree, const PskToken *token, guint32 offset)
{
    guint64 key = psk_word_table_key(token->lemma, strlen(token->lemma));
    return (PskNode){
        .form = token->form,
        .lemma = token->lemma,
        .key = key,
        .span = {token->span.start + offset, token->span.end + offset},
        .classes = psk_word_table_lookup(tree->table, key),
        .upos = token->upos,
        .xpos = token->xpos,
        .dep = token->head == PSK_NO_HEAD ? PSK_DEP_ROOT : token->dep,
        .head = token->head == PSK_NO_HEAD ? NULL : &tree->nodes[token->head],
    };
}

void psk_syntax_link(PskSyntax *tree)
{
    for (PskNode *node = tree->nodes; node < tree->end; node++) {
        node->first_child = node->next_sibling = NULL;
        node->child_deps = 0;
    }
    for (PskNode *node = tree->end - 1; node >= tree->nodes; node--) {
        if (!node->head)
            continue;
        PskNode *head = &tree->nodes[node->head - tree->nodes];
        node->next_sibling = head->first_child;
        head->first_child = node;
        head->child_deps |= G_GUINT64_CONSTANT(1) << node->dep;
    }
}

static void read_closing_punctuation(PskSyntax *tree)
{
    tree->is_headline = TRUE;
    tree->is_question = FALSE;
    for (const PskNode *node = tree->end - 1; node->upos == PSK_UPOS_PUNCT; node--) {
        tree->is_headline &= *node->form != '.';
        tree->is_question |= strchr(node->form, '?') != NULL;
    }
}

void psk_syntax_set(PskSyntax *tree, const PskSentence *sentence, const float *certainties,
                    guint32 offset)
{
    g_array_set_size(tree->storage, sentence->n_tokens + 2);
    tree->nodes = &g_array_index(tree->storage, PskNode, 1);
    tree->end = tree->nodes + sentence->n_tokens;
    tree->nodes[-1] = *tree->end = (PskNode){.form = "", .lemma = ""};
    for (guint i = 0; i < sentence->n_tokens; i++) {
        tree->nodes[i] = node_of(tree, &sentence->tokens[i], offset);
        tree->nodes[i].certainty = certainties ? certainties[i] : 1;
    }
    psk_syntax_link(tree);
    read_closing_punctuation(tree);
    tree->hides_names = psk_sentence_hides_names(sentence);
}

PskWordBits psk_syntax_classes_of_pair(const PskSyntax *tree, const PskNode *first,
                                       const PskNode *second)
{
    return psk_word_table_lookup(tree->table, psk_hash_join(first->key, second->key));
}

gboolean psk_node_is_code(const PskNode *noun)
{
    const char *form = noun->form;
    return strpbrk(form, "0123456789") ||
           (*form && g_ascii_isupper(form[1]) && strlen(form) <= strlen("ABC") &&
            !(noun->classes & PSK_WORD_TITLE));
}

const PskNode *psk_node_find_class(const PskNode *node, guint64 deps, PskWordBits classes)
{
    for (const PskNode *child = psk_node_find_child(node, deps); child; child = child->next_sibling)
        if (psk_node_has_dep(child, deps) && child->classes & classes)
            return child;
    return NULL;
}

const PskNode *psk_node_get_first(const PskNode *node)
{
    while (node->first_child && node->first_child < node)
        node = node->first_child;
    return node;
}

const PskNode *psk_node_get_last(const PskNode *node)
{
    for (;;) {
        const PskNode *last = node->first_child;
        while (last && last->next_sibling)
            last = last->next_sibling;
        if (!last || last < node)
            return node;
        node = last;
    }
}
