/* paraspike evaluate extraction: labelled titles, and CaRB. */
#include "../cli.h"
#include "base/data.h"
#include "base/error.h"
#include "evaluate/extraction/carb.h"
#include "evaluate/extraction/titles.h"
#include "ingest/input.h"

#include <stdio.h>

static gboolean offer_title(PskArticle *article, gpointer labels, GError **error)
{
    psk_title_labels_offer(labels, article->title);
    psk_article_free(article);
    return TRUE;
}

static void print_share(guint part, guint whole)
{
    printf("  %5.3f (%3u/%3u)", whole > 0 ? (double)part / whole : 0, part, whole);
}

static void print_row(const char *system, const char *letter_case, PskTitlesCounts counts)
{
    printf("%-9s  %-8s  %6u", system, letter_case, counts.n_titles);
    print_share(counts.n_right, counts.n_extractions);
    print_share(counts.n_facts_given, counts.n_facts);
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
    print_row(system, "all", all);
    print_row(system, "sentence", by_case[PSK_SENTENCE_CASE]);
    print_row(system, "title", by_case[PSK_TITLE_CASE]);
}

static gboolean evaluate_titles(const PskReader *reader, const char *labels_path, GStrv news,
                                GError **error)
{
    PskTask task = cli_task();
    g_autoptr(PskTitleLabels) labels = psk_title_labels_load(labels_path, error);
    g_autoptr(PskSink) sink = labels ? psk_sink_new(NULL, &task, offer_title, labels, error) : NULL;
    guint n_files = 0;
    if (!sink || !psk_input_read_paths((const char *const *)news, sink, &n_files, error))
        return FALSE;
    PskTitlesScore score = psk_title_labels_score(labels, reader);
    const PskTitlesCounts *ours = score.counts[PSK_TITLES_OURS];
    if (ours[PSK_SENTENCE_CASE].n_titles + ours[PSK_TITLE_CASE].n_titles == 0)
        return psk_fail(error, PSK_ERROR_INPUT, "the news holds none of the titles in %s",
                        labels_path);
    cli_clear_progress();
    if (score.n_missing > 0)
        cli_say("%u labelled titles are not in the news, and are left out.", score.n_missing);
    printf("%-9s  %-8s  %6s  %15s  %15s  %8s\n", "system", "case", "titles", "right", "facts given",
           "unjudged");
    print_system("paraspike", ours);
    print_system("baseline", score.counts[PSK_TITLES_BASELINE]);
    return TRUE;
}

static gboolean evaluate_carb(const PskReader *reader, const char *path, GError **error)
{
    g_autoptr(PskCarb) carb = psk_carb_load(path, error);
    if (!carb)
        return FALSE;
    psk_carb_add_reading(carb, reader);
    PskCarbScore score = psk_carb_score(carb);
    printf("CaRB: %u sentences, %u gold tuples, %u extractions\n"
           "precision %.3f  recall %.3f  F1 %.3f\n",
           score.n_sentences, score.n_gold, score.n_extractions, score.precision, score.recall,
           score.f1);
    return TRUE;
}

static int run(const CliCommand *command, char **argv)
{
    g_autofree char *labels = NULL;
    g_autofree char *carb = NULL;
    const GOptionEntry options[] = {
        {"labels", 0, 0, G_OPTION_ARG_FILENAME, &labels,
         "Verdicts on the titles of NEWS, in place of those that come with the program", "FILE"},
        {"carb", 0, 0, G_OPTION_ARG_FILENAME, &carb, "Score against CaRB's gold tuples", "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) news = cli_parse(command, argv, options, NULL, 0, G_MAXUINT);
    if (!news)
        return CLI_WRONG_USAGE;
    if (!news[0] && (labels || !carb))
        return cli_wrong_usage(command, "give the news that holds the labelled titles, or --carb");
    if (!labels)
        labels = psk_data_dup_path("labels/titles.tsv");

    g_autoptr(GError) error = NULL;
    g_autoptr(PskReader) reader = psk_reader_new(&error);
    if (!reader || (news[0] && !evaluate_titles(reader, labels, news, &error)) ||
        (carb && !evaluate_carb(reader, carb, &error)))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_evaluate_extraction_command = {
    "evaluate extraction", "[NEWS...]", "Score extraction on labelled titles, or on CaRB", run};
