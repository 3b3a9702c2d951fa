#include "mine/mining.h"

#include "query/corpus.h"

/* "a (default), b or c", from which the shell's completion reads the choices too. */
static const char *describe_methods(void)
{
    g_autoptr(GString) text = g_string_new(PSK_DEFAULT_METHOD " (default)");
    for (const PskMethodClass *const *class = psk_method_list() + 1; *class; class ++)
        g_string_append_printf(text, "%s%s", class[1] ? ", " : " or ", (*class)->name);
    return g_intern_string(text->str);
}

GOptionEntry *cli_add_mining_entries(const GOptionEntry *others, CliMining *mining)
{
    PskMineOptions *options = &mining->options;
    const GOptionEntry own[] = {
        {"method", 0, 0, G_OPTION_ARG_STRING, &options->method.name, describe_methods(), "NAME"},
        CLI_PUBLISHED_OPTION(options->method,
                             "Use the paper's own extractor and matching, and the same day only"),
        {"solver", 0, 0, G_OPTION_ARG_STRING, &mining->solver,
         "search (default) or lp_solve; the results are the same", "NAME"},
        {"weights", 0, 0, G_OPTION_ARG_FILENAME, &options->weights.events,
         "Your own weights for events; the project keeps them", "FILE"},
        {"pair-weights", 0, 0, G_OPTION_ARG_FILENAME, &options->weights.pairs,
         "Your own weights for the confidence of pairs; kept too", "FILE"},
        {"shipped-weights", 0, 0, G_OPTION_ARG_NONE, &mining->shipped_weights,
         "Use the shipped weights from now on, whatever the project's labels", NULL},
        {"learn-weights", 0, 0, G_OPTION_ARG_NONE, &mining->learn_weights,
         "Go back to the default: weights learned with the project's labels", NULL},
        {"background", 0, 0, G_OPTION_ARG_FILENAME, &options->background,
         "A second, mined project for a distributional method to draw on", "PROJECT"},
        {"keep-all", 0, 0, G_OPTION_ARG_NONE, &options->keep_all,
         "Keep even the least likely pairs, to label and train on", NULL},
        {"no-prior", 0, 0, G_OPTION_ARG_NONE, &options->no_prior,
         "Judge by the project's news alone, without the shipped lexicon's counts", NULL},
        {"from-scratch", 0, 0, G_OPTION_ARG_NONE, &options->from_scratch,
         "Find the events of every day again, even where nothing has changed", NULL},
        {NULL},
    };
    return cli_entries_join(others, own);
}

static const char *find_idle_option(const PskMineOptions *options)
{
    PskMethod method = options->method;
    if (options->weights.events && !psk_method_uses_graphs(method))
        return "--weights";
    if (options->weights.pairs && !psk_method_get_class(method)->uses_pair_weights)
        return "--pair-weights";
    if (options->weights.others && !psk_method_uses_graphs(method))
        return options->weights.others == PSK_WEIGHTS_SHIPPED ? "--shipped-weights"
                                                              : "--learn-weights";
    if (options->background && psk_method_get_class(method)->events != PSK_EVENTS_OF_ITS_OWN)
        return "--background";
    return NULL;
}

int cli_mining_check(const CliCommand *command, CliMining *mining)
{
    PskMineOptions *options = &mining->options;
    if (mining->shipped_weights && mining->learn_weights)
        return cli_wrong_usage(command, "give --shipped-weights or --learn-weights, not both");
    options->weights.others = mining->shipped_weights ? PSK_WEIGHTS_SHIPPED
                              : mining->learn_weights ? PSK_WEIGHTS_LEARNED
                                                      : PSK_WEIGHTS_NONE;
    g_autoptr(GError) error = NULL;
    if (!cli_check_method(&options->method, &error) ||
        !psk_solver_parse(mining->solver, &options->solver, &error))
        return cli_wrong_usage(command, "%s", error->message);
    if (find_idle_option(options))
        return cli_wrong_usage(command, "the method %s has no use for %s",
                               psk_method_get_name(options->method), find_idle_option(options));
    return psk_mine_check(options, &error) ? CLI_SUCCESS : cli_fail(error);
}

int cli_mine(PskProject *project, const PskMineOptions *options, const PskTask *task)
{
    g_autoptr(GError) error = NULL;
    PskMineReport report;
    if (!psk_mine(project, options, task, &report, &error))
        return cli_fail(error);
    cli_say("Mined %" G_GUINT64_FORMAT " articles with %s. Days: %u, of which %u parsed now.",
            report.n_articles, psk_method_get_name(options->method), report.n_days,
            report.n_days_parsed);
    cli_say("Events: %" G_GUINT64_FORMAT ". Pairs: %" G_GUINT64_FORMAT
            ", of which %" G_GUINT64_FORMAT " diverse. Clusters: %" G_GUINT64_FORMAT ".",
            report.n_events, report.n_pairs, report.n_diverse_pairs, report.n_clusters);
    if (psk_method_get_class(options->method)->uses_pair_weights)
        cli_say("Rules in the lexicon: %" G_GUINT64_FORMAT ".", report.n_rules);
    g_autofree char *weights = psk_weights_use_describe(report.event_weights, report.pair_weights);
    if (weights)
        cli_say("%s", weights);
    if (report.n_events_cut > 0)
        cli_say("Events cut to their %d best-supported phrases: %" G_GUINT64_FORMAT ".",
                PSK_MOST_PHRASES, report.n_events_cut);
    g_autoptr(PskQuery) query = psk_query_new(project, options->method, NULL);
    const char *shortage = NULL;
    if (query && psk_query_check_outlets(query, &shortage, NULL) && shortage)
        cli_say("%s", shortage);
    return CLI_SUCCESS;
}
