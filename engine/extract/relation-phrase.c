#include "extract/relation-phrase.h"

#include "extract/negation.h"

void psk_relation_add(PskRelation *phrase, PskRelationWordKind kind, const PskNode *node)
{
    if (phrase->n_words == PSK_RELATION_MOST_WORDS)
        phrase->is_overlong = TRUE;
    else
        phrase->words[phrase->n_words++] = (PskRelationWord){node, kind};
}

void psk_relation_add_text(PskRelation *phrase, const char *text)
{
    psk_relation_add(phrase, PSK_RELATION_TEXT, NULL);
    phrase->words[phrase->n_words - 1].text = text;
}

void psk_relation_add_verb(PskRelation *phrase, const PskNode *verb, gboolean is_passive)
{
    if (is_passive)
        psk_relation_add(phrase, PSK_RELATION_BE, NULL);
    psk_relation_add(phrase, is_passive ? PSK_RELATION_FORM : PSK_RELATION_LEMMA, verb);
    phrase->head = verb;
    phrase->flags &= ~(PSK_PROPOSITION_PASSIVE | PSK_PROPOSITION_COPULAR);
    phrase->flags |= is_passive ? PSK_PROPOSITION_PASSIVE : 0;
}

void psk_relation_add_noun(PskRelation *phrase, const PskSyntax *tree, const PskNode *noun)
{
    const PskNode *modifier = noun - 1;
    gboolean is_compound = modifier->xpos == PSK_XPOS_NN && modifier->head == noun &&
                           !modifier->first_child && !psk_node_is_nominal(modifier - 1) &&
                           !(modifier->classes & PSK_WORD_UNIT) && !psk_node_is_code(modifier);
    if (is_compound || psk_syntax_classes_of_pair(tree, modifier, noun) & PSK_WORD_FIXED_MODIFIER)
        psk_relation_add(phrase, PSK_RELATION_FORM, modifier);
    psk_relation_add(phrase, PSK_RELATION_LEMMA, noun);
    phrase->cues |= PSK_CUE_INLINED_NOUN;
    if (!phrase->head)
        phrase->head = noun;
}

void psk_relation_add_adjective(PskRelation *phrase, const PskNode *adjective)
{
    const char *degree = adjective[-1].form;
    if (g_ascii_strcasecmp(degree, "less") == 0 || g_ascii_strcasecmp(degree, "too") == 0 ||
        (g_ascii_strcasecmp(degree, "more") == 0 && psk_node_has_lemma(adjective + 1, "than")))
        psk_relation_add(phrase, PSK_RELATION_FORM, adjective - 1);
    psk_relation_add(phrase, PSK_RELATION_FORM, adjective);
}

static void remove_word(PskRelation *phrase, guint at)
{
    phrase->n_words--;
    memmove(phrase->words + at, phrase->words + at + 1,
            (phrase->n_words - at) * sizeof(PskRelationWord));
}

void psk_relation_negate(PskRelation *phrase)
{
    guint at = phrase->words[0].kind == PSK_RELATION_SLOT;
    phrase->flags ^= PSK_PROPOSITION_NEGATED;
    if (at < phrase->n_words && phrase->words[at].kind == PSK_RELATION_NOT) {
        remove_word(phrase, at);
        return;
    }
    psk_relation_add(phrase, PSK_RELATION_NOT, NULL);
    memmove(phrase->words + at + 1, phrase->words + at,
            (phrase->n_words - at - 1) * sizeof(PskRelationWord));
    phrase->words[at] = (PskRelationWord){NULL, PSK_RELATION_NOT};
}

void psk_relation_negate_by(PskRelation *phrase, const char *determiner)
{
    if (determiner && !(phrase->flags & PSK_PROPOSITION_NEGATED))
        psk_relation_negate(phrase);
    else if (determiner && !g_str_equal(determiner, "neither"))
        phrase->flags &= ~PSK_PROPOSITION_ASSERTED;
}

PskRelation psk_relation_without_subject(const PskRelation *phrase)
{
    PskRelation gapped = *phrase;
    remove_word(&gapped, 0);
    gapped.cues |= PSK_CUE_GAPPED;
    return gapped;
}

float psk_relation_get_certainty(const PskRelation *phrase)
{
    float certainty = 1;
    for (guint i = 0; i < phrase->n_words; i++)
        if (phrase->words[i].node)
            certainty = MIN(certainty, phrase->words[i].node->certainty);
    return certainty;
}

static void append_word(GString *out, const char *word)
{
    if (out->len > 0)
        g_string_append_c(out, ' ');
    g_string_append(out, word);
}

/* Braces would read as a slot. */
static void append_lower_case(GString *out, const char *word)
{
    for (const char *at = word; *at; at = g_utf8_next_char(at)) {
        if (*at & 0x80)
            g_string_append_unichar(out, g_unichar_tolower(g_utf8_get_char(at)));
        else if (*at != '{' && *at != '}')
            g_string_append_c(out, *at >= 'A' && *at <= 'Z' ? *at | 0x20 : *at);
    }
}

static const char *const slot_names[] = {"{a0}", "{a1}"};

