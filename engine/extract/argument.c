#include "extract/argument.h"

#include "extract/negation.h"
#include "extract/verb.h"

enum { MOST_COMPLEMENT_WORDS = 3, MOST_PHRASE_WORDS = 6 };

#define PREMODIFIER_DEPS                                                                           \
    (PSK_DEPS(COMPOUND) | PSK_DEPS(AMOD) | PSK_DEPS(NUMMOD) | PSK_DEPS(FLAT) |                     \
     PSK_DEPS(NMOD_DESC) | PSK_DEPS(NMOD_UNMARKED))
#define NOMINAL_DEPS                                                                               \
    (PREMODIFIER_DEPS | PSK_DEPS(DET) | PSK_DEPS(DET_PREDET) | PSK_DEPS(NMOD) |                    \
     PSK_DEPS(NMOD_POSS) | PSK_DEPS(APPOS) | PSK_DEPS(ACL) | PSK_DEPS(ACL_RELCL))

gboolean psk_nominal_from_chunk(const PskNode *first, const PskNode *last, PskNominal *nominal)
{
    const PskNode *head = last->dep == PSK_DEP_FLAT ? last->head : last;
    *nominal = (PskNominal){.certainty = last->certainty,
                            .negation = psk_node_find_negative_determiner(head)};
    if (!psk_nominal_reduce(first, last, nominal))
        return FALSE;
    nominal->argument.whole =
        psk_node_span_to(MIN(first, nominal->first), MAX(last, nominal->last));
    return TRUE;
}

gboolean psk_nominal_continues_name(const PskNode *conjunct)
{
    return psk_node_is_ampersand(conjunct - 1) && conjunct - 2 == conjunct->head &&
           psk_node_is_name(conjunct) && psk_node_is_name(conjunct->head);
}

static gboolean follows_closely(const PskNode *child, const PskNode *last)
{
    if (child->dep == PSK_DEP_CONJ)
        return psk_nominal_continues_name(child);
    if (psk_node_get_first(child) != last + 1 || !psk_node_is_modifier(last + 1) ||
        child->classes & PSK_WORD_DAY)
        return FALSE;
    if (child->upos == PSK_UPOS_NOUN &&
        (child->classes & PSK_WORD_TIME || psk_node_is_predicate(child)))
        return FALSE;
    return child->dep == PSK_DEP_FLAT ||
           (psk_node_is_nominal(child) &&
            !psk_node_has_dep(child, PSK_SUBJECT_DEPS | PSK_DEPS(PARATAXIS)));
}

/* The last word of the name or number that starts at `node`. */
static const PskNode *find_base_end(const PskNode *node)
{
    const PskNode *last = node;
    PSK_FOR_CHILDREN (child, node)
        if (child > last && follows_closely(child, last))
            last = find_base_end(child);
    return last;
}

static const PskNode *find_base_start(const PskNode *node)
{
    const PskNode *modifier = psk_node_find_child(node, PREMODIFIER_DEPS);
    return modifier && modifier < node ? psk_node_get_first(modifier) : node;
}

static const PskNode *find_complement(const PskNode *node, const char *preposition)
{
    if (!psk_node_has_lemma(node + 1, preposition) || node[1].dep != PSK_DEP_CASE)
        return NULL;
    const PskNode *complement = node[1].head;
    return complement > node + 1 && complement->head == node && psk_node_is_nominal(complement)
               ? complement
               : NULL;
}

/* "Bank of England", "McDonald's" */
static void extend_name(const PskNode *node, PskNominal *nominal)
{
    const PskNode *last = nominal->last;
    const PskNode *complement = NULL;
    if (last->classes & PSK_WORD_NAME_HEAD) {
        complement = find_complement(last, "of");
        complement = complement ? complement : find_complement(last, "for");
    } else if (nominal->first == last && last->xpos == PSK_XPOS_NNPS) {
        complement = find_complement(last, "of");
    }
    if (complement && psk_node_is_name(complement)) {
        last = find_base_end(complement);
        psk_nominal_set_core(nominal, PSK_ARGUMENT_NAME, nominal->first, last, last);
    } else if (last[1].xpos == PSK_XPOS_POS && last[1].head == node &&
               last[2].xpos != PSK_XPOS_VBG) {
        psk_nominal_set_core(nominal, PSK_ARGUMENT_NAME, nominal->first, nominal->head, last + 1);
    }
}

