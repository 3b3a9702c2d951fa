#include "extract/negation.h"

#include "extract/verb.h"

static gboolean is_no_longer(const PskNode *word)
{
    return psk_node_has_lemma(word, "no") && g_ascii_strcasecmp(word[1].form, "longer") == 0;
}

/* A "Neither" or "Not" that opens a subject belongs to it, wherever the tree hangs it. */
static const PskNode *find_subject_opener(const PskNode *subject)
{
    const PskNode *first = psk_node_get_first(subject);
    first += first->xpos == PSK_XPOS_COMMA;
    if (first[-1].classes & PSK_WORD_NEGATION && first[-2].upos != PSK_UPOS_AUX)
        first--;
    return psk_node_has_lemma(first, "neither") ||
                   (psk_node_has_lemma(first, "not") && !psk_node_has_lemma(first + 1, "only"))
               ? first
               : NULL;
}

const PskNode *psk_node_find_negation(const PskNode *predicate)
{
    const guint64 deps = PSK_DEPS(ADVMOD) | PSK_DEPS(CC) | PSK_DEPS(CC_PRECONJ);
    const PskNode *subject = psk_node_find_child(predicate, PSK_SUBJECT_DEPS);
    PSK_FOR_CHILDREN (child, predicate) {
        if (!psk_node_has_dep(child, deps))
            continue;
        if (child->classes & PSK_WORD_NEGATION && !psk_node_has_lemma(child + 1, "only") &&
            !psk_node_has_lemma(child + 1, "just") &&
            !(subject && child == find_subject_opener(subject)))
            return child;
        if (is_no_longer(child - 1))
            return child - 1;
    }
    return NULL;
}

gboolean psk_node_is_negated(const PskNode *predicate)
{
    return psk_node_find_negation(predicate) ||
           psk_node_find_word(predicate, PSK_DEPS(MARK), "without") ||
           (psk_node_find_negation(psk_node_find_auxiliary_holder(predicate)) &&
            !psk_node_find_word(predicate, PSK_DEPS(CC), "but"));
}

static gboolean is_joined_by_nor(const PskNode *noun)
{
    PSK_FOR_CHILDREN (child, noun)
        if (child->dep == PSK_DEP_CONJ && !psk_node_is_predicate(child) && is_joined_by_nor(child))
            return TRUE;
    return !psk_node_is_predicate(noun) && psk_node_find_word(noun, PSK_DEPS(CC), "nor");
}

const char *psk_node_find_negative_determiner(const PskNode *noun)
{
    const PskNode *word =
        psk_node_find_class(noun, PSK_DEPS(DET) | PSK_DEPS(CC_PRECONJ), PSK_WORD_NEGATION);
    if (word && word[1].upos != PSK_UPOS_NUM && !psk_node_has_lemma(word + 2, "than"))
        return psk_node_has_lemma(word, "no") ? "no" : "neither";
    if (psk_node_has_lemma(noun, "none") || psk_node_has_lemma(noun, "neither") ||
        psk_node_has_lemma(noun, "nobody") || psk_node_has_lemma(noun, "nothing") ||
        (psk_node_has_lemma(noun, "one") && noun[-1].classes & PSK_WORD_NEGATION &&
         !psk_node_is_predicate(noun)))
        return "none of";
    /* "Norvik, not Brightway, ..." is like "Not one bank ...". */
    word = psk_node_has_dep(noun, PSK_SUBJECT_DEPS) ||
                   (noun->dep == PSK_DEP_CONJ && !psk_node_is_predicate(noun))
               ? find_subject_opener(noun)
               : NULL;
    if (word || is_joined_by_nor(noun))
        return word && psk_node_has_lemma(word, "not") ? "not" : "neither";
    /* "no bank or insurer", and a "None of the banks" that the parser took for the root. */
    const PskNode *head = noun->head;
    if (!head)
        return NULL;
    gboolean is_member =
        noun->dep == PSK_DEP_CONJ
            ? !psk_node_find_word(noun, PSK_DEPS(CC), "but") &&
                  !psk_node_find_word(noun, PSK_DEPS(CC), "and") &&
                  (noun->child_deps & PSK_DEPS(CC) || noun->next_sibling) &&
                  !(noun->child_deps & (PSK_DEPS(DET) | PSK_DEPS(NUMMOD)))
            : noun->dep == PSK_DEP_NMOD && !head->head && head->classes & PSK_WORD_QUANTITY;
    return is_member ? psk_node_find_negative_determiner(head) : NULL;
}
