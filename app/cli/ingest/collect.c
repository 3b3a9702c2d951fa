#include "pipeline/intake/collect.h"
#include "cli.h"

static void say_report(const PskCollectReport *report, const PskCollectOptions *options)
{
    for (guint i = 0; i < report->failures->len; i++)
        cli_say("Failed: %s", (char *)report->failures->pdata[i]);
    cli_say("Feeds: %u read, %u unchanged, %u waiting, %u failed.", report->n_feeds_read,
            report->n_feeds_unchanged, report->n_feeds_waiting, report->failures->len);
    if (options->search_template)
        cli_say("Searches: %u made, %u failed, %u beyond --expand-limit.", report->n_searches,
                report->n_searches_failed, report->n_searches_left_out);
    if (options->fetch_pages)
        cli_say("Pages: %u read, %u not.", report->n_pages, report->n_pages_failed);
    cli_say("Collected %" G_GUINT64_FORMAT " new article%s (%" G_GUINT64_FORMAT
            " dated on arrival, %" G_GUINT64_FORMAT " skipped).",
            report->n_new, cli_plural(report->n_new), report->n_undated, report->n_skipped);
}

static int collect(const char *path, GStrv feeds, const PskCollectOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PskProject) project = psk_project_create(path, &error);
    g_auto(PskCollectReport) report = {0};
    PskTask task = cli_task();
    if (!project ||
        !psk_collect(project, (const char *const *)feeds, options, &task, &report, &error))
        return cli_fail(error);
    say_report(&report, options);
    return report.all_feeds_failed ? CLI_FAILURE : CLI_SUCCESS;
}

static int run(const CliCommand *command, char **argv)
{
    PskCollectOptions options = PSK_COLLECT_DEFAULTS;
    options.http.private_option = "--allow-private";
    char *list = NULL;
    const GOptionEntry entries[] = {
        {"feeds", 0, 0, G_OPTION_ARG_FILENAME, &list,
         "OPML, or an address a line (default: 100 English news feeds)", "FILE"},
        {"expand", 0, 0, G_OPTION_ARG_STRING, &options.search_template,
         "Search for each new title at this address, in which " PSK_QUERY_MARK " stands for it",
         "URL"},
        {"expand-limit", 0, 0, G_OPTION_ARG_INT, &options.most_searches,
         "The most searches in a run (default: 500)", "N"},
        {"pages", 0, 0, G_OPTION_ARG_NONE, &options.fetch_pages,
         "Take each new item's lead from its page, where robots.txt allows it"},
        {"allow-private", 0, 0, G_OPTION_ARG_NONE, &options.http.allow_private,
         "Follow links and redirects to private addresses too"},
        {"timeout", 0, 0, G_OPTION_ARG_DOUBLE, &options.http.timeout,
         "For each request (default: 30)", "SECONDS"},
        {"delay", 0, 0, G_OPTION_ARG_DOUBLE, &options.http.delay,
         "Between requests to one host (default: 1)", "SECONDS"},
        {NULL},
    };
    g_auto(GStrv) arguments = cli_parse(command, argv, entries, NULL, 1, G_MAXUINT);
    if (!arguments)
        return CLI_WRONG_USAGE;
    const char *const *urls = (const char *const *)arguments + 1;
    g_autoptr(GError) error = NULL;
    if (!psk_collect_check(&options, urls, &error))
        return cli_wrong_usage(command, "%s", error->message);
    g_auto(GStrv) feeds = psk_collect_list_feeds(list, urls, &error);
    return feeds ? collect(arguments[0], feeds, &options) : cli_fail(error);
}

const CliCommand cli_collect_command = {"collect", "PROJECT [URL...]",
                                        "Poll feeds once and add what is new", run};
