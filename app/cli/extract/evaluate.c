/* paraspike evaluate extraction: labelled titles, and CaRB. */
#include "../cli.h"
#include "pipeline/text/extract.h"

#include <stdio.h>

static void print_share(guint part, guint whole)
{
    printf("  %5.3f (%3u/%3u)", whole > 0 ? (double)part / whole : 0, part, whole);
}

static void print_row(const char *system, const char *letter_case, PskTitlesCounts counts)
{
    printf("%-9s  %-8s  %6u", system, letter_case, counts.n_titles);
    print_share(counts.n_right, counts.n_extractions);
    if (counts.n_facts > 0)
        print_share(counts.n_facts_given, counts.n_facts);
    else
        printf("  %15s", "-");
    printf("  %8u\n", counts.n_unjudged);
}

static void print_system(const char *system, const PskTitlesCounts *by_case)
{
    PskTitlesCounts all = {0};
    for (const PskTitlesCounts *counts = by_case; counts < by_case + PSK_N_LETTER_CASES; counts++) {
        all.n_titles += counts->n_titles;
        all.n_facts += counts->n_facts;
        all.n_facts_given += counts->n_facts_given;
        all.n_extractions += counts->n_extractions;
        all.n_right += counts->n_right;
        all.n_unjudged += counts->n_unjudged;
    }
    if (all.n_titles == 0)
        return;
    print_row(system, "all", all);
    print_row(system, "sentence", by_case[PSK_SENTENCE_CASE]);
    print_row(system, "title", by_case[PSK_TITLE_CASE]);
}

static gboolean evaluate_titles(const char *labels, GStrv news, GError **error)
{
    PskTask task = cli_task();
    PskTitlesScore score;
    if (!psk_evaluate_titles((const char *const *)news, labels, &score, &task, error))
        return FALSE;
    cli_clear_progress();
    if (score.n_missing > 0)
        cli_say("%u labelled titles are not in the news, and are left out.", score.n_missing);
    printf("%-9s  %-8s  %6s  %15s  %15s  %8s\n", "system", "case", "titles", "right", "facts given",
           "unjudged");
    print_system("paraspike", score.counts[PSK_TITLES_OURS]);
    print_system("baseline", score.counts[PSK_TITLES_BASELINE]);
    print_system("one-slot", score.counts[PSK_TITLES_ONE_SLOT]);
    print_system("noun", score.counts[PSK_TITLES_NOUN]);
    return TRUE;
}

static gboolean evaluate_carb(const char *path, GError **error)
{
    PskCarbScore score;
    if (!psk_evaluate_carb(path, &score, error))
        return FALSE;
    printf("CaRB: %u sentences, %u gold tuples, %u extractions\n"
           "precision %.3f  recall %.3f  F1 %.3f\n",
           score.n_sentences, score.n_gold, score.n_extractions, score.precision, score.recall,
           score.f1);
    return TRUE;
}

static int run(const CliCommand *command, char **argv)
{
    char *labels = NULL, *carb = NULL;
    const GOptionEntry options[] = {
        {"labels", 0, 0, G_OPTION_ARG_FILENAME, &labels,
         "Labels of the titles of NEWS, in place of those that come with the program", "FILE"},
        {"carb", 0, 0, G_OPTION_ARG_FILENAME, &carb, "Score against CaRB's gold tuples", "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) news = cli_parse(command, argv, options, NULL, 0, G_MAXUINT);
    if (!news)
        return CLI_WRONG_USAGE;
    if (!news[0] && (labels || !carb))
        return cli_wrong_usage(command, "give the news that holds the labelled titles, or --carb");
    g_autoptr(GError) error = NULL;
    if ((news[0] && !evaluate_titles(labels, news, &error)) ||
        (carb && !evaluate_carb(carb, &error)))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_evaluate_extraction_command = {
    "evaluate extraction", "[NEWS...]", "Score extraction on labelled titles, or on CaRB", run};
