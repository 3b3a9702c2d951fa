#include "cli.h"
#include "project/explanation.h"
#include "project/output.h"
#include "query/events.h"

#include <math.h>
#include <stdio.h>

enum { PHRASES_IN_DETAIL = 6 };

static const char *get_truth(gboolean value)
{
    return value ? "true" : "false";
}

static void print_heading(const PskExplanation *explanation)
{
    const PskEvent *event = explanation->event;
    printf("Event %s, ", psk_id_format(PSK_ID_EVENT, event->id).text);
    cli_print_days(event->day, psk_event_get_last_day(event));
    for (guint slot = 0; slot < event->n_args; slot++)
        printf("%c {a%u} = %s", slot == 0 ? ':' : ',', slot, event->args[slot]);
    printf("\n%u article%s from %u outlet%s; spike %.1f; method %s\n", event->n_articles,
           cli_plural(event->n_articles), event->n_outlets, cli_plural(event->n_outlets),
           event->spike, psk_method_get_name(explanation->method));
    PskEventDays days = psk_event_count_days(event);
    if (days.n_articles[1] > 0)
        printf("Articles by day: %u on %s, %u on %s.\n", days.n_articles[0],
               psk_date_format(event->day).text, days.n_articles[1],
               psk_date_format(event->day + 1).text);
    if (event->n_phrases_dropped > 0)
        printf("The %u best-supported phrases are kept, and %u left out.\n", event->n_phrases,
               event->n_phrases_dropped);
    if (days.n_unlisted > 0)
        printf("Articles that use only phrases that were left out: %u.\n", days.n_unlisted);
}

static void print_assignment(const PskExplanation *explanation, gboolean in_full)
{
    const PskEvent *event = explanation->event;
    PskAssignment now = explanation->assignment;
    if (explanation->weights) {
        printf("\nAssignment: objective %.4f", now.objective);
        if (now.objective != event->assignment.objective)
            printf(" (mined: %.4f)", event->assignment.objective);
        printf("\n  z    %s%s\n", get_truth(now.z),
               now.z != event->assignment.z ? " (changed)" : "");
    } else {
        puts("\nPhrases (this method gave the event no factor graph)");
    }
    for (guint i = 0; i < event->n_phrases; i++) {
        const PskPhrase *phrase = &event->phrases[i];
        gboolean has_graph = explanation->weights != NULL;
        gboolean is_changed =
            has_graph && psk_phrase_set_has(psk_explanation_get_changes(explanation), i);
        printf("  y%-3u %-5s  %s, in %u article%s%s\n", i + 1,
               has_graph ? get_truth(psk_phrase_set_has(now.y, i)) : "", phrase->template,
               phrase->n_articles, cli_plural(phrase->n_articles), is_changed ? " (changed)" : "");
        for (guint m = 0; m < (in_full ? phrase->n_mentions : 1); m++)
            cli_print_mention("                ", &event->mentions[phrase->first_mention + m]);
    }
}

static void print_features(const PskExplanation *explanation, PskFeatureScope scope,
                           const float *values)
{
    for (guint i = 0; i < psk_feature_count(scope); i++) {
        if (values[i] == 0)
            continue;
        const PskFeature *feature = psk_feature_get(scope, i);
        double weight =
            psk_factors_get_weight(explanation->vector, &explanation->options, scope, i);
        printf("    %-26s %-9s %8.3f x %7.3f = %7.3f\n", feature->name,
               psk_feature_family_get_name(feature->family), values[i], weight,
               values[i] * weight + 0.0);
    }
}

static void print_pairwise_factors(const PskExplanation *explanation, gboolean in_full)
{
    const PskEvent *event = explanation->event;
    guint n_shown = in_full ? event->n_phrases : MIN(event->n_phrases, PHRASES_IN_DETAIL);
    for (guint i = 0; i < n_shown; i++) {
        for (guint j = i + 1; j < n_shown; j++) {
            printf("  y%u y%u: %+.4f  %s / %s\n", i + 1, j + 1,
                   psk_score_to_double(explanation->factors.pairwise[i][j]),
                   event->phrases[i].template, event->phrases[j].template);
            print_features(explanation, PSK_SCOPE_PAIRWISE,
                           psk_graph_get_pairwise(&event->graph, i, j));
        }
    }
    if (n_shown < event->n_phrases)
        printf("  (--all shows the pairs beyond y%u)\n", n_shown);
}

static void print_factors(const PskExplanation *explanation, gboolean in_full)
{
    const PskEvent *event = explanation->event;
    puts("\nFactors, which count when their variables are true: value x weight of each feature");
    printf("  z: %+.4f\n", psk_score_to_double(explanation->factors.event));
    print_features(explanation, PSK_SCOPE_EVENT, event->graph.event);
    for (guint i = 0; i < event->n_phrases; i++) {
        printf("  y%u: %+.4f  %s\n", i + 1, psk_score_to_double(explanation->factors.unary[i]),
               event->phrases[i].template);
        print_features(explanation, PSK_SCOPE_UNARY, psk_graph_get_unary(&event->graph, i));
    }
    print_pairwise_factors(explanation, in_full);
}

static void print_hard_factors(const PskFactors *factors)
{
    puts("\nHard factors\n  z >= every y");
    for (guint i = 0; i < factors->n_articles; i++) {
        if (psk_phrase_set_count(factors->articles[i]) < 2)
            continue;
        fputs("  at most one of", stdout);
        for (guint phrase = 0; phrase < factors->n_phrases; phrase++)
            if (psk_phrase_set_has(factors->articles[i], phrase))
                printf(" y%u", phrase + 1);
        puts(", which share an article");
    }
    for (guint i = 0; i < factors->n_phrases; i++)
        for (guint j = i + 1; j < factors->n_phrases; j++)
            if (psk_phrase_set_has(factors->conflicts[i], j))
                printf("  at most one of y%u y%u, which contradict each other or which nothing "
                       "links\n",
                       i + 1, j + 1);
}

void cli_print_explanation(const PskExplanation *explanation, const PskStory *story,
                           gboolean in_full)
{
    print_heading(explanation);
    if (story->id)
        printf("Story %s: %s [%s]\n", psk_id_format(PSK_ID_STORY, story->id).text, story->headline,
               story->headline_outlet);
    print_assignment(explanation, in_full);
    if (explanation->weights) {
        print_factors(explanation, in_full);
        print_hard_factors(&explanation->factors);
    }
}

void cli_print_pair(const PskPairEvidence *evidence)
{
    const PskPair *pair = &evidence->pair;
    printf("Pair %s: %s = %s\nRank %u; score %.4f", psk_id_format(PSK_ID_PAIR, pair->id).text,
           pair->templates[0], pair->templates[1], pair->rank, pair->score);
    if (!isnan(pair->confidence))
        printf("; confidence %.2f", pair->confidence);
    printf("; %u event%s on %u day%s\n", pair->n_events, cli_plural(pair->n_events), pair->n_days,
           cli_plural(pair->n_days));
    if (evidence->pair.features)
        puts("\nFeatures");
    for (guint i = 0; evidence->pair.features && i < PSK_N_PAIR_FEATURES; i++) {
        const PskFeature *feature = psk_feature_get(PSK_SCOPE_PAIR, i);
        printf("  %-26s %8.3f  %s\n", feature->name, evidence->pair.features[i], feature->meaning);
    }
    puts("\nEvidence");
    cli_print_examples("  ", evidence);
}
