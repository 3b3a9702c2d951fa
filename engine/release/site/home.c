/* The home page: what this is, its best pairs and events, its files, and how to cite it. */
#include "config.h"
#include "release/output/table.h"
#include "release/site/figures.h"
#include "release/site/sections.h"

static void append_file(GString *calls, PskFolder *folder, const char *table, const char *ending,
                        const char *format)
{
    g_autofree char *name = g_strconcat(table, ending, NULL);
    const PskFileFacts *facts = psk_folder_get_facts(folder, name);
    if (!facts)
        return;
    if (facts->size >= 1000000)
        psk_calls_printf(calls, "{file|%s|%s|%.1f MB}", name, format, (double)facts->size / 1e6);
    else
        psk_calls_printf(calls, "{file|%s|%s|%u kB}", name, format,
                         (guint)(facts->size + 999) / 1000);
}

static void append_downloads(GString *calls, const PskRelease *release)
{
    for (guint i = 0; i < release->resources->len; i++) {
        const PskResource *table = &g_array_index(release->resources, PskResource, i);
        psk_calls_printf(calls, "{download|%s|%s|%.0f|", table->schema->name,
                         table->schema->description, (double)table->n_rows);
        append_file(calls, release->folder, table->schema->name, ".tsv", "TSV");
        append_file(calls, release->folder, table->schema->name, ".jsonl", "JSON Lines");
        g_string_append_c(calls, '}');
    }
}

static void append_method(GString *calls, const PskRelease *release)
{
    PskMethod method = release->summary->method;
    psk_calls_printf(calls, "{method|%s|%s|%s|", psk_method_get_class(method)->summary,
                     psk_calls_flag(method.as_published),
                     psk_calls_flag(release->text == PSK_TEXT_NONE));
    if (release->summary->is_calibrated)
        psk_calls_printf(calls, "%.0f", 100 * release->options.min_confidence);
    g_string_append_c(calls, '}');
}

static void append_citation(GString *calls, const PskSummary *summary)
{
    const PskProvenance *corpus = &summary->provenance;
    psk_calls_printf(calls, "{citation|%s|%s|%s|%s|%s}", psk_date_format(corpus->first_day).text,
                     psk_date_format(corpus->last_day).text,
                     psk_format_tick(&(PskCanvas){0}, corpus->last_day, PSK_UNIT_YEAR).text,
                     PSK_VERSION, psk_method_get_name(summary->method));
}

gboolean psk_site_add_home(PskSite *site, GError **error)
{
    const PskRelease *release = site->release;
    const PskProvenance *corpus = &release->summary->provenance;
    g_autoptr(GString) calls = g_string_new(NULL);
    psk_calls_printf(calls, "{home|%s|%s|%.0f|%u|%u|%u|%u|%u|%u",
                     psk_calls_date(corpus->first_day).text, psk_calls_date(corpus->last_day).text,
                     (double)corpus->n_articles, corpus->n_outlets, corpus->n_days,
                     psk_ranking_get_length(release->pairs),
                     psk_ranking_count_diverse(release->pairs), g_hash_table_size(site->phrases),
                     release->events->len);
    const PskSiteRows *lists[] = {&site->leading_phrases, &site->showcase, &site->best_pairs,
                                  &site->leading_events};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        g_string_append(g_string_append_c(calls, '|'), lists[i]->calls ? lists[i]->calls->str : "");
    if (!psk_calls_append_growth(g_string_append_c(calls, '|'), site, error))
        return FALSE;
    g_string_append_c(calls, '|');
    if (release->new_pairs)
        psk_calls_printf(calls, "{since|%u|%u}", release->new_pairs->len, release->gone_pairs->len);
    append_method(g_string_append_c(calls, '|'), release);
    append_downloads(g_string_append_c(calls, '|'), release);
    append_citation(g_string_append_c(calls, '|'), release->summary);
    psk_pages_add(site->pages, "index.html", "", g_string_append_c(calls, '}'));
    return TRUE;
}
