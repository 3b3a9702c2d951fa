/* Every two propositions are scored, under each mapping of their slots, by how alike their
 * predicates are and how well their arguments match. The best pairs are then linked greedily. */
#include "base/order.h"
#include "event/match.h"
#include "lexicon/compare/alignment.h"

static const float MATCH_DEGREES[] = {
    [PSK_MATCH_LOOSE] = 0.6F, [PSK_MATCH_SHORTER] = 0.9F, [PSK_MATCH_SAME] = 1};
static const float BY_WORDS = 0.8F;    /* arguments whose words are aligned */
static const float MATCHED = 0.5F;     /* the least at which arguments count as the same */
static const float OTHER_FORM = 0.95F; /* "buy" and "be bought by" */
static const float OTHER_WORDS = 0.7F; /* for each of another particle, object and role */

typedef struct {
    PskPropositionLink link;
    PskTextUnit *units[2];
    float score;
    float weakest; /* of the arguments' matches */
    gboolean has_other_argument;
    gboolean is_swapped;
} Candidate;

/* The share of the argument's words that are aligned with words of the other argument. */
static float measure_overlap(const PskText *text, PskSpan core, PskSpan other_whole)
{
    float total = 0, shared = 0;
    for (const PskWord *word = text->words; word < text->words + text->n_words; word++) {
        if (!psk_word_is_in(word, core))
            continue;
        total += word->weight;
        if (word->partner && psk_word_is_in(word->partner, other_whole))
            shared += word->weight * word->similarity;
    }
    return total > 0 ? shared / total : 0;
}

static gboolean is_specific(const PskEntity *entity)
{
    return entity->kind == PSK_ARGUMENT_NAME || entity->amount.value != 0;
}

static void match_arguments(const PskAligner *aligner, const PskText *texts, Candidate *candidate)
{
    const PskMatcher matcher = {aligner->resources->aliases, .by_entity = TRUE};
    PskPropositionLink *link = &candidate->link;
    candidate->weakest = 1;
    for (guint i = 0; i < link->propositions[0]->predicate->n_slots; i++) {
        guint j = psk_slot_map_apply(link->map, i);
        if (j >= link->propositions[1]->predicate->n_slots)
            continue;
        const PskArgument *a = &link->propositions[0]->args[i],
                          *b = &link->propositions[1]->args[j];
        const PskEntity *first = &candidate->units[0]->entities[i];
        const PskEntity *second = &candidate->units[1]->entities[j];
        float degree = first->name.n_terms > 0 && second->name.n_terms > 0
                           ? MATCH_DEGREES[psk_matcher_match(&matcher, first, second)]
                           : 0;
        float forward = measure_overlap(&texts[0], a->core, b->whole);
        float backward = measure_overlap(&texts[1], b->core, a->whole);
        degree = MAX(degree, BY_WORDS * MAX(forward, backward));
        candidate->has_other_argument |=
            degree < MATCHED && is_specific(first) && is_specific(second);
        candidate->weakest = MIN(candidate->weakest, degree);
        link->arguments += degree;
        link->n_slots++;
    }
    link->arguments /= (float)MAX(link->n_slots, 1);
}

typedef enum { ROLES_SAME, ROLES_DIFFER, ROLES_SWAPPED } Roles;

static gboolean is_mutual(const PskTextUnit *unit)
{
    return (unit->main_word && unit->main_word->type->cues & PSK_CUE_MUTUAL) ||
           g_str_equal(psk_predicate_get_preposition(unit->proposition->predicate), "with");
}

static gboolean has_theme(const PskPredicate *predicate)
{
    return predicate->slots[0].role == PSK_SLOT_THEME ||
           predicate->slots[predicate->n_slots - 1].role == PSK_SLOT_THEME;
}

static Roles compare_roles(const Candidate *candidate)
{
    const PskPropositionLink *link = &candidate->link;
    const PskPredicate *first = link->propositions[0]->predicate;
    const PskPredicate *second = link->propositions[1]->predicate;
    guint n_differing = 0, n_agents = 0;
    for (guint i = 0; i < first->n_slots; i++) {
        guint j = psk_slot_map_apply(link->map, i);
        if (j >= second->n_slots)
            continue;
        const PskSlot *a = &first->slots[i], *b = &second->slots[j];
        n_differing += a->role != b->role || (a->role == PSK_SLOT_OBLIQUE &&
                                              !g_str_equal(a->preposition, b->preposition));
        n_agents += (a->role == PSK_SLOT_AGENT) != (b->role == PSK_SLOT_AGENT);
    }
    gboolean is_crossed = link->n_slots == 2 && link->map == PSK_SLOTS_CROSSED &&
                          first->shape_key == second->shape_key;
    /* With one object only, "A reopens schools" may be "schools reopen in A". */
    gboolean are_parallel = has_theme(first) == has_theme(second);
    if ((n_agents < 2 || !are_parallel) && !is_crossed)
        return n_differing > 0 ? ROLES_DIFFER : ROLES_SAME;
    return is_mutual(candidate->units[0]) && is_mutual(candidate->units[1]) ? ROLES_SAME
                                                                            : ROLES_SWAPPED;
}

