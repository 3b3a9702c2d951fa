#include "project/lookup.h"

#include "release/release.h"

void cli_lookup_clear(CliLookup *lookup)
{
    g_clear_pointer(&lookup->arena, psk_arena_free);
    g_clear_pointer(&lookup->query, psk_query_free);
    g_clear_pointer(&lookup->project, psk_project_free);
    g_free((char *)lookup->scope.outlet);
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
    g_autofree char *method = NULL;
    g_autofree char *from = NULL;
    g_autofree char *to = NULL;
    gboolean as_published = FALSE;
    const GOptionArg text = G_OPTION_ARG_STRING, flag = G_OPTION_ARG_NONE;
    const struct {
        CliLookupOptions group;
        GOptionEntry entry;
    } shared[] = {
        {CLI_TAKES_METHOD,
         {"method", 0, 0, text, &method, "Whose result to use (default: combined)", "NAME"}},
        {CLI_TAKES_METHOD,
         {"as-published", 0, 0, flag, &as_published, "The result mined with --as-published"}},
        {CLI_TAKES_SCOPE, {"from", 0, 0, text, &from, "The first day, as 2020-05-15", "DAY"}},
        {CLI_TAKES_SCOPE, {"to", 0, 0, text, &to, "The last day", "DAY"}},
        {CLI_TAKES_SCOPE,
         {"outlet", 0, 0, text, &lookup->scope.outlet, "One outlet alone", "NAME"}},
        {CLI_TAKES_JSON, {"json", 0, 0, flag, &lookup->json, "Print JSON"}},
    };
    GOptionEntry taken[G_N_ELEMENTS(shared) + 1] = {{NULL}};
    for (guint i = 0, n = 0; i < G_N_ELEMENTS(shared); i++)
        if (takes & shared[i].group)
            taken[n++] = shared[i].entry;
    g_autofree GOptionEntry *entries = cli_entries_join(own, taken);
    lookup->arguments = cli_parse(command, argv, entries, NULL, least, most);
    if (!lookup->arguments)
        return CLI_WRONG_USAGE;
    lookup->may_choose_method = takes & CLI_TAKES_METHOD && !method;
    g_autoptr(GError) error = NULL;
    if (!psk_method_parse(method, as_published, &lookup->method, &error) ||
        !parse_days(from, to, &lookup->scope, &error))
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
        !psk_query_hold(lookup->query, &error))
        return cli_fail(error);
    if (!psk_method_equal(lookup->method, asked_for))
        cli_say("Using the project's only result, that of the method %s.",
                psk_method_get_name(lookup->method));
    return CLI_SUCCESS;
}
