#include "extract/noun-arguments.h"

#include "extract/argument.h"
#include "extract/clause.h"
#include "extract/role.h"

/* For a phrase that is taken by its position, whatever the parser's doubt about its attachment. */
static const float positional_certainty = 0.8F;

/* Leaves the argument absent unless the noun can be a participant. */
static void take(PskNounArgument *argument, const PskNode *noun, const PskNode *preposition,
                 PskCues cues)
{
    PskNominal nominal;
    if (psk_nominal_from_node(noun, &nominal) && nominal.argument.kind != PSK_ARGUMENT_TIME &&
        nominal.argument.kind != PSK_ARGUMENT_AMOUNT)
        *argument = (PskNounArgument){nominal, preposition, cues};
}

static void read_possessor(const PskNode *phrase, PskNounArguments *arguments)
{
    const PskNode *possessor = psk_node_find_child(phrase, PSK_DEPS(NMOD_POSS));
    if (!possessor)
        return;
    take(&arguments->possessor, possessor, NULL, 0);
    PskNominal *nominal = &arguments->possessor.nominal;
    if (nominal->head && nominal->last->xpos == PSK_XPOS_POS)
        psk_nominal_set_core(nominal, nominal->argument.kind, nominal->first, nominal->head,
                             nominal->last - 1);
}

/* The tree often hangs these from the verb above, so position decides: the phrase right after the
 * noun, and the one right after that. */
static void read_prepositional(const PskSyntax *tree, const PskNode *noun,
                               const PskEventNoun *entry, PskNounArguments *arguments)
{
    const PskNode *word = noun + 1 + (noun[1].xpos == PSK_XPOS_RIGHT_QUOTE);
    for (guint i = 0; i < 2 && word->dep == PSK_DEP_CASE && word->head > word; i++) {
        const PskNode *object = word->head;
        gboolean is_agent = psk_node_has_lemma(word, "by") &&
                            entry->valency != PSK_NOUN_INTRANSITIVE &&
                            object->dep != PSK_DEP_OBL_AGENT;
        gboolean is_own =
            g_strv_contains(entry->prepositions, word->lemma) && (i == 0 || object->head == noun);
        if (!(is_agent || is_own) || psk_node_find_preposition(object) != word ||
            psk_role_is_idiom(tree, word, object) ||
            (psk_node_has_lemma(word, "for") && psk_node_get_last(object)[1].xpos == PSK_XPOS_TO))
            return;
        PskNounArgument *argument =
            is_agent ? &arguments->agent
            : psk_node_has_lemma(word, "of") || psk_node_has_lemma(word, entry->prepositions[0])
                ? &arguments->complement
                : &arguments->oblique;
        if (argument->nominal.head)
            return;
        take(argument, object, word, object->head == noun || is_agent ? 0 : PSK_CUE_LATER_OBLIQUE);
        if (is_agent)
            argument->nominal.certainty = MAX(argument->nominal.certainty, positional_certainty);
        /* "claims of Norvik losing money" are not about Norvik alone. */
        if (argument->nominal.head && argument->nominal.last[1].xpos == PSK_XPOS_VBG &&
            entry->valency == PSK_NOUN_AGENTIVE && entry->modifiers == 0)
            *argument = (PskNounArgument){0};
        if (!argument->nominal.head)
            return;
        word = argument->nominal.last + 1;
    }
}

static gboolean is_in_compound(const PskNode *word, const PskNode *phrase)
{
    const guint64 deps =
        PSK_DEPS(COMPOUND) | PSK_DEPS(FLAT) | PSK_DEPS(NUMMOD) | PSK_DEPS(NMOD_DESC);
    return word->head && word >= psk_node_get_first(phrase) &&
           (psk_node_is_name(word) || (psk_node_is_nominal(word) && psk_node_has_dep(word, deps)));
}

static gboolean take_run(PskNounArgument *argument, const PskNode *first, const PskNode *last,
                         PskCues cues)
{
    PskNominal nominal;
    if (last < first || !psk_nominal_from_chunk(first, last, &nominal) ||
        nominal.argument.kind == PSK_ARGUMENT_TIME ||
        nominal.argument.kind == PSK_ARGUMENT_AMOUNT ||
        nominal.head->classes & PSK_WORD_NON_PARTICIPANT)
        return FALSE;
    nominal.certainty = MAX(nominal.certainty, positional_certainty);
    *argument = (PskNounArgument){nominal, NULL, cues};
    return TRUE;
}

static gboolean fits(const PskEventNouns *nouns, const PskNode *noun, const PskEventNoun *entry,
                     const PskNominal *modifier)
{
    PskThingKinds kinds = psk_event_nouns_classify(nouns, modifier->head);
    /* "Oslo deaths" and "Norvik arrests" count the victims, and do not name them. */
    if (modifier->argument.kind == PSK_ARGUMENT_NAME && noun->xpos == PSK_XPOS_NNS)
        return FALSE;
    /* "10-week ban", "shopping sale" */
    if (modifier->argument.kind == PSK_ARGUMENT_COMMON &&
        (g_ascii_isdigit(*modifier->head->form) ||
         g_str_has_suffix(modifier->head->lemma, "ing")) &&
        !(modifier->head->classes & PSK_WORD_MASS_NOUN))
        return FALSE;
    return (kinds & entry->modifiers) != 0;
}

