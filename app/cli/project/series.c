#include "query/series.h"
#include "project/lookup.h"
#include "project/output.h"
#include "query/corpus.h"
#include "query/stories.h"
#include "release/release.h"

#include <math.h>
#include <stdio.h>

enum { BAR_WIDTH = 30 };

typedef struct {
    const char *step;
    const char *story;
    const char *predicate;
    gboolean cluster;
    char **beside;
} Options;

/* An hour in which nothing was published has none. */
static double get_share(const PskSeriesDay *day)
{
    return day->tally.total ? (double)day->tally.articles / day->tally.total : NAN;
}

/* `outlet` names the series where there are several, and is NULL otherwise. */
static void add_json(PskJson rows, const GArray *series, PskStep step, const char *outlet)
{
    for (guint i = 0; i < series->len; i++) {
        const PskSeriesDay *day = &g_array_index(series, PskSeriesDay, i);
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
        if (step == PSK_STEP_HOUR)
            psk_json_add_count(row, "hour", day->hour);
        if (outlet)
            psk_json_add_text(row, "outlet", outlet);
    }
}

static void print_day(const PskSeriesDay *day, PskStep step, guint most_articles)
{
    g_autoptr(GString) line = g_string_new(psk_date_format(day->date).text);
    if (step == PSK_STEP_HOUR)
        g_string_append_printf(line, " %02u:00", day->hour);
    g_string_append_printf(line, " %9u %8u", day->tally.articles, day->tally.outlets);
    if (day->tally.total > 0)
        g_string_append_printf(line, " %6.2f%%", 100 * get_share(day));
    else
        g_string_append_printf(line, " %7s", "-");
    if (day->spike.has_history)
        g_string_append_printf(line, " %7.1f  ", day->spike.expected);
    else
        g_string_append_printf(line, " %7s  ", "-");
    for (guint64 i = 0; i * most_articles < (guint64)day->tally.articles * BAR_WIDTH; i++)
        g_string_append_c(line, '#');
    if (day->spike.is_spike)
        g_string_append_printf(line, " spike %.1f", day->spike.score);
    if (day->spike.is_thin)
        g_string_append(line, step == PSK_STEP_WEEK ? " (part of a week)" : " (thin day)");
    puts(g_strchomp(line->str));
}

