#include "extract/noun-extractor.h"

#include "extract/assertion.h"
#include "extract/negation.h"
#include "extract/noun-arguments.h"
#include "extract/role.h"
#include "extract/verb.h"

typedef struct {
    PskExtractions *found;
    const PskNode *noun;
    const PskEventNoun *entry;
    PskRelation phrase; /* without words: what all the noun's propositions share */
} Event;

static gboolean is_unreal(const PskSyntax *tree, const PskNode *word)
{
    guint64 form = psk_word_table_key(word->form, strlen(word->form));
    return ((word->classes | psk_word_table_lookup(tree->table, form)) & PSK_WORD_UNREAL) != 0;
}

/* What follows these has happened, whatever the clause goes on to say. */
static gboolean is_presupposed(const PskNode *noun)
{
    const PskNode *word = psk_node_find_preposition(noun);
    return word && (psk_node_has_lemma(word, "after") || psk_node_has_lemma(word, "follow") ||
                    psk_node_has_lemma(word, "since") || psk_node_has_lemma(word, "despite"));
}

/* A noun is asserted where its clause is, unless a word beside or above it says that the event has
 * not happened: "planned takeover", "blocks takeover", "takeover collapses", "ahead of takeover".
 */
static void set_assertion(const PskSyntax *tree, const PskNode *noun, PskRelation *phrase)
{
    const guint64 modifiers = PSK_DEPS(AMOD) | PSK_DEPS(COMPOUND) | PSK_DEPS(CASE) | PSK_DEPS(ACL);
    gboolean is_real = !is_unreal(tree, psk_node_get_first(noun) - 1) ||
                       psk_node_get_first(noun)[-1].upos != PSK_UPOS_ADV;
    PSK_FOR_CHILDREN (child, noun)
        is_real &= !(psk_node_has_dep(child, modifiers) && is_unreal(tree, child));
    const PskNode *predicate = noun;
    while (predicate->head && !psk_node_is_predicate(predicate))
        predicate = predicate->head;
    phrase->tense = psk_node_find_tense(predicate);
    phrase->flags = psk_assertion_find_flags(tree, predicate);
    if (is_presupposed(noun) && phrase->tense != PSK_TENSE_FUTURE &&
        !(phrase->flags & PSK_PROPOSITION_MODAL)) {
        phrase->flags |= PSK_PROPOSITION_ASSERTED | PSK_PROPOSITION_SUBORDINATE;
        phrase->tense = PSK_TENSE_PAST;
    } else {
        for (const PskNode *above = noun; above != predicate; above = above->head)
            is_real &= !is_unreal(tree, above->head);
        is_real &= !psk_node_is_negated(predicate) && phrase->tense != PSK_TENSE_FUTURE;
    }
    if (!is_real)
        phrase->flags &= ~PSK_PROPOSITION_ASSERTED;
}

static const PskNounArgument *first_of(const PskNounArgument *first, const PskNounArgument *second)
{
    return first->nominal.head ? first : second;
}

/* The possessor of "Norvik's rocket launch" is not what is launched, even where "rocket" is unread.
 */
static const PskNounArgument *find_possessed(const Event *event, const PskNounArguments *all)
{
    const PskNode *noun = event->noun;
    gboolean is_transitive = event->entry->valency == PSK_NOUN_TRANSITIVE;
    /* Nor is that of "Norvik's hirings", or of "Trump's Stone commutation". */
    if (is_transitive &&
        (noun->xpos == PSK_XPOS_NNS || event->entry->modifiers == PSK_THING_OTHER ||
         (psk_node_is_name(noun - 1) && event->entry->modifiers == PSK_THING_PERSON &&
          !all->modifier.nominal.head)))
        return &all->modifier;
    gboolean is_open =
        !(event->entry->modifiers & PSK_THING_OTHER) || !(noun->child_deps & PSK_DEPS(COMPOUND));
    return is_open ? &all->possessor : &all->modifier;
}

static void add_preposition(const Event *event, PskRelation *phrase,
                            const PskNounArgument *argument)
{
    psk_relation_add_text(phrase, argument->preposition ? argument->preposition->lemma
                                                        : event->entry->prepositions[0]);
    psk_relation_add(phrase, PSK_RELATION_SLOT, NULL);
    phrase->cues |= argument->cues;
}

/* "death of {a0}", or for "no survivors of" and the like, "no death of {a0}" */
static void emit_participant(const Event *event, const PskNounArgument *argument, PskSlotRole role)
{
    PskRelation phrase = event->phrase;
    if (!argument->nominal.head)
        return;
    if (phrase.flags & PSK_PROPOSITION_NEGATED)
        psk_relation_add_text(&phrase, "no");
    psk_relation_add(&phrase, PSK_RELATION_LEMMA, event->noun);
    add_preposition(event, &phrase, argument);
    phrase.roles[0] = role;
    psk_extractions_add(event->found, &phrase, &argument->nominal, NULL);
}

/* "{a0}'s takeover of {a1}", or without `second`, "{a0}'s victory". Neither can hold a "no". */
static void emit_possessive(const Event *event, const PskNounArgument *first, PskSlotRole role,
                            const PskNounArgument *second, PskSlotRole second_role)
{
    PskRelation phrase = event->phrase;
    if (!first->nominal.head || (second && !second->nominal.head) ||
        phrase.flags & PSK_PROPOSITION_NEGATED)
        return;
    psk_relation_add(&phrase, PSK_RELATION_POSSESSOR, NULL);
    psk_relation_add(&phrase, PSK_RELATION_LEMMA, event->noun);
    phrase.cues |= first->cues;
    if (second)
        add_preposition(event, &phrase, second);
    phrase.roles[0] = role;
    phrase.roles[1] = second_role;
    psk_extractions_add(event->found, &phrase, &first->nominal, second ? &second->nominal : NULL);
}

