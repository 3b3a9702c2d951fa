/* Two predicates that share their arguments in reports of one event are often a paraphrase: that is
 * how pairs are mined. So in such reports they match even where nothing relates them, with less
 * confidence, and so do two main words that stand in the same place. */
#include "lexicon/compare/matches.h"

static const double LEAST_CONFIDENCE = 0.2;
static const double LEAST_SAME_EVENT = 0.5;
static const double BY_ARGUMENTS[] = {0, 0.4, 0.6};   /* by the number of slots that meet */
static const double BY_PLACE[] = {0, 0.35, 0.5, 0.6}; /* by count_clues() */
static const double WITHOUT_ARGUMENTS = 0.8;

typedef struct {
    PskPredicateMatch *items;
    guint n;
    double same_event; /* 0 below LEAST_SAME_EVENT */
    PskArena *arena;
} Matches;

static gboolean has_templates(const PskPredicateMatch *match, const char *const *templates)
{
    return g_str_equal(match->templates[0], templates[0]) &&
           g_str_equal(match->templates[1], templates[1]);
}

static void add_match(Matches *matches, PskPredicateMatch match)
{
    guint place = 0;
    while (place < matches->n && !has_templates(&matches->items[place], match.templates))
        place++;
    if (match.confidence < LEAST_CONFIDENCE ||
        (place < matches->n && matches->items[place].confidence >= match.confidence))
        return;
    matches->n += place == matches->n;
    for (; place > 0 && matches->items[place - 1].confidence < match.confidence; place--)
        matches->items[place] = matches->items[place - 1];
    matches->items[place] = match;
}

static PskMatchSpans locate(const PskProposition *proposition, PskSlotMap map)
{
    PskMatchSpans spans = {proposition->span};
    for (guint slot = 0; slot < proposition->predicate->n_slots; slot++)
        spans.args[psk_slot_map_apply(map, slot)] = proposition->args[slot].core;
    return spans;
}

static PskMatchSpans locate_word(const PskWord *word)
{
    return word->proposition ? locate(word->proposition, PSK_SLOTS_IN_LINE)
                             : (PskMatchSpans){word->span};
}

static void add_propositions(Matches *matches, const PskPropositionLink *link)
{
    double by_predicates = link->predicates.similarity * (1 + link->arguments) / 2;
    double by_arguments = matches->same_event * link->arguments * BY_ARGUMENTS[link->n_slots];
    const char *second =
        psk_predicate_write(link->propositions[1]->predicate, link->map, matches->arena);
    add_match(matches, (PskPredicateMatch){{link->propositions[0]->predicate->template, second},
                                           1 - (1 - by_predicates) * (1 - by_arguments),
                                           link->predicates.source,
                                           {locate(link->propositions[0], PSK_SLOTS_IN_LINE),
                                            locate(link->propositions[1], link->map)}});
}

static const char *write_word(const PskWord *word, PskArena *arena)
{
    if (word->proposition)
        return word->proposition->predicate->template;
    const char *verb = word->type->lemmas[PSK_WORDNET_VERB];
    return psk_arena_string(arena, verb ? verb : word->type->lemmas[PSK_WORDNET_NOUN], -1);
}

static void add_words(Matches *matches, const PskWord *first, const PskWord *second,
                      double confidence, PskAlignmentSource source)
{
    add_match(matches, (PskPredicateMatch){
                           {write_word(first, matches->arena), write_word(second, matches->arena)},
                           confidence,
                           source,
                           {locate_word(first), locate_word(second)}});
}

static gboolean may_be_main_word(const PskWord *word)
{
    return word->weight > 0 && !word->is_denied && (word->proposition || !word->is_name);
}

/* A main word, or what looks like a verb, that nothing in the other text accounts for. */
static gboolean is_left_over(const PskWord *word)
{
    const char *verb = word->type->lemmas[PSK_WORDNET_VERB];
    return may_be_main_word(word) && word->similarity < LEAST_SAME_EVENT &&
           (word->proposition || (verb && !g_str_equal(verb, word->type->form) &&
                                  !word->type->lemmas[PSK_WORDNET_NOUN]));
}

/* Whether the words before them are aligned, those after them, and both make the first statement.
 */
static guint count_clues(const PskText *texts, const PskWord *first, const PskWord *second)
{
    const PskTextUnit *statements[] = {psk_text_find_statement(&texts[0]),
                                       psk_text_find_statement(&texts[1])};
    guint n = statements[0] && statements[1] && statements[0]->main_word == first &&
              statements[1]->main_word == second;
    for (int step = -1; step <= 1; step += 2) {
        const PskWord *neighbour = psk_text_find_neighbour(&texts[0], first, step);
        n += neighbour && neighbour->partner &&
             neighbour->partner == psk_text_find_neighbour(&texts[1], second, step);
    }
    return n;
}

static void add_by_place(Matches *matches, const PskText *texts)
{
    const PskWord *best[2] = {NULL};
    guint most_clues = 0;
    for (const PskWord *a = texts[0].words; a < texts[0].words + texts[0].n_words; a++) {
        for (guint i = 0; i < texts[1].n_words && is_left_over(a); i++) {
            const PskWord *b = &texts[1].words[i];
            guint n_clues = is_left_over(b) ? count_clues(texts, a, b) : 0;
            if (n_clues > most_clues) {
                most_clues = n_clues;
                best[0] = a;
                best[1] = b;
            }
        }
    }
    /* Linked propositions are listed already, with their slots mapped. */
    if (best[0] && best[0]->linked != best[1])
        add_words(matches, best[0], best[1], matches->same_event * BY_PLACE[most_clues],
                  PSK_ALIGNED_BY_NOTHING);
}

PskPredicateMatch *psk_matches_list(const PskAlignment *alignment, double same_event,
                                    PskArena *arena, guint *n_matches)
{
    const PskText *first = &alignment->texts[0];
    Matches matches = {
        psk_arena_array(arena, PskPredicateMatch, alignment->n_links + first->n_words + 1), 0,
        same_event < LEAST_SAME_EVENT ? 0 : same_event, arena};
    for (guint i = 0; i < alignment->n_links; i++)
        add_propositions(&matches, &alignment->links[i]);
    for (const PskWord *word = first->words; word < first->words + first->n_words; word++) {
        const PskWord *partner = word->partner;
        if (partner && word->linked != partner && may_be_main_word(word) &&
            may_be_main_word(partner) &&
            (word->proposition || partner->proposition || word->source == PSK_ALIGNED_BY_LEXICON))
            add_words(&matches, word, partner,
                      WITHOUT_ARGUMENTS * word->similarity * (1 + same_event) / 2, word->source);
    }
    if (matches.same_event > 0)
        add_by_place(&matches, alignment->texts);
    *n_matches = matches.n;
    return matches.items;
}