static const char *keep_lower_case(const char *word, GString *scratch, PskArena *arena)
{
    const char *end = word;
    while (g_ascii_islower(*end))
        end++;
    if (!*end)
        return psk_arena_string(arena, word, end - word);
    append_lower_case(g_string_truncate(scratch, 0), word);
    return psk_arena_string(arena, scratch->str, (gssize)scratch->len);
}

const PskPredicate *psk_relation_make_predicate(const PskRelation *phrase,
                                                const PskPredicateBuilder *builder,
                                                GString *scratch, PskArena *arena)
{
    const char *words[G_N_ELEMENTS(phrase->words)];
    guint n_slots = 0;
    for (guint i = 0; i < phrase->n_words; i++) {
        const PskRelationWord *word = &phrase->words[i];
        if (word->kind == PSK_RELATION_SLOT)
            words[i] = slot_names[n_slots++ > 0];
        else if (word->kind == PSK_RELATION_POSSESSOR)
            words[i] = n_slots++ > 0 ? "{a1}'s" : "{a0}'s";
        else if (word->kind == PSK_RELATION_TEXT)
            words[i] = keep_lower_case(word->text, scratch, arena);
        else if (word->kind == PSK_RELATION_LEMMA || word->kind == PSK_RELATION_FORM)
            words[i] = keep_lower_case(word->kind == PSK_RELATION_LEMMA ? word->node->lemma
                                                                        : word->node->form,
                                       scratch, arena);
        else
            words[i] = word->kind == PSK_RELATION_BE ? "be" : "not";
    }
    if (phrase->verb)
        return psk_predicate_build_noun(builder, words, phrase->n_words, phrase->verb,
                                        phrase->roles, arena);
    return psk_predicate_build(
        builder,
        phrase->flags & PSK_PROPOSITION_COPULAR ? PSK_PREDICATE_COPULA : PSK_PREDICATE_VERB,
        (phrase->flags & PSK_PROPOSITION_PASSIVE) != 0, words, phrase->n_words,
        phrase->head ? keep_lower_case(phrase->head->lemma, scratch, arena) : "be", arena);
}

typedef struct {
    GString *text;
    PskSpan span; /* of the words written; it starts empty */
    gboolean has_negation;
} Surface;

static void append_form(Surface *surface, const PskNode *node)
{
    PskSpan *span = &surface->span;
    if (span->end > 0 && node->span.start == span->end)
        g_string_append(surface->text, node->form);
    else
        append_word(surface->text, node->form);
    span->start = span->end > 0 ? MIN(span->start, node->span.start) : node->span.start;
    span->end = MAX(span->end, node->span.end);
    surface->has_negation |= (node->classes & PSK_WORD_NEGATION) != 0;
}

static gboolean is_function_word(const PskNode *node)
{
    return psk_node_has_dep(node, PSK_AUXILIARY_DEPS | PSK_DEPS(DET) | PSK_DEPS(AMOD)) ||
           (node->dep == PSK_DEP_MARK && node->xpos == PSK_XPOS_TO);
}

/* Appends a word and the function words that lead up to it. */
static void append_with_function_words(Surface *surface, const PskNode *node)
{
    /* What stands before a preposition or a modifier hangs from the noun after it. */
    gboolean is_dependent =
        psk_node_has_dep(node, PSK_DEPS(CASE) | PSK_DEPS(COMPOUND) | PSK_DEPS(AMOD));
    const PskNode *head = is_dependent ? node->head : node;
    const PskNode *negation = psk_node_find_negation(head);
    PSK_FOR_CHILDREN (child, head) {
        if (child >= node || child->span.start < surface->span.end)
            continue;
        gboolean is_longer =
            negation && child == negation + 1 && psk_node_has_lemma(negation, "no");
        if (is_longer && negation->head != head)
            append_form(surface, negation);
        if (is_longer || is_function_word(child) ||
            (child == negation && child->dep == PSK_DEP_ADVMOD))
            append_form(surface, child);
    }
    append_form(surface, node);
}

PskSpan psk_relation_write_surface(const PskRelation *phrase, const char *const *negations,
                                   GString *out)
{
    Surface surface = {g_string_truncate(out, 0)};
    gssize negation_at = -1;
    guint n_slots = 0;
    for (const PskRelationWord *word = phrase->words; word < phrase->words + phrase->n_words;
         word++) {
        gboolean is_slot = word->kind == PSK_RELATION_SLOT || word->kind == PSK_RELATION_POSSESSOR;
        if (is_slot && negations[n_slots]) {
            append_word(out, negations[n_slots]);
            surface.has_negation = TRUE;
        }
        if (is_slot)
            append_word(out, slot_names[n_slots++]);
        if (word->kind == PSK_RELATION_POSSESSOR)
            g_string_append(out, "'s");
        else if (word->kind == PSK_RELATION_TEXT)
            append_word(out, word->text);
        else if (word->node && phrase->verb)
            append_form(&surface, word->node);
        else if (word->kind == PSK_RELATION_NOT)
            negation_at = (gssize)out->len;
        else if (word->node)
            append_with_function_words(&surface, word->node);
    }
    /* The negation stands elsewhere: "did not buy X or sell Y", "without telling". */
    if (negation_at >= 0 && !surface.has_negation)
        g_string_insert(out, negation_at, negation_at > 0 ? " not" : "not ");
    return surface.span;
}
