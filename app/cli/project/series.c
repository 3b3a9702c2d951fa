#include "query/series.h"
#include "project/lookup.h"
#include "project/output.h"
#include "query/corpus.h"

#include <math.h>
#include <stdio.h>

enum { BAR_WIDTH = 30 };

static double get_share(const PskSeriesDay *day)
{
    return (double)day->tally.articles / day->tally.total;
}

static void print_json(const PskSeriesDay *days, guint n_days)
{
    PskJson rows = cli_json_start(PSK_JSON_ARRAY);
    for (const PskSeriesDay *day = days; day < days + n_days; day++) {
        PskJson row = psk_json_add_object(rows, NULL);
        psk_json_add_text(row, "day", psk_date_format(day->date).text);
        psk_json_add_count(row, "articles", day->tally.articles);
        psk_json_add_count(row, "outlets", day->tally.outlets);
        psk_json_add_count(row, "total", day->tally.total);
        psk_json_add_number(row, "share", get_share(day));
        psk_json_add_number(row, "expected", day->spike.has_history ? day->spike.expected : NAN);
        psk_json_add_number(row, "score", day->spike.score);
        psk_json_add_flag(row, "spike", day->spike.is_spike);
        psk_json_add_flag(row, "thin", day->spike.is_thin);
    }
    cli_json_print(rows);
}

static void print_day(const PskSeriesDay *day, guint most_articles)
{
    g_autoptr(GString) line = g_string_new(psk_date_format(day->date).text);
    g_string_append_printf(line, " %9u %8u %6.2f%%", day->tally.articles, day->tally.outlets,
                           100 * get_share(day));
    if (day->spike.has_history)
        g_string_append_printf(line, " %7.1f  ", day->spike.expected);
    else
        g_string_append_printf(line, " %7s  ", "-");
    for (guint64 i = 0; i * most_articles < (guint64)day->tally.articles * BAR_WIDTH; i++)
        g_string_append_c(line, '#');
    if (day->spike.is_spike)
        g_string_append_printf(line, " spike %.1f", day->spike.score);
    if (day->spike.is_thin)
        g_string_append(line, " (thin day)");
    puts(g_strchomp(line->str));
}

static void print_table(const PskSeriesDay *days, guint n_days, guint most_articles)
{
    puts("day         articles  outlets   share   usual");
    for (guint i = 0; i < n_days; i++) {
        guint gap = i > 0 ? days[i].date - days[i - 1].date - 1 : 0;
        if (gap > 0)
            printf("(no data for %u day%s)\n", gap, cli_plural(gap));
        print_day(&days[i], most_articles);
    }
}

/* Series come from mined days alone. */
static gboolean check_mined(const CliLookup *lookup, GError **error)
{
    g_autoptr(GArray) days = psk_query_list_days(lookup->query, NULL, error);
    for (guint i = 0; days && i < days->len; i++)
        if (g_array_index(days, PskCorpusDay, i).n_distinct > 0)
            return TRUE;
    return days && psk_fail(error, PSK_ERROR_NOT_FOUND,
                            "%s: no day has been mined yet; mine it with \"paraspike mine %s\"",
                            lookup->arguments[0], lookup->arguments[0]);
}

static int answer(const CliLookup *lookup)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) series = psk_query_load_series(lookup->query, lookup->arguments[1],
                                                     lookup->arguments[2], &lookup->scope, &error);
    if (!series || (series->len == 0 && !check_mined(lookup, &error)))
        return cli_fail(error);
    const PskSeriesDay *days = (const PskSeriesDay *)series->data;
    guint most_articles = 0;
    for (guint i = 0; i < series->len; i++)
        most_articles = MAX(most_articles, days[i].tally.articles);
    if (most_articles == 0)
        cli_say(series->len ? "No article mentions it."
                            : "The project has no data for those days.");
    if (lookup->json)
        print_json(days, series->len);
    else if (most_articles > 0)
        print_table(days, series->len, most_articles);
    return CLI_SUCCESS;
}

static int run(const CliCommand *command, char **argv)
{
    g_auto(CliLookup) lookup = {0};
    int status =
        cli_lookup_parse(&lookup, command, argv, NULL, CLI_TAKES_SCOPE | CLI_TAKES_JSON, 2, 3);
    if (status == CLI_SUCCESS)
        status = cli_lookup_open(&lookup);
    return status == CLI_SUCCESS ? answer(&lookup) : status;
}

const CliCommand cli_series_command = {"series", "PROJECT ENTITY [ENTITY]",
                                       "Count the articles on an entity or a pair, day by day",
                                       run};
