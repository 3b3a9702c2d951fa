/* A parsed sentence in the shape that extraction walks: a node for each token, linked to its
 * children, with its word classes looked up. Nodes lie in the order of the sentence, so pointers
 * to them compare as positions do, and an empty node stands before the first and after the last. */
#pragma once

#include "extract/word-table.h"
#include "text/sentence.h"

typedef struct PskNode PskNode;
struct PskNode {
    const char *form;
    const char *lemma;
    guint64 key; /* of the lemma */
    PskSpan span;
    PskWordBits classes;
    PskUpos upos;
    PskXpos xpos;
    PskDep dep;
    float certainty;     /* the parser's, in the word's head, relation and tag */
    gboolean is_bound;   /* to the word before it: no argument starts or ends there */
    guint64 child_deps;  /* a bit for each relation among the children */
    const PskNode *head; /* NULL for the root */
    const PskNode *first_child;
    const PskNode *next_sibling;
};

typedef struct {
    const PskWordTable *table;
    PskNode *nodes;
    PskNode *end;
    gboolean is_headline; /* it has no full stop, so articles and auxiliaries may be missing */
    gboolean is_question;
    gboolean hides_names; /* it is in Title Case or in capitals */
    GArray *storage;
} PskSyntax;

G_STATIC_ASSERT(PSK_N_DEPS <= 64);
#define PSK_DEPS(name) (G_GUINT64_CONSTANT(1) << PSK_DEP_##name)
#define PSK_SUBJECT_DEPS (PSK_DEPS(NSUBJ) | PSK_DEPS(NSUBJ_PASS))
#define PSK_ANY_SUBJECT_DEPS                                                                       \
    (PSK_SUBJECT_DEPS | PSK_DEPS(CSUBJ) | PSK_DEPS(CSUBJ_PASS) | PSK_DEPS(EXPL))
#define PSK_OBJECT_DEPS (PSK_DEPS(OBJ) | PSK_DEPS(IOBJ))
#define PSK_AUXILIARY_DEPS (PSK_DEPS(AUX) | PSK_DEPS(AUX_PASS) | PSK_DEPS(COP))

#define PSK_FOR_CHILDREN(child, node)                                                              \
    for (const PskNode *(child) = (node)->first_child; (child); (child) = (child)->next_sibling)

PskSyntax *psk_syntax_new(const PskWordTable *table);
void psk_syntax_free(PskSyntax *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSyntax, psk_syntax_free)

/* Replaces the nodes, which borrow the sentence's strings. Their spans move by `offset`.
 * `certainties` has one for each token, or is NULL for a tree that is taken on trust. */
void psk_syntax_set(PskSyntax *tree, const PskSentence *sentence, const float *certainties,
                    guint32 offset);

/* Sets every node's children anew from the heads and relations. */
void psk_syntax_link(PskSyntax *tree);

/* The classes of two lemmas as one entry, such as "take part". */
PskWordBits psk_syntax_classes_of_pair(const PskSyntax *tree, const PskNode *first,
                                       const PskNode *second);

G_ALWAYS_INLINE static inline gboolean psk_node_has_lemma(const PskNode *node, const char *lemma)
{
    return node->key == psk_word_table_literal_key(lemma);
}

static inline gboolean psk_node_has_dep(const PskNode *node, guint64 deps)
{
    return (deps >> node->dep & 1) != 0;
}

/* The first child with one of `deps`, or NULL. */
static inline const PskNode *psk_node_find_child(const PskNode *node, guint64 deps)
{
    if (!(node->child_deps & deps))
        return NULL;
    const PskNode *child = node->first_child;
    while (!psk_node_has_dep(child, deps))
        child = child->next_sibling;
    return child;
}

/* Treebanks tag the "New" of "New York" as an adjective, but with a name's Penn tag. */
static inline gboolean psk_node_is_name(const PskNode *node)
{
    return node->upos == PSK_UPOS_PROPN || node->xpos == PSK_XPOS_NNP ||
           node->xpos == PSK_XPOS_NNPS;
}

static inline gboolean psk_node_is_nominal(const PskNode *node)
{
    return node->upos == PSK_UPOS_NOUN || node->upos == PSK_UPOS_PROPN ||
           node->upos == PSK_UPOS_NUM || node->upos == PSK_UPOS_SYM;
}

static inline gboolean psk_node_is_participle(const PskNode *verb)
{
    return verb->xpos == PSK_XPOS_VBG || verb->xpos == PSK_XPOS_VBN;
}

/* "DP3" and "UI" are names, whatever their tag. */
gboolean psk_node_is_code(const PskNode *noun);

/* The child with one of `deps` and this lemma, or NULL. */
G_ALWAYS_INLINE static inline const PskNode *psk_node_find_word(const PskNode *node, guint64 deps,
                                                                const char *lemma)
{
    for (const PskNode *child = psk_node_find_child(node, deps); child; child = child->next_sibling)
        if (psk_node_has_dep(child, deps) && psk_node_has_lemma(child, lemma))
            return child;
    return NULL;
}

/* The first child with one of `deps` and one of `classes`, or NULL. */
const PskNode *psk_node_find_class(const PskNode *node, guint64 deps, PskWordBits classes);

/* The two ends of the node's subtree. */
const PskNode *psk_node_get_first(const PskNode *node);
const PskNode *psk_node_get_last(const PskNode *node);