/* Adjacent name tags make one name whatever the tree says, unless they are two arguments. */
static gboolean extends_name(const PskNode *word, const PskNode *neighbour)
{
    const guint64 apart = PSK_SUBJECT_DEPS | PSK_DEPS(IOBJ) | PSK_DEPS(XCOMP);
    return psk_node_is_name(word) && psk_node_is_name(neighbour) &&
           !(neighbour->classes & (PSK_WORD_DAY | PSK_WORD_TIME)) &&
           !psk_node_has_dep(MAX(word, neighbour), apart) &&
           MIN(word, neighbour)->dep != PSK_DEP_IOBJ;
}

static gboolean reduce_base(const PskNode *node, PskNominal *nominal)
{
    const PskNode *first = find_base_start(node);
    const PskNode *last = find_base_end(node);
    while (extends_name(first, first - 1))
        first--;
    while (extends_name(last - (last > first && last->upos == PSK_UPOS_NUM), last + 1))
        last++;
    return psk_node_is_nominal(node) && psk_nominal_reduce(first, last, nominal);
}

/* A short "of" phrase says which thing is meant: "use of the whip". */
static void extend_common(const PskNode *complement, PskNominal *nominal)
{
    PskNominal inner;
    if (complement->upos != PSK_UPOS_NUM && reduce_base(complement, &inner) &&
        inner.last - (nominal->last + 1) <= MOST_COMPLEMENT_WORDS)
        psk_nominal_set_core(nominal, PSK_ARGUMENT_COMMON, nominal->first, nominal->head,
                             inner.last);
}

/* The mark that opens the short quotation which `closing` ends, or NULL. */
static const PskNode *find_opening_quote(const PskNode *closing)
{
    for (const PskNode *word = closing - 1; *word->form && closing - word <= MOST_PHRASE_WORDS;
         word--)
        if (word->upos == PSK_UPOS_PUNCT)
            return word->xpos == PSK_XPOS_LEFT_QUOTE ? word : NULL;
    return NULL;
}

/* A noun alone says too little without its owner or its quoted modifier: "Halden's aide". The
 * "Day" of "Founder's Day" is only the end of a name. */
static void extend_leftwards(PskNominal *nominal)
{
    const PskNode *first = nominal->first;
    const PskNode *before = first - 1;
    gboolean is_alone = nominal->argument.kind == PSK_ARGUMENT_COMMON && first == nominal->last;
    gboolean ends_name = psk_node_is_name(first) && first->classes & PSK_WORD_NAME_HEAD;
    const PskNode *start = NULL;
    PskNominal owner;
    if (before->xpos == PSK_XPOS_POS && (is_alone || ends_name) && before->head &&
        before->head < before && reduce_base(before->head, &owner) && owner.last + 1 == before)
        start = owner.first;
    else if (before->xpos == PSK_XPOS_RIGHT_QUOTE && is_alone && before[-1].head &&
             psk_node_has_dep(before - 1, PREMODIFIER_DEPS))
        start = find_opening_quote(before);
    if (start)
        psk_nominal_set_core(nominal, nominal->argument.kind, start, nominal->head, nominal->last);
}

static void close_quotation(PskNominal *nominal)
{
    const PskNode *next = nominal->last + 1;
    const PskNode *opening = next->xpos == PSK_XPOS_RIGHT_QUOTE ? find_opening_quote(next) : NULL;
    if (opening && opening > nominal->first)
        psk_nominal_set_core(nominal, nominal->argument.kind, nominal->first, nominal->head, next);
}

/* "closing schools" */
static gboolean reduce_gerund(const PskNode *verb, PskNominal *nominal)
{
    const PskNode *last = psk_node_get_last(verb);
    if (last - verb > MOST_PHRASE_WORDS || last->upos == PSK_UPOS_PUNCT ||
        verb->child_deps & (PSK_SUBJECT_DEPS | PSK_DEPS(ADVMOD)))
        return FALSE;
    const PskNode *object = psk_node_find_child(verb, PSK_DEPS(OBJ));
    if (object && !psk_node_is_nominal(object))
        return FALSE;
    psk_nominal_set_core(nominal, PSK_ARGUMENT_COMMON, verb, verb, last);
    return TRUE;
}

