#include "extract/pattern-extractor.h"

#include "extract/clause.h"
#include "extract/negation.h"
#include "extract/valency.h"

enum { MOST_PLAIN_WORDS = 7 };

/* From `first` to `last`, both included. */
typedef struct {
    const PskNode *first;
    const PskNode *last;
} Run;

static gboolean is_verb(const PskNode *node)
{
    /* A participle before its noun is an adjective here, as it is for a chunker. */
    return node->upos == PSK_UPOS_AUX ||
           (node->upos == PSK_UPOS_VERB && node->dep != PSK_DEP_AMOD && node->dep != PSK_DEP_CASE);
}

static gboolean is_adverb(const PskNode *node)
{
    return (node->upos == PSK_UPOS_ADV && node->xpos != PSK_XPOS_WRB) ||
           (node->upos == PSK_UPOS_PART && node->classes & PSK_WORD_NEGATION);
}

static gboolean is_preposition(const PskNode *node)
{
    return node->upos == PSK_UPOS_ADP || node->xpos == PSK_XPOS_TO ||
           (node->upos == PSK_UPOS_SCONJ && node[1].xpos == PSK_XPOS_VBG);
}

static gboolean is_in_noun_phrase(const PskNode *node)
{
    return psk_node_is_nominal(node) || node->upos == PSK_UPOS_ADJ || node->upos == PSK_UPOS_DET ||
           node->xpos == PSK_XPOS_PRP_POSS || node->xpos == PSK_XPOS_POS ||
           (node->upos == PSK_UPOS_VERB && node->dep == PSK_DEP_AMOD);
}

static gboolean is_plain_word(const PskNode *node)
{
    return node->upos == PSK_UPOS_NOUN || node->upos == PSK_UPOS_ADJ ||
           node->upos == PSK_UPOS_DET || node->upos == PSK_UPOS_PRON || is_adverb(node) ||
           (node->upos == PSK_UPOS_VERB && node->dep == PSK_DEP_AMOD);
}

/* The last word of the longest match that starts at `verb`. */
static const PskNode *match(const PskNode *verb)
{
    const PskNode *last = verb;
    while (last[1].xpos == PSK_XPOS_RP || is_adverb(last + 1))
        last++;
    const PskNode *word = last + 1;
    while (is_plain_word(word))
        word++;
    if (!is_preposition(word))
        return last;
    while (is_preposition(word + 1))
        word++;
    return word;
}

static Run find_phrase(const PskNode *verb)
{
    Run phrase = {verb, match(verb)};
    while (is_verb(phrase.last + 1))
        phrase.last = match(phrase.last + 1);
    return phrase;
}

static gboolean is_noun(const PskNode *node)
{
    return psk_node_is_nominal(node) || node->xpos == PSK_XPOS_PRP;
}

static gboolean find_left_chunk(const PskSyntax *tree, const PskNode *verb, Run *chunk)
{
    const PskNode *last = verb - 1;
    while (last >= tree->nodes && !is_noun(last))
        last--;
    const PskNode *first = last;
    while (first > tree->nodes && first->upos != PSK_UPOS_DET && is_in_noun_phrase(first - 1))
        first--;
    *chunk = (Run){first, last};
    return last >= tree->nodes;
}

static gboolean find_right_chunk(const PskNode *after, Run *chunk)
{
    const PskNode *first = after;
    while (first->xpos == PSK_XPOS_LEFT_QUOTE || is_adverb(first))
        first++;
    *chunk = (Run){first, NULL};
    for (const PskNode *word = first; is_in_noun_phrase(word); word++) {
        if (chunk->last && (word->upos == PSK_UPOS_DET || word->classes & PSK_WORD_DAY))
            break;
        if (psk_node_is_nominal(word))
            chunk->last = word;
    }
    return chunk->last != NULL;
}

static gboolean has_verb_after(const PskNode *node, Run phrase)
{
    do
        node++;
    while (node <= phrase.last && is_adverb(node));
    return node <= phrase.last && is_verb(node);
}

static void add_verb(PskRelation *phrase, const PskNode *verb, Run words)
{
    if (verb->upos == PSK_UPOS_VERB) {
        psk_relation_add_verb(phrase, verb, psk_node_is_passive(verb));
    } else if (!has_verb_after(verb, words)) {
        gboolean is_copula = psk_node_has_lemma(verb, "be");
        psk_relation_add(phrase, is_copula ? PSK_RELATION_BE : PSK_RELATION_LEMMA, verb);
        phrase->head = is_copula ? NULL : verb;
        phrase->flags |= is_copula ? PSK_PROPOSITION_COPULAR : 0;
    }
}

