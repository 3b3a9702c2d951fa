#include "extract/tree-repair.h"

#include "extract/name-repair.h"
#include "extract/phrase-repair.h"
#include "extract/verb.h"

static const float relabelled_certainty = 0.7F;

#define ARGUMENT_DEPS                                                                              \
    (PSK_SUBJECT_DEPS | PSK_OBJECT_DEPS | PSK_DEPS(OBL) | PSK_DEPS(OBL_AGENT) | PSK_DEPS(XCOMP) |  \
     PSK_DEPS(CONJ) | PSK_DEPS(DEP))

static PskNode *edit(PskSyntax *tree, const PskNode *node)
{
    return &tree->nodes[node - tree->nodes];
}

static void attach(PskSyntax *tree, const PskNode *node, const PskNode *head, PskDep dep)
{
    edit(tree, node)->head = head;
    edit(tree, node)->dep = dep;
}

/* Two bare noun phrases side by side, both arguments of a verb that takes only one there. */
static gboolean is_split_compound(const PskNode *first, const PskNode *second)
{
    const PskNode *verb = first->head;
    if (!psk_node_has_dep(first, ARGUMENT_DEPS) || !psk_node_has_dep(second, ARGUMENT_DEPS) ||
        psk_node_is_predicate(first) || psk_node_is_predicate(second) ||
        !psk_node_is_nominal(first) || !psk_node_is_nominal(second) ||
        (first < verb) != (second < verb) || second->classes & (PSK_WORD_DAY | PSK_WORD_TIME))
        return FALSE;
    if (psk_node_has_dep(first, PSK_OBJECT_DEPS) &&
        verb->classes & (PSK_WORD_DITRANSITIVE | PSK_WORD_NAMING_VERB))
        return FALSE;
    const PskNode *start = psk_node_get_first(second);
    return psk_node_get_last(first) + 1 == start && psk_node_is_nominal(start) &&
           psk_node_is_nominal(start - 1) && !(first->child_deps & PSK_DEPS(NMOD));
}

/* "starts [charm] [offensive]": the last noun heads the whole. */
static void join_compounds(PskSyntax *tree)
{
    for (const PskNode *node = tree->nodes; node < tree->end; node++) {
        const PskNode *next = node->next_sibling;
        if (!next || !is_split_compound(node, next))
            continue;
        PSK_FOR_CHILDREN (child, node)
            if (psk_node_has_dep(child, PSK_DEPS(CC) | PSK_DEPS(PUNCT) | PSK_DEPS(CASE) |
                                            PSK_DEPS(DET) | PSK_DEPS(NMOD_POSS)))
                attach(tree, child, next, child->dep);
        attach(tree, next, node->head, node->dep == PSK_DEP_IOBJ ? PSK_DEP_OBJ : node->dep);
        attach(tree, node, next, PSK_DEP_COMPOUND);
        psk_syntax_link(tree);
    }
}

static gboolean has_break_between(const PskNode *first, const PskNode *last)
{
    for (const PskNode *node = first; node < last; node++)
        if (node->upos == PSK_UPOS_PUNCT && strchr(":;|?!", *node->form))
            return TRUE;
    return FALSE;
}

/* Whether a dependent of a noun is really the headline's predicate. */
static gboolean is_misattached_predicate(const PskSyntax *tree, const PskNode *word)
{
    if (word->child_deps & PSK_SUBJECT_DEPS || word->dep == PSK_DEP_ACL_RELCL)
        return FALSE;
    if (word->upos == PSK_UPOS_VERB)
        return word->xpos == PSK_XPOS_VBZ ||
               (word->xpos == PSK_XPOS_VB && word[-1].xpos == PSK_XPOS_TO &&
                word[-1].head == word &&
                (word->dep != PSK_DEP_ACL || psk_node_is_name(word->head)));
    if (word->upos == PSK_UPOS_ADJ)
        return (word->child_deps & (PSK_DEPS(OBL) | PSK_DEPS(XCOMP))) != 0;
    const PskNode *preposition = psk_node_find_child(word, PSK_DEPS(CASE));
    return word->dep == PSK_DEP_NMOD && preposition == word - 1 &&
           word->first_child->next_sibling &&
           psk_syntax_classes_of_pair(tree, preposition, word) & PSK_WORD_IDIOM &&
           psk_node_is_name(word->head);
}

