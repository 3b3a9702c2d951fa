#include "pipeline/remove.h"

#include "project/lookup.h"

static int run(const CliCommand *command, char **argv)
{
    GStrv ids = NULL;
    const GOptionEntry own[] = {
        {"id", 0, 0, G_OPTION_ARG_STRING_ARRAY, &ids, "An article's id; may be repeated", "ID"},
        {NULL},
    };
    g_auto(CliLookup) lookup = {0};
    int status = cli_lookup_parse(&lookup, command, argv, own, CLI_TAKES_SCOPE, 1, 1);
    if (status != CLI_SUCCESS)
        return status;
    const PskScope *scope = &lookup.scope;
    PskRemoveOptions options = {(const char *const *)ids, scope->outlet,
                                scope->has_from ? &scope->from : NULL,
                                scope->has_to ? &scope->to : NULL};
    if (!ids && !scope->outlet && !options.from && !options.to)
        return cli_wrong_usage(command, "name the articles with --id, --outlet, --from or --to");
    if (scope->outlet && !*scope->outlet)
        return cli_wrong_usage(command, "--outlet takes a name");

    g_autoptr(GError) error = NULL;
    PskTask task = cli_task();
    PskRemoveReport report;
    lookup.project = psk_project_open(lookup.arguments[0], &error);
    if (!lookup.project || !psk_remove(lookup.project, &options, &task, &report, &error))
        return cli_fail(error);
    cli_say("Removed %" G_GUINT64_FORMAT " article%s. Mine and export again to take them out of a "
            "release.",
            report.n_articles, cli_plural(report.n_articles));
    if (report.n_labels > 0)
        cli_say("Removed %u label%s that rested on them.", report.n_labels,
                cli_plural(report.n_labels));
    return CLI_SUCCESS;
}

const CliCommand cli_remove_command = {"remove", "PROJECT",
                                       "Delete articles by id, outlet or day, for good", run};
