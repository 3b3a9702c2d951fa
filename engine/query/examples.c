#include "query/examples.h"

#include "model/graph.h"
#include "query/events.h"
#include "query/lexicon.h"
#include "query/state.h"

/* A graph that fits a small window whole. */
enum { MOST_PHRASES = 5 };

static const float DAILY_PRESENCE = 0.9F;
static const double LEAST_SPIKE = 2.5;

/* Fills in an example from its event, and gives its merit: above 0 if it will do. */
typedef double (*Judge)(PskExample *example);

static const PskMention *get_first_mention(const PskEvent *event, PskPhraseSet phrases)
{
    return &event->mentions[event->phrases[g_bit_nth_lsf(phrases, -1)].first_mention];
}

static void quote_two(PskExample *example, PskPhraseSet phrases)
{
    example->quotes[0] = get_first_mention(example->event, phrases);
    example->quotes[1] = get_first_mention(example->event, phrases & (phrases - 1));
}

static gboolean is_of_one_day(const PskEvent *event)
{
    return psk_event_count_days(event).n_articles[1] == 0;
}

static double judge_typical(PskExample *example)
{
    const PskEvent *event = example->event;
    guint n_true = psk_phrase_set_count(event->assignment.y);
    if (n_true < 3 || n_true == event->n_phrases || event->spike < LEAST_SPIKE || !event->story ||
        !is_of_one_day(event))
        return 0;
    quote_two(example, event->assignment.y);
    return event->assignment.objective;
}

/* The smallest, so that it compares with the example of the spike. */
static double judge_daily(PskExample *example)
{
    const PskEvent *event = example->event;
    if (event->assignment.z || event->n_phrases < 2 || !is_of_one_day(event) ||
        event->graph.event[PSK_EVENT_PAIR_PRESENCE] < DAILY_PRESENCE)
        return 0;
    quote_two(example, psk_phrase_set_first(event->n_phrases));
    return 1 / (event->n_phrases + event->spike);
}

static double judge_spike(PskExample *example)
{
    const PskEvent *event = example->event;
    if (!example->lost || example->lost != event->assignment.y || example->gained ||
        event->spike < LEAST_SPIKE)
        return 0;
    quote_two(example, example->lost);
    return event->assignment.objective;
}

static gboolean gains_one_phrase(const PskExample *example)
{
    return !example->lost && psk_phrase_set_count(example->gained) == 1;
}

static double judge_tense(PskExample *example)
{
    const PskEvent *event = example->event;
    if (!gains_one_phrase(example))
        return 0;
    example->quotes[0] = get_first_mention(event, event->assignment.y);
    example->quotes[1] = get_first_mention(event, example->gained);
    if (example->quotes[0]->tense == PSK_TENSE_PAST || example->quotes[1]->tense != PSK_TENSE_PAST)
        return 0;
    return psk_graph_get_unary(&event->graph, example->quotes[1]->phrase)[PSK_UNARY_LOOKS_BACK];
}

/* The less alike the article's two phrases are, the more surely they state two facts. */
static double judge_discourse(PskExample *example)
{
    const PskEvent *event = example->event;
    if (!gains_one_phrase(example))
        return 0;
    const PskMention *gained = get_first_mention(event, example->gained);
    for (const PskMention *other = event->mentions; other < event->mentions + event->n_mentions;
         other++) {
        if (other->source != gained->source ||
            !psk_phrase_set_has(event->assignment.y, other->phrase))
            continue;
        example->quotes[0] = other;
        example->quotes[1] = gained;
        const float *features =
            psk_graph_get_pairwise(&event->graph, other->phrase, gained->phrase);
        return 1 /
               (1.0 + features[PSK_PAIRWISE_PARALLEL_VERBS] + features[PSK_PAIRWISE_SHARED_STEM]);
    }
    return 0;
}

typedef struct {
    PskExample *best;
    Judge judge;
    PskInferenceOptions what_if;
    double merit;
} Search;

static gboolean try_event(PskQuery *query, const PskWeights *weights, guint64 id, Search *search,
                          GError **error)
{
    g_autoptr(PskEvent) event = psk_query_load_event(query, id, error);
    if (!event || event->graph.n_phrases == 0)
        return event != NULL;
    PskPhraseSet mined = psk_assignment_get_cluster(event->assignment);
    PskPhraseSet solved = psk_assignment_get_cluster(
        psk_method_decide(query->method, NULL, weights, &event->graph, &search->what_if));
    PskExample example = {event, solved & ~mined, mined & ~solved};
    double merit = search->judge(&example);
    if (merit > search->merit) {
        search->merit = merit;
        g_clear_pointer(&search->best->event, psk_event_free);
        *search->best = example;
        search->best->event = g_steal_pointer(&event);
    }
    return TRUE;
}

