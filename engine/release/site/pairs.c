/* A pair with its evidence, and the page of what is new and gone. */
#include "base/id.h"
#include "release/site/quotes.h"
#include "release/site/sections.h"

enum { MOST_CHANGES = 200, FEW_EVENTS = 3 };

void psk_site_gather_pairs(PskSite *site)
{
    for (guint i = 0; i < psk_ranking_get_length(site->release->pairs); i++) {
        const PskCitedPair *cited = &site->release->evidence->pairs[i];
        const PskPair *pair = cited->pair;
        PskSitePair *entry = psk_site_add_entry(
            site, PSK_ENTRY_PAIR, psk_id_format(PSK_ID_PAIR, pair->id).text, sizeof *entry);
        entry->cited = cited;
        for (guint side = 0; side < 2; side++) {
            PskSitePhrase *phrase = entry->phrases[side] =
                psk_site_get_phrase(site, pair->templates[side], pair->heads[side]);
            psk_site_add_to_list(site, &phrase->pairs, entry);
            phrase->support += pair->n_events;
        }
    }
}

void psk_calls_append_templates(GString *calls, const char *const templates[2], PskSlotMap map)
{
    for (guint side = 0; side < 2; side++)
        psk_calls_append_template(g_string_append_c(calls, '|'), templates[side], map);
}

void psk_calls_append_measure(GString *calls, const PskPair *pair)
{
    if (isnan(pair->confidence))
        psk_calls_printf(calls, "{score|%.2f}", pair->score);
    else
        psk_calls_printf(calls, "{sure|%u}", psk_get_percent(pair->confidence));
}

static void append_row(GString *calls, const char *key, const PskPair *pair)
{
    psk_calls_printf(calls, "{row|%s", key);
    psk_calls_append_templates(calls, pair->templates, PSK_SLOTS_IN_LINE);
    psk_calls_append_measure(g_string_append_c(calls, '|'), pair);
    psk_calls_printf(calls, "|%u|%u|%s|%s}", pair->rank, pair->n_events, pair->args[0],
                     pair->args[1]);
}

void psk_write_pair_row(PskWriter *writer, GString *calls, gconstpointer entry)
{
    const PskSitePair *pair = entry;
    append_row(calls, pair->key, pair->cited->pair);
}

/* A pair of few events shows all that it has of each. */
static void write_event_evidence(PskWriter *writer, GString *calls, gconstpointer item)
{
    const PskCitation *first = item;
    const PskCitedPair *cited = first->pair;
    const PskCitation *end =
        cited->pair->n_events <= FEW_EVENTS ? cited->citations + cited->n_citations : first + 1;
    g_string_append(calls, "{evidence|");
    for (const PskCitation *each = first; each < end && each->event == first->event; each++)
        psk_write_example(writer, calls, each, 0, PSK_SLOTS_IN_LINE);
    g_string_append_c(calls, '}');
}

void psk_write_pair(PskWriter *writer, GString *calls, gconstpointer entry)
{
    static const PskRowsClass events = {"events", write_event_evidence, 5, 15};
    static const PskRowsClass rules = {"rules", psk_write_rule_row, 5, 100};
    const PskSitePair *own = entry;
    const PskPair *pair = own->cited->pair;
    g_string_append(calls, "{pair");
    for (guint side = 0; side < 2; side++)
        psk_calls_append_phrase(g_string_append_c(calls, '|'), own->phrases[side],
                                pair->templates[side], PSK_SLOTS_IN_LINE);
    psk_calls_append_measure(g_string_append_c(calls, '|'), pair);
    psk_calls_printf(calls, "|%u|%u|%u|%u|%u|%s", pair->rank, pair->n_events, pair->n_days,
                     pair->n_outlets, (guint)MIN(pair->n_instances, G_MAXUINT),
                     psk_calls_flag(pair->diverse));
    g_autoptr(GPtrArray) firsts = g_ptr_array_new();
    PskCitation *citations = own->cited->citations;
    for (guint i = 0; i < own->cited->n_citations; i++)
        if (i == 0 || citations[i].event != citations[i - 1].event)
            g_ptr_array_add(firsts, &citations[i]);
    psk_write_counted_rows(writer, calls, &events, firsts);
    psk_write_counted_rows(writer, calls, &rules, own->rules);
    g_string_append_c(calls, '}');
}

void psk_write_changes(PskWriter *writer, GString *calls, gconstpointer unused)
{
    const PskRelease *release = writer->site->release;
    g_string_append(calls, "{changes|");
    for (guint i = 0; i < MIN(release->new_pairs->len, MOST_CHANGES); i++) {
        const PskPair *pair = &g_array_index(release->new_pairs, PskPair, i);
        append_row(calls, psk_id_format(PSK_ID_PAIR, pair->id).text, pair);
    }
    psk_calls_printf(calls, "|%u|", release->new_pairs->len);
    for (guint i = 0; i < MIN(release->gone_pairs->len, MOST_CHANGES); i++) {
        psk_calls_append_templates(g_string_append(calls, "{gone"),
                                   g_array_index(release->gone_pairs, PskPair, i).templates,
                                   PSK_SLOTS_IN_LINE);
        g_string_append_c(calls, '}');
    }
    psk_calls_printf(calls, "|%u|%u}", release->gone_pairs->len, MOST_CHANGES);
}