/* "Halden, 49, resigns" and "Norvik in talks to buy Tellwave", with the noun as their root. */
static void raise_predicates(PskSyntax *tree)
{
    for (const PskNode *noun = tree->nodes; noun < tree->end; noun++) {
        if ((noun->head && noun->dep != PSK_DEP_PARATAXIS) || !psk_node_is_nominal(noun) ||
            noun->child_deps & (PSK_SUBJECT_DEPS | PSK_DEPS(COP)))
            continue;
        const PskNode *word = noun->first_child;
        while (word && (word < noun || !is_misattached_predicate(tree, word)))
            word = word->next_sibling;
        if (!word || has_break_between(noun, word))
            continue;
        for (const PskNode *later = word->next_sibling; later; later = later->next_sibling)
            attach(tree, later, word, later->dep == PSK_DEP_NMOD ? PSK_DEP_OBL : later->dep);
        attach(tree, word, noun->head, noun->dep);
        attach(tree, noun, word, PSK_DEP_NSUBJ);
        psk_syntax_link(tree);
    }
}

/* "Norvik teams up": a word with a particle is a verb, and the words before it are its subject. */
static void retag_phrasal_verbs(PskSyntax *tree)
{
    for (PskNode *node = tree->nodes; node < tree->end; node++) {
        if (node->xpos != PSK_XPOS_NNS || node[1].dep != PSK_DEP_COMPOUND_PRT ||
            node[1].head != node || node[-1].head != node || node[-1].dep != PSK_DEP_COMPOUND)
            continue;
        node->upos = PSK_UPOS_VERB;
        node->xpos = PSK_XPOS_VBZ;
        PSK_FOR_CHILDREN (child, node) {
            if (child < node - 1)
                attach(tree, child, node - 1, child->dep);
            else if (child == node - 1 || child->dep == PSK_DEP_NMOD)
                attach(tree, child, node, child < node ? PSK_DEP_NSUBJ : PSK_DEP_OBL);
        }
        psk_syntax_link(tree);
    }
}

/* "Norvik shares plunge": a verb of rising or falling is no object of "shares", but its predicate.
 */
static void retag_market_moves(PskSyntax *tree)
{
    for (PskNode *node = tree->nodes + 1; node < tree->end; node++) {
        PskNode *verb = node + 1;
        if (node->xpos != PSK_XPOS_VBZ || !(node->classes & PSK_WORD_MEASURE) ||
            verb->xpos != PSK_XPOS_NN || verb->head != node ||
            !(verb->classes & PSK_WORD_COMPLETE_VERB) || !psk_node_is_nominal(node - 1))
            continue;
        PSK_FOR_CHILDREN (child, verb)
            if (child->dep == PSK_DEP_NMOD)
                attach(tree, child, verb, PSK_DEP_OBL);
        PSK_FOR_CHILDREN (child, node) {
            gboolean is_subject = child < node && psk_node_has_dep(child, PSK_SUBJECT_DEPS);
            attach(tree, child, is_subject ? node : verb,
                   is_subject ? PSK_DEP_COMPOUND : child->dep);
        }
        attach(tree, verb, node->head, node->dep);
        attach(tree, node, verb, PSK_DEP_NSUBJ);
        node->upos = PSK_UPOS_NOUN;
        node->xpos = PSK_XPOS_NNS;
        verb->upos = PSK_UPOS_VERB;
        verb->xpos = PSK_XPOS_VBP;
        node->certainty = verb->certainty = relabelled_certainty;
        psk_syntax_link(tree);
    }
}

/* "hits a new low", "is the new normal": an adjective that heads a noun phrase is a noun. */
static void retag_adjectives(PskSyntax *tree)
{
    for (PskNode *node = tree->nodes; node < tree->end; node++) {
        gboolean is_modified = (node->child_deps & (PSK_DEPS(AMOD) | PSK_DEPS(COMPOUND))) != 0;
        gboolean is_phrase = node->child_deps & (PSK_DEPS(DET) | PSK_DEPS(NMOD_POSS)) ||
                             psk_node_has_dep(node, PSK_DEPS(OBJ) | PSK_SUBJECT_DEPS);
        if (node->xpos != PSK_XPOS_JJ || !is_modified || !is_phrase || node->dep == PSK_DEP_AMOD)
            continue;
        node->upos = PSK_UPOS_NOUN;
        node->xpos = PSK_XPOS_NN;
    }
}

/* The "record" of "fetches record $3m" stands between a verb and its object, so modifies that. */
static void join_adjectives(PskSyntax *tree)
{
    for (const PskNode *node = tree->nodes; node < tree->end; node++) {
        const PskNode *next = node->next_sibling;
        if (node->upos != PSK_UPOS_ADJ || node->dep != PSK_DEP_XCOMP || node < node->head ||
            !next || next->dep != PSK_DEP_OBJ || psk_node_get_first(next) != node + 1 ||
            node[1].upos == PSK_UPOS_DET || node->head->classes & PSK_WORD_CAUSATIVE)
            continue;
        attach(tree, node, next, PSK_DEP_AMOD);
        psk_syntax_link(tree);
    }
}