/* What the words say, where no rule joins the two predicates. */
static PskLikeness relate_main_words(const Candidate *candidate)
{
    const PskPredicate *first = candidate->link.propositions[0]->predicate;
    const PskPredicate *second = candidate->link.propositions[1]->predicate;
    const PskWord *a = candidate->units[0]->main_word, *b = candidate->units[1]->main_word;
    PskLikeness likeness = {0};
    if (g_str_equal(first->root, second->root) &&
        (!psk_predicate_is(first, PSK_PREDICATE_LIGHT) || first->verb_key == second->verb_key)) {
        float degree = first->id == second->id ? 1 : OTHER_FORM;
        degree *= g_str_equal(first->particle, second->particle) ? 1 : OTHER_WORDS;
        gboolean same = psk_predicate_hash_objects(first) == psk_predicate_hash_objects(second);
        likeness = (PskLikeness){degree * (same ? 1 : OTHER_WORDS),
                                 {degree * (same || second->objects.n == 0 ? 1 : OTHER_WORDS),
                                  degree * (same || first->objects.n == 0 ? 1 : OTHER_WORDS)},
                                 g_str_equal(first->head, second->head) ? PSK_ALIGNED_BY_WORD
                                                                        : PSK_ALIGNED_BY_ROOT};
    } else if (a && b && (a->partner == b || b->partner == a)) {
        const PskWord *linked = a->partner == b ? a : b;
        psk_likeness_raise(
            &likeness, (PskLikeness){linked->similarity, {b->implied, a->implied}, linked->source},
            BY_WORDS);
    }
    return likeness;
}

static void relate_predicates(const PskAligner *aligner, Candidate *candidate)
{
    PskPropositionLink *link = &candidate->link;
    const PskPredicate *first = link->propositions[0]->predicate;
    const PskPredicate *second = link->propositions[1]->predicate;
    link->predicates =
        psk_paraphrase_table_relate_predicates(aligner->table, first, second, link->map);
    gboolean has_rule = link->predicates.similarity > 0;
    Roles roles = compare_roles(candidate);
    PskLikeness by_words = relate_main_words(candidate);
    /* "A beats B" and "A loses to B": the rule holds, but with the slots the other way. */
    PskLikeness crossed =
        link->n_slots < 2
            ? (PskLikeness){0}
            : psk_paraphrase_table_relate_predicates(aligner->table, first, second, !link->map);
    gboolean is_mutual_pair = is_mutual(candidate->units[0]) && is_mutual(candidate->units[1]);
    candidate->is_swapped =
        !has_rule && !is_mutual_pair && (crossed.similarity > 0 || roles == ROLES_SWAPPED);
    if (!has_rule)
        link->predicates = crossed;
    if (!has_rule || roles != ROLES_SWAPPED)
        psk_likeness_raise(&link->predicates, by_words, roles == ROLES_DIFFER ? OTHER_WORDS : 1);
    if (!candidate->is_swapped && has_rule && by_words.source <= PSK_ALIGNED_BY_ROOT &&
        by_words.source)
        link->predicates.source = by_words.source;
}

static gboolean is_part_of(const PskWord *word, const PskProposition *proposition)
{
    const PskPredicate *predicate = proposition->predicate;
    if (!psk_word_is_in(word, proposition->span))
        return FALSE;
    gboolean found = psk_word_has_lemma(word, predicate->head) ||
                     psk_word_has_lemma(word, predicate->particle) ||
                     psk_word_has_lemma(word, psk_predicate_get_preposition(predicate));
    for (guint i = 0; i < predicate->objects.n; i++)
        found |= psk_word_has_lemma(word, predicate->objects.items[i]);
    return found;
}

static gboolean differ_in_preposition(const PskPropositionLink *link)
{
    const PskPredicate *first = link->propositions[0]->predicate;
    const PskPredicate *second = link->propositions[1]->predicate;
    const char *a = psk_predicate_get_preposition(first),
               *b = psk_predicate_get_preposition(second);
    return link->n_slots == 2 && link->map == PSK_SLOTS_IN_LINE && first->kind == second->kind &&
           first->verb_key == second->verb_key && *a && *b && !g_str_equal(a, b);
}