static void read_modifiers(const PskEventNouns *nouns, const PskNode *noun, const PskNode *phrase,
                           const PskEventNoun *entry, PskNounArguments *arguments)
{
    const PskNode *last = noun - 1;
    const PskNode *first = noun;
    while (is_in_compound(first - 1, phrase))
        first--;
    /* "surprise price hike" */
    while (first < last && first->classes & PSK_WORD_NON_PARTICIPANT && !psk_node_is_name(first))
        first++;
    if (first == noun)
        return;
    const PskNode *common = noun;
    while (common > first && !psk_node_is_name(common - 1))
        common--;
    if (last->upos == PSK_UPOS_NUM)
        common = noun;
    gboolean has_complement = arguments->complement.nominal.head != NULL;
    if (common == noun && (has_complement || entry->modifiers == 0)) {
        if (psk_node_is_name(last))
            take_run(&arguments->name, first, last, PSK_CUE_NAME_AS_AGENT);
        return;
    }
    if (common > first && common < noun && entry->valency == PSK_NOUN_AGENTIVE &&
        take_run(&arguments->name, first, common - 1, PSK_CUE_NAME_AS_AGENT))
        first = common;
    PskNounArgument *modifier = &arguments->modifier;
    if (has_complement || !take_run(modifier, first, last, PSK_CUE_COMPOUND))
        return;
    if (!fits(nouns, noun, entry, &modifier->nominal))
        *modifier = (PskNounArgument){0};
    else
        modifier->nominal.argument.is_plural =
            noun->xpos == PSK_XPOS_NNS && last->xpos == PSK_XPOS_NN &&
            last->upos == PSK_UPOS_NOUN && !(last->classes & PSK_WORD_MASS_NOUN) &&
            !g_str_has_suffix(last->lemma, "ion");
}

static void read_subject(const PskSyntax *tree, const PskNode *noun, PskNounArguments *arguments)
{
    const PskNode *verb = noun->head;
    const PskNode *possessor = psk_node_find_child(noun, PSK_DEPS(NMOD_POSS));
    if (noun->dep != PSK_DEP_OBJ || !(verb->classes & PSK_WORD_SUPPORT_VERB) ||
        psk_node_is_passive(verb) || verb->child_deps & PSK_DEPS(IOBJ) ||
        (possessor && possessor->upos != PSK_UPOS_PRON))
        return;
    while (psk_valency_is_continuation(verb) && verb->head->upos != PSK_UPOS_NOUN)
        verb = verb->head;
    PskClause clause = psk_clause_read(tree, verb);
    if (clause.subject && !(clause.cues & PSK_CUE_IMPLIED_SUBJECT) &&
        !(clause.subject->child_deps & PSK_DEPS(CONJ)))
        take(&arguments->subject, clause.subject, NULL, clause.cues | PSK_CUE_SUPPORT_VERB);
}

gboolean psk_noun_arguments_read(const PskSyntax *tree, const PskEventNouns *nouns,
                                 const PskNode *noun, const PskEventNoun *entry,
                                 PskNounArguments *arguments)
{
    /* In "Norvik's Tellwave takeover bid" everything hangs from "bid". */
    const PskNode *phrase = noun->dep == PSK_DEP_COMPOUND ? noun->head : noun;
    *arguments = (PskNounArguments){0};
    read_possessor(phrase, arguments);
    read_prepositional(tree, noun, entry, arguments);
    /* "spike in Oslo" does not say what rose. */
    const PskNounArgument *complement = &arguments->complement;
    if (complement->nominal.head && entry->valency == PSK_NOUN_INTRANSITIVE &&
        psk_node_has_lemma(complement->preposition, "in") &&
        complement->nominal.argument.kind == PSK_ARGUMENT_NAME)
        arguments->complement = (PskNounArgument){0};
    /* "Canada's shooting" or "outbreak" took place there. */
    const PskNode *possessor = arguments->possessor.nominal.head;
    gboolean needs_no_place =
        entry->valency != PSK_NOUN_AGENTIVE &&
        (entry->modifiers == PSK_THING_PERSON || entry->modifiers == PSK_THING_OTHER);
    if (possessor && needs_no_place && !arguments->complement.nominal.head &&
        psk_event_nouns_classify(nouns, possessor) == PSK_THING_PLACE)
        arguments->possessor = (PskNounArgument){0};
    read_modifiers(nouns, noun, phrase, entry, arguments);
    if (entry->is_listed)
        read_subject(tree, noun, arguments);
    return arguments->possessor.nominal.head || arguments->modifier.nominal.head ||
           arguments->complement.nominal.head || arguments->oblique.nominal.head ||
           arguments->agent.nominal.head || arguments->subject.nominal.head;
}