/* The word's relation, corrected where the parser chose an impossible one. */
static PskDep find_valid_relation(const PskNode *node)
{
    const PskNode *verb = node->head;
    if (verb && node->dep == PSK_DEP_MARK && node->xpos == PSK_XPOS_IN &&
        verb->upos == PSK_UPOS_NOUN && verb->dep == PSK_DEP_OBL && !psk_node_is_predicate(verb) &&
        !(verb->child_deps & PSK_DEPS(CASE)) && !psk_node_has_lemma(node, "as"))
        return PSK_DEP_CASE;
    /* "Norvik shares tumble", with "shares" rightly a noun and yet given a subject. */
    if (verb && node->dep == PSK_DEP_NSUBJ && verb->xpos == PSK_XPOS_NNS &&
        verb->dep == PSK_DEP_NSUBJ && verb->classes & PSK_WORD_MEASURE && node < verb)
        return PSK_DEP_COMPOUND;
    if (!verb || verb->upos != PSK_UPOS_VERB)
        return node->dep;
    if (node->dep == PSK_DEP_VOCATIVE && node < verb && !(verb->child_deps & PSK_SUBJECT_DEPS) &&
        (verb->xpos == PSK_XPOS_VBZ || verb->xpos == PSK_XPOS_VBD))
        return PSK_DEP_NSUBJ;
    if (node->dep == PSK_DEP_OBL && node->xpos == PSK_XPOS_VB && psk_node_is_infinitive(node))
        return PSK_DEP_XCOMP;
    if (node->dep == PSK_DEP_ADVCL && node > verb && verb->classes & PSK_WORD_DIRECTIVE &&
        psk_node_is_infinitive(node) && !(verb->child_deps & (PSK_DEPS(XCOMP) | PSK_DEPS(CCOMP))))
        return PSK_DEP_XCOMP;
    if (psk_node_has_dep(node, PSK_DEPS(XCOMP) | PSK_DEPS(VOCATIVE)) && node == verb + 1 &&
        psk_node_is_name(node) && !(verb->child_deps & PSK_OBJECT_DEPS) &&
        !(verb->classes & PSK_WORD_NAMING_VERB))
        return PSK_DEP_OBJ;
    return node->dep;
}

/* The parser's doubt about such a word was mostly about its relation, which is now settled. */
static void relabel(PskSyntax *tree)
{
    for (PskNode *node = tree->nodes; node < tree->end; node++) {
        PskDep dep = find_valid_relation(node);
        if (dep == node->dep)
            continue;
        node->dep = dep;
        node->certainty = MAX(node->certainty, relabelled_certainty);
        if (dep == PSK_DEP_COMPOUND)
            edit(tree, node->head)->certainty = MAX(node->head->certainty, relabelled_certainty);
        psk_syntax_link(tree);
    }
}

/* A headline may end in a full stop, but has no article or day before its verb. */
static gboolean is_full_sentence(const PskNode *verb)
{
    PSK_FOR_CHILDREN (child, verb)
        if (child->classes & PSK_WORD_DAY ? child < verb
                                          : psk_node_has_dep(child, PSK_SUBJECT_DEPS) &&
                                                psk_node_find_child(child, PSK_DEPS(DET)))
            return TRUE;
    return FALSE;
}

/* A full sentence has a finite verb, so the "invested" of "Norvik invested in it." is one. */
static void retag_past_tenses(PskSyntax *tree)
{
    for (PskNode *node = tree->nodes; node < tree->end; node++)
        if (!node->head && node->xpos == PSK_XPOS_VBN &&
            (node->child_deps & PSK_DEPS(NSUBJ) || is_full_sentence(node)) &&
            !(node->child_deps & (PSK_AUXILIARY_DEPS | PSK_DEPS(OBL_AGENT))))
            node->xpos = PSK_XPOS_VBD;
}

/* A past tense that ends in d or t is also its verb's participle: "arrested", "shot". */
static gboolean may_be_participle(const PskNode *verb)
{
    char last = g_ascii_tolower(verb->form[strlen(verb->form) - 1]);
    return verb->xpos == PSK_XPOS_VBD && (last == 'd' || last == 't') &&
           !psk_node_has_lemma(verb, "do") && !psk_node_has_lemma(verb, "get") &&
           !psk_node_has_lemma(verb, "hide") && !psk_node_has_lemma(verb, "have");
}

