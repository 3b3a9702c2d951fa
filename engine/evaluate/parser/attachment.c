#include "evaluate/parser/attachment.h"

#include "text/conllu.h"

static gboolean is_same_relation(PskDep first, PskDep second)
{
    const char *name = psk_dep_get_name(first);
    const char *other = psk_dep_get_name(second);
    gsize length = strcspn(name, ":");
    return strcspn(other, ":") == length && strncmp(name, other, length) == 0;
}

static void add_word(PskParserScore *score, const PskToken *right, const PskToken *found)
{
    score->words++;
    score->right_upos += found->upos == right->upos;
    score->right_xpos += found->xpos == right->xpos;
    score->right_lemmas += g_ascii_strcasecmp(found->lemma, right->lemma) == 0;
    score->right_heads += found->head == right->head;
    score->right_arcs += found->head == right->head && is_same_relation(found->dep, right->dep);
}

PskParserScore psk_score_parser(const PskParser *parser, const GPtrArray *treebank)
{
    g_autoptr(PskParserScratch) scratch = psk_parser_scratch_new(parser);
    PskParserScore score = {0};
    for (guint i = 0; i < treebank->len; i++) {
        const PskConlluSentence *entry = treebank->pdata[i];
        if (!entry->has_tree)
            continue;
        const PskSentence *right = entry->sentence;
        g_autoptr(PskSentence) found = psk_sentence_new(right->text, -1);
        for (guint word = 0; word < right->n_tokens; word++)
            psk_sentence_add_token(found, right->tokens[word].span);
        psk_parser_parse(scratch, &found, 1, NULL);
        for (guint word = 0; word < right->n_tokens; word++)
            add_word(&score, &right->tokens[word], &found->tokens[word]);
    }
    return score;
}