static gboolean reduce_node(const PskNode *node, PskNominal *nominal)
{
    if (node->dep == PSK_DEP_CSUBJ && node->xpos == PSK_XPOS_VBG)
        return reduce_gerund(node, nominal);
    const PskNode *measured = find_complement(node, "of");
    /* "the lowest number of cases" is about the number. */
    gboolean is_ranked = node[-1].xpos == PSK_XPOS_JJS;
    if (measured && !is_ranked &&
        (node->classes & PSK_WORD_QUANTITY || node->upos == PSK_UPOS_NUM ||
         (node->classes & PSK_WORD_TIME && node->xpos == PSK_XPOS_NNS)))
        return reduce_node(measured, nominal);
    if (!reduce_base(node, nominal))
        return FALSE;
    /* At the start of a sentence the "Call" of "Call of Duty" looks like a common noun. */
    gboolean opens_name = node->classes & PSK_WORD_NAME_HEAD && g_ascii_isupper(*node->form) &&
                          nominal->first == node && measured && psk_node_is_name(measured);
    if (nominal->argument.kind == PSK_ARGUMENT_NAME || opens_name) {
        extend_name(node, nominal);
        return TRUE;
    }
    const PskNode *apposition = psk_node_find_child(node, PSK_DEPS(APPOS));
    PskNominal name = *nominal;
    if (nominal->argument.kind == PSK_ARGUMENT_COMMON && apposition > node &&
        psk_node_get_first(apposition)->xpos != PSK_XPOS_COLON && reduce_node(apposition, &name) &&
        name.argument.kind == PSK_ARGUMENT_NAME)
        *nominal = name;
    else if (nominal->argument.kind == PSK_ARGUMENT_COMMON && measured && nominal->last == node)
        extend_common(measured, nominal);
    return TRUE;
}

/* The phrase without its preposition, its other conjuncts, or a clause that it is predicate of. */
static PskSpan find_whole(const PskNode *node, const PskNominal *nominal)
{
    const PskNode *first = MIN(node, nominal->first);
    const PskNode *last = MAX(node, nominal->last);
    PSK_FOR_CHILDREN (child, node) {
        if (!psk_node_has_dep(child, NOMINAL_DEPS))
            continue;
        const PskNode *edge = child < node ? psk_node_get_first(child) : psk_node_get_last(child);
        first = MIN(first, edge);
        last = MAX(last, edge);
    }
    while (last > nominal->last && (last->xpos == PSK_XPOS_COMMA || last->xpos == PSK_XPOS_PERIOD))
        last--;
    return psk_node_span_to(first, last);
}

gboolean psk_nominal_from_node(const PskNode *node, PskNominal *nominal)
{
    *nominal = (PskNominal){.certainty = node->certainty};
    if (!reduce_node(node, nominal))
        return FALSE;
    extend_leftwards(nominal);
    close_quotation(nominal);
    nominal->argument.whole = find_whole(node, nominal);
    nominal->negation = psk_node_find_negative_determiner(node);
    return TRUE;
}

void psk_nominal_find_names(const PskSyntax *tree, const PskNode *limit, GArray *names)
{
    for (const PskNode *first = tree->nodes; first < limit; first++) {
        if (!psk_node_is_name(first))
            continue;
        const PskNode *last = first;
        while (psk_node_is_name(last + 1) ||
               (psk_node_is_ampersand(last + 1) && psk_node_is_name(last + 2)) ||
               (last[1].upos == PSK_UPOS_NUM && last[1].head >= first && last[1].head <= last))
            last++;
        PskNominal nominal;
        if (psk_nominal_from_chunk(first, last, &nominal) &&
            nominal.argument.kind == PSK_ARGUMENT_NAME) {
            extend_name(NULL, &nominal);
            g_array_append_val(names, nominal.argument.core);
            last = MAX(last, nominal.last);
        }
        first = last;
    }
}

char *psk_argument_dup_text(const PskArgument *argument, const char *text)
{
    GString *words = g_string_new_len(text + argument->core.start, psk_span_length(argument->core));
    if (argument->is_plural && words->len > 2) {
        char last = g_ascii_tolower(words->str[words->len - 1]);
        char before = g_ascii_tolower(words->str[words->len - 2]);
        gboolean drops_y = last == 'y' && !strchr("aeiou", before);
        gboolean is_sibilant = strchr("sxz", last) || (last == 'h' && strchr("cs", before));
        g_string_append(g_string_truncate(words, words->len - drops_y), drops_y       ? "ies"
                                                                        : is_sibilant ? "es"
                                                                                      : "s");
    }
    return g_string_free(words, FALSE);
}
