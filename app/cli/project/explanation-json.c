#include "project/explanation.h"
#include "project/output.h"
#include "query/events.h"

static void add_factor(PskJson object, const PskExplanation *explanation, PskFeatureScope scope,
                       const float *values, gint32 score)
{
    psk_json_add_number(object, "score", psk_score_to_double(score));
    PskJson features = psk_json_add_array(object, "features");
    for (guint i = 0; i < psk_feature_count(scope); i++) {
        const PskFeature *feature = psk_feature_get(scope, i);
        PskJson row = psk_json_add_object(features, NULL);
        psk_json_add_text(row, "name", feature->name);
        psk_json_add_text(row, "family", psk_feature_family_get_name(feature->family));
        psk_json_add_number(row, "value", values[i]);
        psk_json_add_number(
            row, "weight",
            psk_factors_get_weight(explanation->vector, &explanation->options, scope, i));
    }
}

static void describe_phrase(PskJson object, const PskExplanation *explanation, guint index)
{
    const PskEvent *event = explanation->event;
    const PskPhrase *phrase = &event->phrases[index];
    psk_json_add_count(object, "number", index + 1);
    psk_json_add_text(object, "template", phrase->template);
    psk_json_add_count(object, "articles", phrase->n_articles);
    if (explanation->weights) {
        psk_json_add_flag(object, "y", psk_phrase_set_has(explanation->assignment.y, index));
        psk_json_add_flag(object, "changed",
                          psk_phrase_set_has(psk_explanation_get_changes(explanation), index));
        add_factor(object, explanation, PSK_SCOPE_UNARY, psk_graph_get_unary(&event->graph, index),
                   explanation->factors.unary[index]);
    }
    PskJson mentions = psk_json_add_array(object, "mentions");
    for (guint i = 0; i < phrase->n_mentions; i++)
        cli_json_describe_mention(psk_json_add_object(mentions, NULL),
                                  &event->mentions[phrase->first_mention + i]);
}

static void add_numbers(PskJson parent, const char *key, PskPhraseSet phrases)
{
    PskJson numbers = psk_json_add_array(parent, key);
    for (guint i = 0; i < PSK_MOST_PHRASES; i++)
        if (psk_phrase_set_has(phrases, i))
            psk_json_add_count(numbers, NULL, i + 1);
}

static void describe_graph(PskJson object, const PskExplanation *explanation)
{
    const PskGraph *graph = &explanation->event->graph;
    const PskFactors *factors = &explanation->factors;
    psk_json_add_flag(object, "z", explanation->assignment.z);
    add_factor(psk_json_add_object(object, "event_factor"), explanation, PSK_SCOPE_EVENT,
               graph->event, factors->event);
    PskJson pairs = psk_json_add_array(object, "pairwise_factors");
    for (guint i = 0; i < graph->n_phrases; i++) {
        for (guint j = i + 1; j < graph->n_phrases; j++) {
            PskJson pair = psk_json_add_object(pairs, NULL);
            add_numbers(pair, "phrases", 1U << i | 1U << j);
            add_factor(pair, explanation, PSK_SCOPE_PAIRWISE, psk_graph_get_pairwise(graph, i, j),
                       factors->pairwise[i][j]);
        }
    }
    PskJson articles = psk_json_add_array(object, "at_most_one");
    for (guint i = 0; i < factors->n_articles; i++)
        if (psk_phrase_set_count(factors->articles[i]) >= 2)
            add_numbers(articles, NULL, factors->articles[i]);
    PskJson conflicts = psk_json_add_array(object, "conflicts");
    for (guint i = 0; i < factors->n_phrases; i++)
        for (guint j = i + 1; j < factors->n_phrases; j++)
            if (psk_phrase_set_has(factors->conflicts[i], j))
                add_numbers(conflicts, NULL, 1U << i | 1U << j);
}

void cli_print_explanation_json(const PskExplanation *explanation, const PskStory *story)
{
    const PskEvent *event = explanation->event;
    PskJson object = cli_json_start(PSK_JSON_OBJECT);
    psk_json_add_id(object, "event_id", PSK_ID_EVENT, event->id);
    psk_json_add_text(object, "day", psk_date_format(event->day).text);
    psk_json_add_text(object, "last_day", psk_date_format(psk_event_get_last_day(event)).text);
    psk_json_add_text(object, "arg0", event->args[0]);
    psk_json_add_text(object, "arg1", event->args[1]);
    psk_json_add_count(object, "articles", event->n_articles);
    PskEventDays days = psk_event_count_days(event);
    PskJson by_day = psk_json_add_array(object, "articles_by_day");
    for (PskDate day = event->day; day <= MIN(psk_event_get_last_day(event), event->day + 1); day++)
        psk_json_add_count(by_day, NULL, days.n_articles[day - event->day]);
    psk_json_add_count(object, "outlets", event->n_outlets);
    psk_json_add_number(object, "spike", event->spike);
    cli_json_name_story(object, story->id, story->headline, story->headline_outlet);
    psk_json_add_text(object, "method", psk_method_get_name(explanation->method));
    psk_json_add_number(object, "objective", explanation->assignment.objective);
    psk_json_add_count(object, "phrases_dropped", event->n_phrases_dropped);
    PskJson phrases = psk_json_add_array(object, "phrases");
    for (guint i = 0; i < event->n_phrases; i++)
        describe_phrase(psk_json_add_object(phrases, NULL), explanation, i);
    if (explanation->weights)
        describe_graph(object, explanation);
    cli_json_print(object);
}

void cli_print_pair_json(const PskPairEvidence *evidence)
{
    PskJson object = cli_json_start(PSK_JSON_OBJECT);
    cli_json_describe_evidence(object, evidence);
    PskJson features = psk_json_add_object(object, "features");
    for (guint i = 0; evidence->pair.features && i < PSK_N_PAIR_FEATURES; i++)
        psk_json_add_number(features, psk_feature_get(PSK_SCOPE_PAIR, i)->name,
                            evidence->pair.features[i]);
    cli_json_print(object);
}
