#include "project/lookup.h"

#include "release/release.h"

void cli_lookup_clear(CliLookup *lookup)
{
    g_clear_pointer(&lookup->arena, psk_arena_free);
    g_clear_pointer(&lookup->query, psk_query_free);
    g_clear_pointer(&lookup->project, psk_project_free);
    g_strfreev(lookup->arguments);
}

gboolean cli_parse_confidence(const char *text, double *confidence, GError **error)
{
    char *end = NULL;
    *confidence = text ? g_ascii_strtod(text, &end) : PSK_DEFAULT_MIN_CONFIDENCE;
    return !text || (*text && !*end && *confidence >= 0 && *confidence <= 1) ||
           psk_fail(error, PSK_ERROR_INPUT,
                    "--min-confidence takes a number from 0 to 1, such as 0.9, and not \"%s\"",
                    text);
}

static gboolean parse_days(const char *from, const char *to, PskScope *scope, GError **error)
{
    scope->has_from = from != NULL;
    scope->has_to = to != NULL;
    return (!from || psk_date_parse(from, &scope->from, error)) &&
           (!to || psk_date_parse(to, &scope->to, error)) &&
           (!from || !to || scope->from <= scope->to ||
            psk_fail(error, PSK_ERROR_INPUT, "--from %s comes after --to %s", from, to));
}

int cli_lookup_parse(CliLookup *lookup, const CliCommand *command, char **argv,
                     const GOptionEntry *own, CliLookupOptions takes, guint least, guint most)
{
    char *from = NULL, *to = NULL;
    const GOptionEntry groups[][4] = {
        {CLI_METHOD_OPTIONS(lookup->method)},
        {{"from", 0, 0, G_OPTION_ARG_STRING, &from, "The first day, as 2020-05-15", "DAY"},
         {"to", 0, 0, G_OPTION_ARG_STRING, &to, "The last day", "DAY"},
         {"outlet", 0, 0, G_OPTION_ARG_STRING, &lookup->scope.outlet, "One outlet alone", "NAME"}},
        {{"json", 0, 0, G_OPTION_ARG_NONE, &lookup->json, "Print JSON"}},
    };
    const GOptionEntry *entries = own;
    for (guint bit = 0; bit < G_N_ELEMENTS(groups); bit++)
        if (takes & 1U << bit)
            entries = cli_entries_join(entries, groups[bit]);
    lookup->task = cli_task();
    lookup->arguments = cli_parse(command, argv, entries,
                                  takes & CLI_TAKES_THREADS ? &lookup->task : NULL, least, most);
    if (!lookup->arguments)
        return CLI_WRONG_USAGE;
    lookup->may_choose_method = takes & CLI_TAKES_METHOD && !lookup->method.name;
    g_autoptr(GError) error = NULL;
    if (!cli_check_method(&lookup->method, &error) || !parse_days(from, to, &lookup->scope, &error))
        return cli_wrong_usage(command, "%s", error->message);
    return CLI_SUCCESS;
}

int cli_lookup_open(CliLookup *lookup)
{
    g_autoptr(GError) error = NULL;
    lookup->arena = psk_arena_new();
    lookup->project = psk_project_open(lookup->arguments[0], &error);
    if (lookup->project)
        lookup->query = psk_query_new(lookup->project, lookup->method, &error);
    PskMethod asked_for = lookup->method;
    if (!lookup->query ||
        (lookup->may_choose_method &&
         !psk_query_use_only_result(lookup->query, &lookup->method, &error)) ||
        !psk_hold_new(lookup->query, &error))
        return cli_fail(error);
    if (!psk_method_equal(lookup->method, asked_for))
        cli_say("Using the project's only result, that of the method %s.",
                psk_method_get_name(lookup->method));
    return CLI_SUCCESS;
}
