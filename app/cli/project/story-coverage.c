#include "project/story-coverage.h"

#include "release/output/lists.h"

#include <stdio.h>

void cli_coverage_describe_order(PskJson object, const PskCoverage *coverage, guint limit)
{
    PskJson rows = psk_json_add_array(object, "by_time");
    for (guint i = 0; i < coverage->n_outlets && (limit == 0 || i < limit); i++) {
        PskJson row = psk_json_add_object(rows, NULL);
        psk_json_add_text(row, "outlet", coverage->outlets[i].name);
        psk_json_add_text(row, "first", psk_time_format(coverage->outlets[i].first).text);
        psk_json_add_count(row, "articles", coverage->outlets[i].n_articles);
        psk_json_add_count(row, "copies", coverage->outlets[i].n_copies);
    }
}

void cli_coverage_print_order(const PskCoverage *coverage, guint limit)
{
    puts("\nWho was first\n  first                 articles  copies  outlet");
    for (guint i = 0; i < coverage->n_outlets && (limit == 0 || i < limit); i++) {
        const PskStoryOutlet *outlet = &coverage->outlets[i];
        printf("  %s %9u %7u  %s\n", psk_time_format(outlet->first).text, outlet->n_articles,
               outlet->n_copies, outlet->name);
    }
}

static PskDateText name_hour(const PskCoverage *coverage, guint hour)
{
    return psk_time_format(coverage->start + (gint64)hour * PSK_SECONDS_PER_HOUR);
}

void cli_coverage_describe_hours(PskJson object, const PskCoverage *coverage, guint limit)
{
    PskJson rows = psk_json_add_array(object, "hours");
    for (guint hour = 0, n = 0; hour < coverage->n_hours && (limit == 0 || n < limit); hour++) {
        if (coverage->hours[hour].n_articles == 0)
            continue;
        PskJson row = psk_json_add_object(rows, NULL);
        psk_json_add_text(row, "start", name_hour(coverage, hour).text);
        psk_json_add_count(row, "articles", coverage->hours[hour].n_articles);
        psk_json_add_count(row, "new_outlets", coverage->hours[hour].n_new_outlets);
        n++;
    }
}

void cli_coverage_print_hours(const PskCoverage *coverage, guint limit)
{
    puts("\nGrowth\n  hour                  articles  so far  outlets so far");
    guint n_articles = 0, n_outlets = 0;
    for (guint hour = 0, n = 0; hour < coverage->n_hours && (limit == 0 || n < limit); hour++) {
        if (coverage->hours[hour].n_articles == 0)
            continue;
        n_articles += coverage->hours[hour].n_articles;
        n_outlets += coverage->hours[hour].n_new_outlets;
        printf("  %s %9u %7u %15u\n", name_hour(coverage, hour).text,
               coverage->hours[hour].n_articles, n_articles, n_outlets);
        n++;
    }
}

gboolean cli_coverage_print_wording(const CliLookup *lookup, guint64 story, guint limit,
                                    GError **error)
{
    g_autoptr(GArray) tables =
        psk_query_list_wordings(lookup->query, story, limit, NULL, lookup->arena, error);
    if (!tables)
        return FALSE;
    g_autoptr(GString) tsv = g_string_new(NULL);
    psk_tsv_append_wordings(tsv, (const PskWording *)tables->data, tables->len);
    fputs(tsv->str, stdout);
    return TRUE;
}