static gboolean find_events(PskQuery *query, PskExamples *examples, const PskTask *task,
                            GError **error)
{
    static const Judge judges[PSK_N_HEURISTICS] = {judge_spike, judge_tense, judge_discourse};
    Search searches[PSK_N_HEURISTICS + 2] = {
        [PSK_N_HEURISTICS] = {&examples->typical, judge_typical},
        {&examples->daily, judge_daily},
    };
    for (PskHeuristic i = 0; i < PSK_N_HEURISTICS; i++)
        searches[i] = (Search){&examples->heuristics[i], judges[i], psk_what_if_without(1U << i)};
    g_autoptr(PskWeights) weights =
        psk_query_load_weights(query, &searches[PSK_HEURISTIC_DISCOURSE].what_if, error);
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) heads =
        weights ? psk_query_list_events(query, NULL, NULL, NULL, arena, error) : NULL;
    for (guint i = 0; heads && i < heads->len; i++) {
        const PskEventHead *head = &g_array_index(heads, PskEventHead, i);
        if (!*head->args[1] || head->n_phrases > MOST_PHRASES)
            continue;
        for (guint kind = 0; kind < G_N_ELEMENTS(searches); kind++)
            if (!psk_task_check(task, error) ||
                !try_event(query, weights, head->id, &searches[kind], error))
                return FALSE;
    }
    return heads != NULL;
}

static gboolean holds_true(const PskEvent *event, const char *template)
{
    for (guint i = 0; event && i < event->n_phrases; i++)
        if (g_str_equal(event->phrases[i].template, template))
            return psk_phrase_set_has(event->assignment.y, i);
    return FALSE;
}

static gboolean is_shown(const PskExamples *examples, const PskRule *rule)
{
    for (guint i = 0; i <= PSK_N_HEURISTICS; i++) {
        const PskEvent *event =
            i < PSK_N_HEURISTICS ? examples->heuristics[i].event : examples->typical.event;
        if (holds_true(event, rule->templates[0]) && holds_true(event, rule->templates[1]))
            return TRUE;
    }
    return FALSE;
}

static gboolean find_rule(PskQuery *query, PskExamples *examples, GError **error)
{
    g_autoptr(PskLexicon) lexicon = psk_query_load_lexicon(query, 0, error);
    const PskRule *best = NULL;
    for (guint i = 0; lexicon && i < lexicon->rules->len; i++) {
        const PskRule *rule = &g_array_index(lexicon->rules, PskRule, i);
        if (!rule->diverse || rule->relation != PSK_RELATION_SAME)
            continue;
        best = best ? best : rule;
        if (is_shown(examples, rule)) {
            best = rule;
            break;
        }
    }
    for (guint i = 0; best && i < G_N_ELEMENTS(examples->rule); i++)
        examples->rule[i] = g_strdup(best->templates[i]);
    examples->rule_id = best ? best->id : 0;
    examples->n_rule_stories = best ? best->n_stories : 0;
    return lexicon != NULL;
}

PskExamples *psk_query_find_examples(PskQuery *query, const PskTask *task, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    g_autoptr(PskExamples) examples = g_new0(PskExamples, 1);
    if (!hold || !find_events(query, examples, task, error) || !find_rule(query, examples, error))
        return NULL;
    return g_steal_pointer(&examples);
}

void psk_examples_free(PskExamples *examples)
{
    g_clear_pointer(&examples->typical.event, psk_event_free);
    g_clear_pointer(&examples->daily.event, psk_event_free);
    for (guint i = 0; i < PSK_N_HEURISTICS; i++)
        g_clear_pointer(&examples->heuristics[i].event, psk_event_free);
    g_free(examples->rule[0]);
    g_free(examples->rule[1]);
    g_free(examples);
}

gboolean psk_examples_are_complete(const PskExamples *examples)
{
    gboolean is_complete = examples->typical.event && examples->daily.event && examples->rule[0];
    for (guint i = 0; i < PSK_N_HEURISTICS; i++)
        is_complete &= examples->heuristics[i].event != NULL;
    return is_complete;
}
