#include "extract/argument.h"

#include "extract/clause.h"

enum { MOST_MODIFIERS = 2, MOST_COMPLEMENT_WORDS = 3 };

#define PREMODIFIER_DEPS                                                                           \
    (PSK_DEPS(COMPOUND) | PSK_DEPS(AMOD) | PSK_DEPS(NUMMOD) | PSK_DEPS(FLAT) |                     \
     PSK_DEPS(NMOD_DESC) | PSK_DEPS(NMOD_UNMARKED))
#define NOMINAL_DEPS                                                                               \
    (PREMODIFIER_DEPS | PSK_DEPS(DET) | PSK_DEPS(DET_PREDET) | PSK_DEPS(NMOD) |                    \
     PSK_DEPS(NMOD_POSS) | PSK_DEPS(APPOS) | PSK_DEPS(ACL) | PSK_DEPS(ACL_RELCL))

static PskSpan span_of(const PskNode *first, const PskNode *last)
{
    return (PskSpan){first->span.start, last->span.end};
}

static gboolean is_ampersand(const PskNode *node)
{
    return strcmp(node->form, "&") == 0;
}

static gboolean is_numeric(const PskNode *node)
{
    /* The "m" of "$5m" is a unit, and that of "Axon M" is not. */
    return node->upos == PSK_UPOS_NUM || node->xpos == PSK_XPOS_CURRENCY ||
           (node->classes & PSK_WORD_UNIT &&
            (node[1].upos == PSK_UPOS_NUM || is_numeric(node - 1)));
}

static gboolean is_year(const PskNode *node)
{
    return strlen(node->form) == 4 && strspn(node->form, "0123456789") == 4 &&
           (g_str_has_prefix(node->form, "19") || g_str_has_prefix(node->form, "20"));
}

static gboolean is_modifier(const PskNode *node)
{
    return psk_node_is_nominal(node) || psk_node_is_name(node) || node->upos == PSK_UPOS_ADJ ||
           node->upos == PSK_UPOS_VERB;
}

/* "Leeds-based" */
static gboolean is_epithet(const PskNode *word)
{
    const char *hyphen = strrchr(word->form, '-');
    return hyphen && g_ascii_islower(hyphen[1]) && strlen(hyphen + 1) > 3;
}

/* Where the name that ends at `last` starts, after any title. `limit` bounds the search. */
static const PskNode *find_name_start(const PskNode *limit, const PskNode *last)
{
    const PskNode *first = last;
    while (first > limit &&
           (psk_node_is_name(first - 1) || is_ampersand(first - 1) ||
            (first[-1].upos == PSK_UPOS_NUM && first - 1 > limit && psk_node_is_name(first - 2))))
        first--;
    for (const PskNode *word = last - 1; word >= first; word--)
        if (word->classes & PSK_WORD_TITLE || (word->classes & PSK_WORD_ROLE && word > first) ||
            is_epithet(word))
            return word[1].upos == PSK_UPOS_NUM ? first : word + 1;
    return first;
}

static const PskNode *find_common_start(const PskNode *limit, const PskNode *head)
{
    const PskNode *first = head;
    while (first > limit && head - first < MOST_MODIFIERS && is_modifier(first - 1))
        first--;
    /* A name or a number is not cut in two. */
    while (first > limit && first < head &&
           ((psk_node_is_name(first) && psk_node_is_name(first - 1)) ||
            (is_numeric(first) && (is_numeric(first - 1) || psk_node_is_name(first - 1)))))
        first--;
    return first;
}

static void set_core(PskNominal *nominal, PskArgumentKind kind, const PskNode *first,
                     const PskNode *head, const PskNode *last)
{
    while (first->is_bound)
        first--;
    while (last[1].is_bound)
        last++;
    nominal->first = first;
    nominal->head = head;
    nominal->last = last;
    nominal->argument.kind = kind;
    nominal->argument.core = span_of(first, last);
    nominal->argument.head = head->span;
}

static void reduce_amount(const PskNode *first, const PskNode *last, PskNominal *nominal)
{
    const PskNode *numeral = first;
    while (numeral < last && numeral->upos != PSK_UPOS_NUM)
        numeral++;
    gboolean is_time = first == last && is_year(first);
    set_core(nominal, is_time ? PSK_ARGUMENT_TIME : PSK_ARGUMENT_AMOUNT, first, numeral, last);
}

/* "Theresa May" and "Labor Day" are names, "June 1" and "next year" are times. */
static gboolean is_time(const PskNode *first, const PskNode *word)
{
    return word->classes & (PSK_WORD_TIME | PSK_WORD_DAY) &&
           (word == first || !psk_node_is_name(word - 1) ||
            word[-1].classes & (PSK_WORD_TIME | PSK_WORD_DAY));
}