static void print_table(const GArray *series, PskStep step, guint most_articles)
{
    const PskSeriesDay *days = &g_array_index(series, PskSeriesDay, 0);
    printf("%-*s  articles  outlets   share   usual\n", step == PSK_STEP_HOUR ? 16 : 10,
           psk_step_get_name(step));
    for (guint i = 0; i < series->len; i++) {
        int gap = i > 0 ? days[i].date - days[i - 1].date - psk_step_count_days(step) : 0;
        if (gap > 0)
            printf("(no data for %d day%s)\n", gap, cli_plural(gap));
        print_day(&days[i], step, most_articles);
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

static void show_series(const GArray *series, PskStep step, const char *outlet, const PskJson *rows)
{
    guint most_articles = 0;
    for (guint i = 0; i < series->len; i++)
        most_articles = MAX(most_articles, g_array_index(series, PskSeriesDay, i).tally.articles);
    if (outlet && !rows)
        printf("%s\n", *outlet ? outlet : "All outlets");
    if (most_articles == 0)
        cli_say(series->len ? "No article mentions it."
                            : "The project has no data for those days.");
    if (rows)
        add_json(*rows, series, step, outlet);
    else if (most_articles > 0)
        print_table(series, step, most_articles);
}

static gboolean read_subject(const CliLookup *lookup, const Options *options, PskSubject *subject,
                             GError **error)
{
    char **names = lookup->arguments + 1;
    *subject =
        (PskSubject){{names[0], names[0] ? names[1] : NULL}, .predicate = options->predicate};
    if (options->story && (!psk_id_parse(PSK_ID_STORY, options->story, &subject->story, error) ||
                           !psk_query_load_story(lookup->query, subject->story, lookup->arena,
                                                 &(PskStory){0}, error)))
        return FALSE;
    if (!options->cluster)
        return TRUE;
    if (!psk_query_add_cluster(lookup->query, subject, PSK_DEFAULT_MIN_CONFIDENCE, lookup->arena,
                               error))
        return FALSE;
    g_autofree char *members = g_strjoinv("; ", (char **)subject->paraphrases);
    cli_say("Its cluster: %s", members);
    return TRUE;
}

static int answer(const CliLookup *lookup, const Options *options, PskStep step)
{
    g_autoptr(GError) error = NULL;
    PskSubject subject;
    if (!read_subject(lookup, options, &subject, &error))
        return cli_fail(error);
    guint n_series = 1 + (options->beside ? g_strv_length(options->beside) : 0);
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < n_series; i++) {
        subject.outlets = i > 0 ? options->beside[i - 1] : NULL;
        GArray *series =
            psk_query_count_subject(lookup->query, &subject, &lookup->scope, step, NULL, &error);
        if (series)
            g_ptr_array_add(all, series);
        if (!series || (series->len == 0 && !check_mined(lookup, &error)))
            return cli_fail(error);
    }
    const char *first = lookup->scope.outlet ? lookup->scope.outlet : "";
    PskJson rows = lookup->json ? cli_json_start(PSK_JSON_ARRAY) : (PskJson){0};
    for (guint i = 0; i < n_series; i++) {
        if (i > 0 && !lookup->json)
            putchar('\n');
        show_series(all->pdata[i], step,
                    n_series == 1 ? NULL
                    : i > 0       ? options->beside[i - 1]
                                  : first,
                    lookup->json ? &rows : NULL);
    }
    if (lookup->json)
        cli_json_print(rows);
    return CLI_SUCCESS;
}

static int run(const CliCommand *command, char **argv)
{
    Options options = {"day"};
    const GOptionEntry entries[] = {
        {"by", 0, 0, G_OPTION_ARG_STRING, &options.step, "hour, day (default) or week", "STEP"},
        {"predicate", 0, 0, G_OPTION_ARG_STRING, &options.predicate,
         "Only articles that say this of it, as \"resigned\" or \"A fire B\"", "PHRASE"},
        {"cluster", 0, 0, G_OPTION_ARG_NONE, &options.cluster, "Count the predicate's cluster too"},
        {"story", 0, 0, G_OPTION_ARG_STRING, &options.story, "A story's articles", "STORY"},
        {"beside", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.beside,
         "Add the series of this outlet; may be repeated", "NAME"},
        {NULL},
    };
    g_auto(CliLookup) lookup = {0};
    int status = cli_lookup_parse(&lookup, command, argv, entries, CLI_TAKES_ALL, 1, 3);
    if (status != CLI_SUCCESS)
        return status;
    PskStep step = 0;
    while (step <= PSK_STEP_WEEK && !g_str_equal(options.step, psk_step_get_name(step)))
        step++;
    if (step > PSK_STEP_WEEK)
        return cli_wrong_usage(command, "--by takes hour, day or week, and not \"%s\"",
                               options.step);
    if (!lookup.arguments[1] && !options.story && !options.predicate)
        return cli_wrong_usage(command, "name an entity, or give --story or --predicate");
    if (options.cluster && !options.predicate)
        return cli_wrong_usage(command, "--cluster needs --predicate");
    /* Only stories and clusters belong to a method. */
    lookup.may_choose_method = lookup.may_choose_method && (options.story || options.cluster);
    status = cli_lookup_open(&lookup);
    return status == CLI_SUCCESS ? answer(&lookup, &options, step) : status;
}

const CliCommand cli_series_command = {"series", "PROJECT ENTITY [ENTITY]",
                                       "Count the articles on an entity or a pair, day by day",
                                       run};
