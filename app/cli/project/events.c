#include "base/id.h"
#include "project/lookup.h"
#include "project/output.h"
#include "project/what-if.h"
#include "query/event-list.h"
#include "query/explain.h"

#include <stdio.h>

enum { DEFAULT_LIMIT = 30 };

static const char *const order_names[PSK_N_EVENT_ORDERS + 1] = {
    [PSK_EVENTS_BY_ARTICLES] = "articles", [PSK_EVENTS_BY_SPIKE] = "spike",
    [PSK_EVENTS_BY_PHRASES] = "phrases",   [PSK_EVENTS_BY_PARAPHRASES] = "paraphrases",
    [PSK_EVENTS_NEWEST_FIRST] = "newest",  [PSK_EVENTS_OLDEST_FIRST] = "oldest",
};

static gboolean parse_order(const char *name, PskEventOrder *order, GError **error)
{
    for (*order = 0; *order < PSK_N_EVENT_ORDERS; (*order)++)
        if (!name || g_ascii_strcasecmp(name, order_names[*order]) == 0)
            return TRUE;
    g_autofree char *names = g_strjoinv(", ", (char **)order_names);
    return psk_fail(error, PSK_ERROR_INPUT, "--sort does not know \"%s\": choose from %s", name,
                    names);
}

static void add_templates(PskJson row, const char *key, const char *const *templates)
{
    PskJson list = psk_json_add_array(row, key);
    for (; *templates; templates++)
        psk_json_add_text(list, NULL, *templates);
}

static void describe_event(PskJson row, const PskListedEvent *event)
{
    const PskEventHead *head = &event->head;
    psk_json_add_id(row, "event_id", PSK_ID_EVENT, head->id);
    psk_json_add_text(row, "day", psk_date_format(head->day).text);
    psk_json_add_text(row, "last_day", psk_date_format(head->last_day).text);
    psk_json_add_text(row, "arg0", head->args[0]);
    psk_json_add_text(row, "arg1", head->args[1]);
    psk_json_add_text(row, "template", head->template);
    psk_json_add_count(row, "articles", head->n_articles);
    psk_json_add_count(row, "outlets", head->n_outlets);
    psk_json_add_number(row, "spike", head->spike);
    psk_json_add_count(row, "phrases", head->n_phrases);
    psk_json_add_count(row, "paraphrases", psk_event_head_count_paraphrases(head));
    if (event->gained) {
        add_templates(row, "gained", event->gained);
        add_templates(row, "lost", event->lost);
    }
}

static void print_templates(const char *what, const char *const *templates)
{
    for (; templates && *templates; templates++)
        printf("    %s %s\n", what, *templates);
}

static void print_event(const PskListedEvent *event)
{
    const PskEventHead *head = &event->head;
    printf("%-17s  %s  %s %9u %6.1f %8u %12u  %s%s%s (%s)\n",
           psk_id_format(PSK_ID_EVENT, head->id).text, psk_date_format(head->day).text,
           psk_date_format(head->last_day).text, head->n_articles, head->spike, head->n_phrases,
           psk_event_head_count_paraphrases(head), head->args[0], *head->args[1] ? " + " : "",
           head->args[1], head->template);
    print_templates("gains", event->gained);
    print_templates("loses", event->lost);
}

static int answer(const CliLookup *lookup, const PskEventFilter *filter, guint limit)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) events =
        psk_query_browse_events(lookup->query, filter, lookup->arena, NULL, &error);
    if (!events)
        return cli_fail(error);
    guint n_shown = limit > 0 ? MIN(limit, events->len) : events->len;
    PskJson rows = lookup->json ? cli_json_start(PSK_JSON_ARRAY) : (PskJson){0};
    if (!lookup->json && n_shown > 0)
        puts("event              day         last day    articles  spike  phrases  paraphrases  "
             "arguments (commonest phrase)");
    for (guint i = 0; i < n_shown; i++) {
        const PskListedEvent *event = &g_array_index(events, PskListedEvent, i);
        if (lookup->json)
            describe_event(psk_json_add_object(rows, NULL), event);
        else
            print_event(event);
    }
    if (lookup->json)
        cli_json_print(rows);
    if (events->len == 0 && psk_what_if_changes_anything(&filter->what_if))
        cli_say("No event's paraphrases change.");
    else if (events->len == 0)
        cli_say("No event was found.");
    else if (n_shown < events->len)
        cli_say("These are %u of %u events. -n 0 lists all.", n_shown, events->len);
    return CLI_SUCCESS;
}

static int run(const CliCommand *command, char **argv)
{
    int limit = DEFAULT_LIMIT;
    char *order = NULL;
    GStrv without = NULL;
    const GOptionEntry entries[] = {
        {"limit", 'n', 0, G_OPTION_ARG_INT, &limit, "Events to list (default: 30; 0 for all)", "N"},
        {"sort", 0, 0, G_OPTION_ARG_STRING, &order,
         "articles (default), spike, phrases, paraphrases, newest or oldest", "ORDER"},
        {"without", 0, 0, G_OPTION_ARG_STRING_ARRAY, &without,
         "Only the events whose paraphrases change without this: discourse, spike, tense, "
         "cause-effect, text, syntax or semantic",
         "NAME"},
        {NULL},
    };
    g_auto(CliLookup) lookup = {0};
    int status = cli_lookup_parse(&lookup, command, argv, entries, CLI_TAKES_ALL, 1, G_MAXUINT);
    if (status != CLI_SUCCESS)
        return status;
    if (limit < 0)
        return cli_wrong_usage(command, "--limit cannot be negative");
    g_autoptr(GError) error = NULL;
    g_autofree char *words = g_strjoinv(" ", lookup.arguments + 1);
    PskEventFilter filter = {words, lookup.scope};
    if (!parse_order(order, &filter.order, &error) ||
        !cli_parse_what_if(without, NULL, &filter.what_if, &error))
        return cli_wrong_usage(command, "%s", error->message);
    status = cli_lookup_open(&lookup);
    return status == CLI_SUCCESS ? answer(&lookup, &filter, limit) : status;
}

const CliCommand cli_events_command = {"events", "PROJECT [WORD...]",
                                       "List the events, or those that a heuristic decides", run};