/* Of a noun phrase only its last noun stays, and of adverbs only particles and negations. */
static void add_word(const PskSyntax *tree, PskRelation *phrase, const PskNode *word, Run words)
{
    gboolean ends_run = word == words.last || !is_in_noun_phrase(word + 1);
    gboolean is_age = word == words.last && word > words.first && psk_node_is_age(word);
    if (is_verb(word) && !is_age) {
        add_verb(phrase, word, words);
    } else if (word->classes & PSK_WORD_NEGATION) {
        if (!psk_node_has_lemma(word + 1, "only") && !psk_node_has_lemma(word + 1, "just"))
            psk_relation_negate(phrase);
    } else if (word->upos == PSK_UPOS_NOUN && ends_run) {
        psk_relation_add_noun(phrase, tree, word);
    } else if (word->upos == PSK_UPOS_ADJ && ends_run) {
        psk_relation_add_adjective(phrase, word);
        phrase->head = phrase->head ? phrase->head : word;
    } else if (is_age || is_preposition(word) ||
               (psk_node_has_lemma(word, "yet") && word[1].xpos == PSK_XPOS_TO) ||
               (is_adverb(word) && word->classes & PSK_WORD_PARTICLE)) {
        psk_relation_add(phrase, PSK_RELATION_FORM, word);
    } else if (word->upos == PSK_UPOS_PRON && word->xpos != PSK_XPOS_PRP_POSS) {
        psk_relation_add(phrase, PSK_RELATION_FORM, word);
        phrase->cues |= PSK_CUE_LONG_PHRASE;
    }
}

/* ReVerb's confidence also rests on where the arguments lie and how long the phrase is. */
static PskCues find_cues(const PskSyntax *tree, Run left, Run words, Run right)
{
    PskCues cues = PSK_CUE_PATTERN;
    const PskNode *before = left.first - 1;
    const PskNode *between = left.last + 1;
    while (between < words.first && (is_adverb(between) || between->xpos == PSK_XPOS_TO))
        between++;
    if (left.first == tree->nodes || *before->form == ':')
        cues |= PSK_CUE_OPENS_SENTENCE;
    if (is_preposition(before) || is_verb(before))
        cues |= PSK_CUE_AFTER_PREPOSITION;
    if (between < words.first)
        cues |= PSK_CUE_SKIPPED_WORDS;
    if (is_verb(right.last + 1) || words.first->classes & PSK_WORD_CLAUSE_VERB ||
        words.first->child_deps & PSK_DEPS(CCOMP))
        cues |= PSK_CUE_VERB_FOLLOWS;
    if (words.first->xpos == PSK_XPOS_VB || words.first->xpos == PSK_XPOS_VBG)
        cues |= PSK_CUE_NOT_FINITE;
    if (psk_syntax_classes_of_pair(tree, words.last, right.last) & PSK_WORD_IDIOM)
        cues |= PSK_CUE_ILL_FORMED;
    if (words.last - words.first >= MOST_PLAIN_WORDS)
        cues |= PSK_CUE_LONG_PHRASE;
    return cues;
}

static void read_phrase(const PskSyntax *tree, Run words, PskExtractions *found)
{
    Run left;
    Run right;
    PskNominal first;
    PskNominal second;
    if (!find_left_chunk(tree, words.first, &left) || !find_right_chunk(words.last + 1, &right) ||
        !psk_nominal_from_chunk(left.first, left.last, &first) ||
        !psk_nominal_from_chunk(right.first, right.last, &second))
        return;
    const PskNode *verb = words.first;
    PskClause clause =
        psk_clause_read(tree, psk_node_has_dep(verb, PSK_AUXILIARY_DEPS) ? verb->head : verb);
    if (clause.is_collective)
        return;
    PskRelation phrase = {.tense = clause.tense,
                          .flags = clause.flags & ~PSK_PROPOSITION_NEGATED,
                          .cues = find_cues(tree, left, words, right)};
    psk_relation_add(&phrase, PSK_RELATION_SLOT, NULL);
    for (const PskNode *word = words.first; word <= words.last; word++)
        add_word(tree, &phrase, word, words);
    if (!(phrase.flags & PSK_PROPOSITION_NEGATED) &&
        (clause.flags & PSK_PROPOSITION_NEGATED || verb[-1].classes & PSK_WORD_NEGATION))
        psk_relation_negate(&phrase);
    /* The nearest noun of "None of the banks" or "No bank in Oslo" does not show its negation. */
    if (clause.subject && !first.negation)
        first.negation = psk_node_find_negative_determiner(clause.subject);
    if (is_preposition(words.last) && words.last->xpos != PSK_XPOS_RP &&
        psk_is_circumstance(tree, phrase.head, words.last,
                            (phrase.flags & PSK_PROPOSITION_PASSIVE) != 0))
        phrase.flags |= PSK_PROPOSITION_ADJUNCT;
    psk_relation_add(&phrase, PSK_RELATION_SLOT, NULL);
    psk_extractions_add(found, &phrase, &first, &second);
}

void psk_extract_by_pattern(const PskSyntax *tree, PskExtractions *found)
{
    for (const PskNode *node = tree->nodes; node < tree->end; node++) {
        if (!is_verb(node))
            continue;
        Run words = find_phrase(node);
        read_phrase(tree, words, found);
        node = words.last;
    }
}
