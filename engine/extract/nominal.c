#include "extract/nominal.h"

enum { MOST_MODIFIERS = 2, MOST_CORE_WORDS = 6 };

PskSpan psk_node_span_to(const PskNode *first, const PskNode *last)
{
    return (PskSpan){first->span.start, last->span.end};
}

gboolean psk_node_is_ampersand(const PskNode *node)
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

gboolean psk_node_is_modifier(const PskNode *node)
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

/* Whether a modifier is spelt like a part of the name after it: "Future Retail", "RTX 3080 Ti". An
 * adjective only joins a name that would be left with one word. */
static gboolean extends_name(const PskNode *word, gboolean is_name_short)
{
    if (psk_node_is_name(word) || psk_node_is_ampersand(word))
        return TRUE;
    if (!(g_ascii_isupper(*word->form) || g_ascii_isdigit(*word->form)) ||
        word[-1].xpos == PSK_XPOS_CURRENCY || strchr(word->form, '-') ||
        word->dep == PSK_DEP_NMOD_DESC || word->classes & PSK_WORD_ROLE)
        return FALSE;
    return psk_node_is_nominal(word) ||
           (psk_node_is_modifier(word) && (is_name_short || g_ascii_isdigit(*word->form)));
}

/* Where the name that ends at `last` starts, after any title. `limit` bounds the search. */
static const PskNode *find_name_start(const PskNode *limit, const PskNode *last)
{
    const PskNode *first = last;
    while (first > limit && extends_name(first - 1, first == last))
        first--;
    /* "Premier League" and "Chief Justice" name nobody after the title. */
    gboolean ends_in_noun = last->classes & (PSK_WORD_NAME_HEAD | PSK_WORD_ROLE);
    for (const PskNode *word = last - 1 - ends_in_noun; word >= first; word--)
        if (word->classes & PSK_WORD_TITLE || (word->classes & PSK_WORD_ROLE && word > first) ||
            is_epithet(word))
            return word[1].upos == PSK_UPOS_NUM ? first : word + 1;
    return first;
}

/* Whether a core that started at `first` would cut a name, a number or a modifier in two. */
static gboolean cuts_modifier(const PskNode *first, const PskNode *head)
{
    const PskNode *before = first - 1;
    /* "Latin American" */
    if (before->upos == PSK_UPOS_ADJ && first->upos == PSK_UPOS_ADJ &&
        g_ascii_isupper(*before->form) && g_ascii_isupper(*first->form) &&
        g_ascii_islower(*head->form))
        return TRUE;
    if ((psk_node_is_name(first) && extends_name(before, FALSE)) ||
        (psk_node_is_name(before) && g_ascii_isupper(*first->form) && before->head != head) ||
        (is_numeric(first) && (is_numeric(before) || psk_node_is_name(before))) ||
        (before->upos == PSK_UPOS_NUM && psk_node_has_lemma(first, "more")))
        return TRUE;
    return psk_node_is_modifier(before) && head - first < MOST_CORE_WORDS - 1 &&
           ((before->head >= first && before->head < head) || first->head == before);
}

static const PskNode *find_common_start(const PskNode *limit, const PskNode *head)
{
    const PskNode *first = head;
    while (first > limit && head - first < MOST_MODIFIERS && psk_node_is_modifier(first - 1))
        first--;
    while (first > limit && first < head && cuts_modifier(first, head))
        first--;
    return first;
}

void psk_nominal_set_core(PskNominal *nominal, PskArgumentKind kind, const PskNode *first,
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
    nominal->argument.core = psk_node_span_to(first, last);
    nominal->argument.head = head->span;
}

static void reduce_amount(const PskNode *first, const PskNode *last, PskNominal *nominal)
{
    const PskNode *numeral = first;
    while (numeral < last && numeral->upos != PSK_UPOS_NUM)
        numeral++;
    gboolean is_time = first == last && is_year(first);
    psk_nominal_set_core(nominal, is_time ? PSK_ARGUMENT_TIME : PSK_ARGUMENT_AMOUNT, first, numeral,
                         last);
}

/* "Theresa May" and "Labor Day" are names, "June 1" and "next year" are times. */
static gboolean is_time(const PskNode *first, const PskNode *word)
{
    return word->classes & (PSK_WORD_TIME | PSK_WORD_DAY) &&
           (word == first || !psk_node_is_name(word - 1) ||
            word[-1].classes & (PSK_WORD_TIME | PSK_WORD_DAY));
}

gboolean psk_nominal_reduce(const PskNode *first, const PskNode *last, PskNominal *nominal)
{
    const PskNode *number = last + 1;
    while (number > first && is_numeric(number - 1))
        number--;
    const PskNode *word = number - 1;
    /* The "M" of "Axon Pro 5600M" makes no sum. */
    gboolean is_sum = number <= last && (number->upos != PSK_UPOS_NUM ||
                                         (last->upos != PSK_UPOS_NUM && !psk_node_is_name(word)));
    if (number == first || is_sum ||
        (number <= last && word->upos != PSK_UPOS_NOUN && !psk_node_is_name(word))) {
        reduce_amount(number, last, nominal);
        /* The "One" of "One dead" is a count. */
        gboolean is_count = psk_node_has_dep(last, PSK_SUBJECT_DEPS) && !last->first_child &&
                            (last[1].upos == PSK_UPOS_ADJ || last[1].xpos == PSK_XPOS_VBN);
        return is_count || !(number == last && last->classes & PSK_WORD_VAGUE);
    }
    if (is_time(first, word)) {
        psk_nominal_set_core(nominal, PSK_ARGUMENT_TIME, find_common_start(first, word), word,
                             last);
        return !(word->classes & PSK_WORD_DAY);
    }
    if (psk_node_is_name(word) && !(word->classes & PSK_WORD_TITLE)) {
        psk_nominal_set_core(nominal, PSK_ARGUMENT_NAME, find_name_start(first, word), word, last);
        return TRUE;
    }
    psk_nominal_set_core(nominal, PSK_ARGUMENT_COMMON, find_common_start(first, word), word, last);
    return psk_node_is_nominal(word) && !(word->classes & PSK_WORD_VAGUE) &&
           word->upos != PSK_UPOS_SYM;
}