/* "Halden denied bail" has an object, and is passive all the same. */
static gboolean lacks_object(const PskNode *verb)
{
    const PskNode *object = psk_node_find_child(verb, PSK_OBJECT_DEPS);
    if (!object)
        return TRUE;
    gboolean is_main = !verb->head || verb->dep == PSK_DEP_PARATAXIS;
    return is_main && verb->classes & PSK_WORD_DITRANSITIVE && object->dep == PSK_DEP_OBJ &&
           !psk_node_is_name(object) &&
           !(object->child_deps & (PSK_DEPS(DET) | PSK_DEPS(NMOD_POSS))) &&
           !psk_node_has_lemma(verb, "cost");
}

/* "How Norvik started" looks back, and so has true past tenses. */
static gboolean looks_back(const PskNode *verb)
{
    const PskNode *first = psk_node_get_first(verb);
    first += first->upos == PSK_UPOS_PUNCT;
    return first->xpos == PSK_XPOS_WRB;
}

/* A headline tells of what happened in the present tense. So its "arrested", when it has neither an
 * object nor a clause, is a participle, however like a past tense it looks. */
static void retag_passives(PskSyntax *tree)
{
    for (PskNode *node = tree->nodes; node < tree->end; node++) {
        if (node->upos != PSK_UPOS_VERB || !lacks_object(node) ||
            node->child_deps & (PSK_DEPS(CCOMP) | PSK_DEPS(AUX)) ||
            node->classes & PSK_WORD_INTRANSITIVE || looks_back(node))
            continue;
        if ((node->dep != PSK_DEP_ACL_RELCL && may_be_participle(node)) ||
            (g_ascii_strcasecmp(node->form, "set") == 0 && node[1].xpos == PSK_XPOS_TO))
            node->xpos = PSK_XPOS_VBN;
    }
}

/* "lashed out at", "tested positive": with that word the verb has no passive. */
static void mark_intransitives(PskSyntax *tree)
{
    for (PskNode *node = tree->nodes; node < tree->end; node++)
        if (node->upos == PSK_UPOS_VERB &&
            (node[1].classes & PSK_WORD_PARTICLE || node[1].upos == PSK_UPOS_ADJ))
            node->classes |=
                psk_syntax_classes_of_pair(tree, node, node + 1) & PSK_WORD_INTRANSITIVE;
}

static gboolean opens_upper_limit(const PskNode *word)
{
    return psk_node_has_lemma(word, "up") && psk_node_has_lemma(word + 1, "to") &&
           (word[2].upos == PSK_UPOS_NUM || word[2].classes & PSK_WORD_UNIT);
}

/* Not "goes up to 200", which tells of a rise to that level. */
static gboolean takes_amount(const PskSyntax *tree, const PskNode *verb, const PskNode *up)
{
    return verb->upos == PSK_UPOS_VERB &&
           !(psk_syntax_classes_of_pair(tree, verb, up) & PSK_WORD_INTRANSITIVE) &&
           (!psk_node_is_passive(verb) || verb->classes & PSK_WORD_DITRANSITIVE);
}

static gboolean hangs_from(const PskNode *node, const PskNode *first, const PskNode *last)
{
    while (node && (node < first || node > last))
        node = node->head;
    return node != NULL;
}

/* In "gets up to $500" and "for up to 50 people", "up to" only qualifies the amount. */
static void repair_upper_limits(PskSyntax *tree)
{
    for (PskNode *up = tree->nodes; up < tree->end; up++) {
        if (!opens_upper_limit(up))
            continue;
        const PskNode *amount = up + 2;
        while (amount->head && amount->head > amount)
            amount = amount->head;
        const PskNode *before = up[-1].dep == PSK_DEP_COMPOUND_PRT ? up - 2 : up - 1;
        if (psk_node_is_predicate(amount) || hangs_from(before, up, up + 1))
            continue;
        if (takes_amount(tree, before, up) && (amount->head == before || amount->head == up))
            attach(tree, amount, before, PSK_DEP_OBJ);
        else if (before->upos != PSK_UPOS_ADP || before->head != amount)
            continue;
        for (PskNode *word = up; word <= up + 1; word++) {
            attach(tree, word, amount, PSK_DEP_ADVMOD);
            word->upos = PSK_UPOS_ADV;
            word->xpos = PSK_XPOS_RB;
            word->classes = 0;
        }
        psk_syntax_link(tree);
    }
}

void psk_syntax_repair(PskSyntax *tree)
{
    psk_syntax_repair_phrases(tree);
    psk_syntax_repair_names(tree);
    mark_intransitives(tree);
    repair_upper_limits(tree);
    retag_adjectives(tree);
    join_adjectives(tree);
    join_compounds(tree);
    relabel(tree);
    retag_phrasal_verbs(tree);
    retag_market_moves(tree);
    raise_predicates(tree);
    if (tree->is_headline)
        retag_passives(tree);
    else
        retag_past_tenses(tree);
    psk_syntax_bind_words(tree);
}