/* Reduces a noun with its modifiers. Numbers after the last word belong to it: "Windows 10". */
static gboolean reduce(const PskNode *first, const PskNode *last, PskNominal *nominal)
{
    const PskNode *number = last + 1;
    while (number > first && is_numeric(number - 1))
        number--;
    const PskNode *word = number - 1;
    gboolean is_sum =
        number <= last && (number->upos != PSK_UPOS_NUM || last->upos != PSK_UPOS_NUM);
    if (number == first || is_sum ||
        (number <= last && word->upos != PSK_UPOS_NOUN && !psk_node_is_name(word))) {
        reduce_amount(number, last, nominal);
        return !(number == last && last->classes & PSK_WORD_VAGUE);
    }
    if (is_time(first, word)) {
        set_core(nominal, PSK_ARGUMENT_TIME, find_common_start(first, word), word, last);
        return !(word->classes & PSK_WORD_DAY);
    }
    if (psk_node_is_name(word) && !(word->classes & PSK_WORD_TITLE)) {
        set_core(nominal, PSK_ARGUMENT_NAME, find_name_start(first, word), word, last);
        return TRUE;
    }
    set_core(nominal, PSK_ARGUMENT_COMMON, find_common_start(first, word), word, last);
    return psk_node_is_nominal(word) && !(word->classes & PSK_WORD_VAGUE) &&
           word->upos != PSK_UPOS_SYM;
}

gboolean psk_nominal_from_chunk(const PskNode *first, const PskNode *last, PskNominal *nominal)
{
    *nominal = (PskNominal){.certainty = last->certainty,
                            .is_denied = (first->classes & PSK_WORD_NEGATION) != 0};
    if (!reduce(first, last, nominal))
        return FALSE;
    nominal->argument.whole = span_of(MIN(first, nominal->first), MAX(last, nominal->last));
    return TRUE;
}

gboolean psk_nominal_continues_name(const PskNode *conjunct)
{
    return is_ampersand(conjunct - 1) && conjunct - 2 == conjunct->head &&
           psk_node_is_name(conjunct) && psk_node_is_name(conjunct->head);
}

static gboolean follows_closely(const PskNode *child, const PskNode *last)
{
    if (child->dep == PSK_DEP_CONJ)
        return psk_nominal_continues_name(child);
    if (psk_node_get_first(child) != last + 1 || !is_modifier(last + 1) ||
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
    }
    if (complement && psk_node_is_name(complement)) {
        last = find_base_end(complement);
        set_core(nominal, PSK_ARGUMENT_NAME, nominal->first, last, last);
    } else if (last[1].xpos == PSK_XPOS_POS && last[1].head == node &&
               last[2].xpos != PSK_XPOS_VBG) {
        set_core(nominal, PSK_ARGUMENT_NAME, nominal->first, nominal->head, last + 1);
    }
}

/* The tags know where a name ends better than the tree does, except between two arguments. */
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
    while (extends_name(last, last + 1))
        last++;
    return psk_node_is_nominal(node) && reduce(first, last, nominal);
}

/* A short "of" phrase says which thing is meant: "use of the whip". */
static void extend_common(const PskNode *complement, PskNominal *nominal)
{
    PskNominal inner;
    if (complement->upos != PSK_UPOS_NUM && reduce_base(complement, &inner) &&
        inner.last - (nominal->last + 1) <= MOST_COMPLEMENT_WORDS)
        set_core(nominal, PSK_ARGUMENT_COMMON, nominal->first, nominal->head, inner.last);
}

static gboolean reduce_node(const PskNode *node, PskNominal *nominal)
{
    const PskNode *measured = find_complement(node, "of");
    if (measured && (node->classes & PSK_WORD_QUANTITY || node->upos == PSK_UPOS_NUM ||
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
    return span_of(first, last);
}

gboolean psk_node_is_denied(const PskNode *noun)
{
    const PskNode *no =
        psk_node_find_class(noun, PSK_DEPS(DET) | PSK_DEPS(CC_PRECONJ), PSK_WORD_NEGATION);
    return no && no[1].upos != PSK_UPOS_NUM;
}

gboolean psk_nominal_from_node(const PskNode *node, PskNominal *nominal)
{
    *nominal = (PskNominal){.certainty = node->certainty};
    if (!reduce_node(node, nominal))
        return FALSE;
    nominal->argument.whole = find_whole(node, nominal);
    nominal->is_denied = psk_node_is_denied(node);
    return TRUE;
}

void psk_nominal_find_names(const PskSyntax *tree, const PskNode *limit, GArray *names)
{
    for (const PskNode *first = tree->nodes; first < limit; first++) {
        if (!psk_node_is_name(first))
            continue;
        const PskNode *last = first;
        while (psk_node_is_name(last + 1) ||
               (is_ampersand(last + 1) && psk_node_is_name(last + 2)) ||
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
