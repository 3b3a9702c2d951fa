#include "query/bursts.h"
#include "project/lookup.h"
#include "project/output.h"
#include "query/corpus.h"
#include "query/stories.h"

#include <stdio.h>

enum { DEFAULT_LIMIT = 30, NAMES_WIDTH = 30 };

static void describe_burst(PskJson row, const PskBurst *burst, guint64 event)
{
    psk_json_add_text(row, "day", psk_date_format(burst->day).text);
    PskJson entities = psk_json_add_array(row, "entities");
    for (int i = 0; i < 2 && *burst->names[i]; i++)
        psk_json_add_text(entities, NULL, burst->names[i]);
    psk_json_add_count(row, "articles", burst->n_articles);
    psk_json_add_count(row, "outlets", burst->n_outlets);
    psk_json_add_number(row, "expected", burst->expected);
    psk_json_add_number(row, "score", burst->score);
    if (event)
        psk_json_add_id(row, "event_id", PSK_ID_EVENT, event);
    else
        psk_json_add_literal(row, "event_id", "null");
    cli_json_name_story(row, burst->story, burst->headline, burst->headline_outlet);
}

static void print_burst(const PskBurst *burst, guint64 event)
{
    printf("%s %6.1f %9u %6.1f %8u  %-17s  %s%s%s", psk_date_format(burst->day).text, burst->score,
           burst->n_articles, burst->expected, burst->n_outlets,
           event ? psk_id_format(PSK_ID_EVENT, event).text : "", burst->names[0],
           *burst->names[1] ? " + " : "", burst->names[1]);
    if (burst->story) {
        glong width = g_utf8_strlen(burst->names[0], -1) + g_utf8_strlen(burst->names[1], -1) +
                      (*burst->names[1] ? 3 : 0);
        printf("%*s  %s  %s [%s]", (int)MAX(0, NAMES_WIDTH - width), "",
               psk_id_format(PSK_ID_STORY, burst->story).text, burst->headline,
               burst->headline_outlet);
    }
    putchar('\n');
}

static void show_bursts(const GArray *bursts, const GArray *events, const char *shortage,
                        gboolean json)
{
    PskJson rows = json ? cli_json_start(PSK_JSON_ARRAY) : (PskJson){0};
    if (bursts->len == 0)
        cli_say("No burst was found. %s",
                shortage ? shortage : "One needs earlier days to rise above, and two outlets.");
    else if (!json)
        printf("day         score  articles  usual  outlets  event              %-*s  story\n",
               NAMES_WIDTH, "entities");
    for (guint i = 0; i < bursts->len; i++) {
        const PskBurst *burst = &g_array_index(bursts, PskBurst, i);
        guint64 event = g_array_index(events, guint64, i);
        if (json)
            describe_burst(psk_json_add_object(rows, NULL), burst, event);
        else
            print_burst(burst, event);
    }
    if (json)
        cli_json_print(rows);
}

static int answer(const CliLookup *lookup, const PskBurstFilter *filter)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) bursts =
        psk_query_choose_bursts(lookup->query, filter, lookup->arena, &error);
    g_autoptr(GArray) events =
        bursts ? psk_query_find_burst_events(lookup->query, bursts, &lookup->scope, &error) : NULL;
    const char *shortage = NULL;
    if (!events || !psk_query_name_stories(lookup->query, bursts, lookup->arena, &error) ||
        !psk_query_check_outlets(lookup->query, &shortage, &error))
        return cli_fail(error);
    show_bursts(bursts, events, shortage, lookup->json);
    return CLI_SUCCESS;
}

static int run(const CliCommand *command, char **argv)
{
    int limit = DEFAULT_LIMIT;
    gboolean entities = FALSE, pairs = FALSE, distinct = FALSE;
    const char *order = "surprise", *story = NULL;
    const GOptionEntry entries[] = {
        {"limit", 'n', 0, G_OPTION_ARG_INT, &limit, "Bursts to list (default: 30; 0 for all)", "N"},
        {"entities", 0, 0, G_OPTION_ARG_NONE, &entities, "Only those of single entities"},
        {"pairs", 0, 0, G_OPTION_ARG_NONE, &pairs, "Only those of pairs"},
        {"distinct", 0, 0, G_OPTION_ARG_NONE, &distinct, "Only the first of each story"},
        {"story", 0, 0, G_OPTION_ARG_STRING, &story, "Only those of one story", "STORY"},
        {"sort", 0, 0, G_OPTION_ARG_STRING, &order, "surprise (default) or size", "ORDER"},
        {NULL},
    };
    g_auto(CliLookup) lookup = {0};
    int status = cli_lookup_parse(&lookup, command, argv, entries, CLI_TAKES_ALL, 1, 1);
    if (status != CLI_SUCCESS)
        return status;
    if (limit < 0)
        return cli_wrong_usage(command, "--limit cannot be negative");
    if (!g_str_equal(order, "surprise") && !g_str_equal(order, "size"))
        return cli_wrong_usage(command, "--sort takes surprise or size, and not \"%s\"", order);
    PskBurstFilter filter = {
        lookup.scope,
        entities == pairs ? PSK_BURSTS_ALL
        : pairs           ? PSK_BURSTS_OF_PAIRS
                          : PSK_BURSTS_OF_ENTITIES,
        g_str_equal(order, "size") ? PSK_BURSTS_BY_SIZE : PSK_BURSTS_BY_SURPRISE,
        .is_distinct = distinct,
        .most = limit,
    };
    g_autoptr(GError) error = NULL;
    if (story && !psk_id_parse(PSK_ID_STORY, story, &filter.story, &error))
        return cli_wrong_usage(command, "%s", error->message);
    status = cli_lookup_open(&lookup);
    return status == CLI_SUCCESS ? answer(&lookup, &filter) : status;
}

const CliCommand cli_bursts_command = {"bursts", "PROJECT",
                                       "List the strongest spikes of entities and pairs", run};