/* "withdrawal from {a0}", where no other participant is named. A place alone says too little. */
static void emit_oblique(const Event *event, const PskNounArgument *oblique)
{
    if (oblique->nominal.head && !(oblique->preposition->classes & PSK_WORD_CIRCUMSTANCE) &&
        !psk_node_has_lemma(oblique->preposition, "for"))
        emit_participant(event, oblique, PSK_SLOT_OBLIQUE);
}

static void emit_intransitive(const Event *event, const PskNounArguments *all)
{
    /* "Halden announces retirement" is hers, but "Police confirm death" is not theirs. */
    gboolean is_voluntary = !(event->entry->modifiers & PSK_THING_OTHER) &&
                            !g_str_equal(event->entry->verb, "die") &&
                            !g_str_equal(event->entry->verb, "bear");
    const PskNounArgument *before = event->entry->modifiers & PSK_THING_OTHER
                                        ? first_of(&all->modifier, find_possessed(event, all))
                                        : first_of(&all->possessor, &all->modifier);
    if (is_voluntary && !all->possessor.nominal.head)
        before = first_of(&all->subject, before);
    const PskNounArgument *subject = first_of(&all->complement, before);
    emit_participant(event, subject, PSK_SLOT_AGENT);
    if (!subject->nominal.head && is_voluntary)
        emit_oblique(event, &all->oblique);
    emit_possessive(event, subject, PSK_SLOT_AGENT, &all->oblique, PSK_SLOT_OBLIQUE);
}

static void emit_transitive(const Event *event, const PskNounArguments *all)
{
    const PskNounArgument *object = first_of(&all->complement, &all->modifier);
    const PskNounArgument *agent = &all->agent;
    if (object->nominal.head)
        agent = first_of(agent, first_of(&all->possessor, first_of(&all->subject, &all->name)));
    else
        object = find_possessed(event, all);
    emit_possessive(event, agent, PSK_SLOT_AGENT, object, PSK_SLOT_THEME);
    emit_participant(event, object, PSK_SLOT_THEME);
    emit_possessive(event, object, PSK_SLOT_THEME, &all->oblique, PSK_SLOT_OBLIQUE);
}

static void emit_agentive(const Event *event, const PskNounArguments *all)
{
    const PskNounArgument *object = first_of(&all->complement, &all->modifier);
    const PskNounArgument *agent = first_of(&all->agent, first_of(&all->possessor, &all->subject));
    const PskNounArgument *named = first_of(agent, &all->name);
    emit_possessive(event, named, PSK_SLOT_AGENT, object, PSK_SLOT_THEME);
    emit_participant(event, object, PSK_SLOT_THEME);
    if (object->nominal.head)
        return;
    emit_possessive(event, named, PSK_SLOT_AGENT, &all->oblique, PSK_SLOT_OBLIQUE);
    /* "Tellwave's takeover" may be of Tellwave or by it. */
    if (event->entry->modifiers & PSK_THING_OTHER)
        agent = first_of(&all->agent, &all->subject);
    if (!named->nominal.head)
        emit_oblique(event, &all->oblique);
    const guint64 content =
        PSK_DEPS(ACL) | PSK_DEPS(CCOMP) | PSK_DEPS(XCOMP) | PSK_DEPS(NMOD) | PSK_DEPS(COMPOUND);
    if (!all->oblique.nominal.head && event->entry->is_listed &&
        !(event->noun->classes & PSK_WORD_INCOMPLETE) && !(event->noun->child_deps & content) &&
        event->noun[1].xpos != PSK_XPOS_TO)
        emit_possessive(event, agent, PSK_SLOT_AGENT, NULL, PSK_SLOT_THEME);
}

/* Not the "death" of "death toll" or of "to death", but the "takeover" of "takeover bid". */
static gboolean may_be_event(const PskSyntax *tree, const PskNode *noun)
{
    if (noun->upos != PSK_UPOS_NOUN || noun->classes & (PSK_WORD_QUANTITY | PSK_WORD_TIME) ||
        noun->is_bound || noun[1].is_bound)
        return FALSE;
    if (noun->dep == PSK_DEP_COMPOUND)
        return noun->head == noun + 1 && noun->head->classes & PSK_WORD_UNREAL;
    return !psk_role_is_idiom(tree, psk_node_find_preposition(noun), noun);
}

void psk_extract_nouns(const PskSyntax *tree, const PskEventNouns *nouns, PskExtractions *found)
{
    for (const PskNode *noun = tree->nodes; noun < tree->end; noun++) {
        PskEventNoun entry;
        if (!may_be_event(tree, noun) ||
            !psk_event_nouns_find(nouns, noun, psk_node_has_lemma(noun + 1, "of"), &entry) ||
            !entry.is_act)
            continue;
        PskNounArguments arguments;
        if (!psk_noun_arguments_read(tree, nouns, noun, &entry, &arguments) ||
            !psk_event_nouns_is_event(nouns, noun, &entry))
            continue;
        Event event = {found,
                       noun,
                       &entry,
                       {.head = noun,
                        .verb = entry.verb,
                        .cues = PSK_CUE_NOUN | (entry.is_listed ? 0 : PSK_CUE_UNLISTED)}};
        set_assertion(tree, noun, &event.phrase);
        event.phrase.flags |= psk_node_find_negative_determiner(noun) ? PSK_PROPOSITION_NEGATED : 0;
        if (entry.valency == PSK_NOUN_INTRANSITIVE)
            emit_intransitive(&event, &arguments);
        else if (entry.valency == PSK_NOUN_TRANSITIVE)
            emit_transitive(&event, &arguments);
        else
            emit_agentive(&event, &arguments);
    }
}