/* A rule accounts for all the words of its predicates: "file lawsuit against" and "sue". */
static void add_link(const PskAligner *aligner, PskAlignment *alignment, const Candidate *candidate)
{
    const PskPropositionLink *link = &candidate->link;
    alignment->links[alignment->n_links++] = *link;
    PskLikeness rule =
        psk_paraphrase_table_relate_predicates(aligner->table, link->propositions[0]->predicate,
                                               link->propositions[1]->predicate, link->map);
    if (rule.similarity == 0 && differ_in_preposition(link))
        alignment->other_preposition = MAX(alignment->other_preposition, candidate->weakest);
    for (guint side = 0; side < 2; side++) {
        PskTextUnit *unit = candidate->units[side];
        PskText *text = &alignment->texts[side];
        unit->is_linked = TRUE;
        unit->implied = link->predicates.implies[!side] * candidate->weakest *
                        (link->n_slots < unit->proposition->predicate->n_slots ? OTHER_WORDS : 1);
        if (unit->main_word) {
            psk_word_align(unit->main_word, side, candidate->units[!side]->main_word,
                           link->predicates);
            if (!unit->main_word->linked)
                unit->main_word->linked = candidate->units[!side]->main_word;
        }
        for (guint i = 0; i < text->n_words && rule.similarity > 0; i++)
            if (is_part_of(&text->words[i], unit->proposition))
                psk_word_align(&text->words[i], side, NULL, rule);
    }
}

static gboolean contradicts(const PskAligner *aligner, const PskPropositionLink *link)
{
    const PskPhrase first = {.predicate = link->propositions[0]->predicate};
    const PskPhrase second = {.predicate = link->propositions[1]->predicate, .map = link->map};
    /* A rule such as "not attend" = "skip" settles it. */
    gboolean is_ruled = psk_paraphrase_table_has_templates(aligner->table, first.predicate,
                                                           second.predicate, link->map);
    return !is_ruled && psk_phrases_contradict(aligner->opposites, &first, &second);
}

/* Notes what speaks against the pair, and tells whether that rules out a link. */
static gboolean note_conflicts(const PskAligner *aligner, PskAlignment *alignment,
                               const Candidate *candidate)
{
    const PskPropositionLink *link = &candidate->link;
    float similarity = link->predicates.similarity;
    if (candidate->has_other_argument && !candidate->is_swapped)
        alignment->other_argument = MAX(alignment->other_argument, similarity);
    gboolean share_arguments = candidate->weakest >= MATCHED;
    if ((share_arguments || (similarity > 0 && link->arguments > 0 && !candidate->is_swapped)) &&
        contradicts(aligner, link))
        alignment->contradiction = MAX(alignment->contradiction, link->arguments);
    else if (candidate->is_swapped && share_arguments && similarity >= MATCHED)
        alignment->swapped_roles = MAX(alignment->swapped_roles, similarity);
    else
        return candidate->is_swapped;
    for (guint side = 0; side < 2; side++) {
        candidate->units[side]->is_linked = TRUE;
        if (candidate->units[side]->main_word)
            candidate->units[side]->main_word->is_denied = TRUE;
    }
    return TRUE;
}

static gboolean is_unexplained(const PskTextUnit *unit)
{
    return unit->main_word && unit->main_word->similarity < MATCHED &&
           unit->proposition->predicate->objects.n > 0;
}

static int compare_candidates(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const Candidate *)b)->score, ((const Candidate *)a)->score);
}

static void add_candidates(const PskAligner *aligner, const PskText *texts, PskTextUnit *first,
                           PskTextUnit *second, GArray *candidates)
{
    guint n_slots =
        MAX(first->proposition->predicate->n_slots, second->proposition->predicate->n_slots);
    for (PskSlotMap map = 0; map < psk_slot_map_count(n_slots); map++) {
        Candidate candidate = {{{first->proposition, second->proposition}, map}, {first, second}};
        const PskPropositionLink *link = &candidate.link;
        match_arguments(aligner, texts, &candidate);
        relate_predicates(aligner, &candidate);
        candidate.score =
            link->predicates.similarity + link->arguments * (float)(1 + link->n_slots) / 3;
        if (link->predicates.similarity > 0 || candidate.weakest >= MATCHED)
            g_array_append_val(candidates, candidate);
    }
}

void psk_align_propositions(const PskAligner *aligner, PskAlignment *alignment, PskArena *arena)
{
    PskText *texts = alignment->texts;
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint i = 0; i < texts[0].n_propositions; i++)
        for (guint j = 0; j < texts[1].n_propositions; j++)
            add_candidates(aligner, texts, &texts[0].propositions[i], &texts[1].propositions[j],
                           candidates);
    g_array_sort(candidates, compare_candidates);
    alignment->links = psk_arena_array(arena, PskPropositionLink, texts[0].n_propositions);
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        PskTextUnit *const *units = candidate->units;
        if (!units[0]->is_linked && !units[1]->is_linked) {
            if (!note_conflicts(aligner, alignment, candidate))
                add_link(aligner, alignment, candidate);
        } else if (candidate->weakest >= MATCHED &&
                   (is_unexplained(units[0]) || is_unexplained(units[1])) &&
                   contradicts(aligner, &candidate->link)) {
            /* The "ban" of "lift ban on" is linked with the verb, and "lift" still undoes it. */
            alignment->contradiction = MAX(alignment->contradiction, candidate->link.arguments);
        }
    }
}
