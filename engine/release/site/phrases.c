/* A phrase with its rules and its pairs, and the index of the leading phrases. */
#include "release/site/quotes.h"
#include "release/site/sections.h"

enum { WITH_EXAMPLES = 3 };

void psk_calls_append_phrase(GString *calls, const PskSitePhrase *phrase, const char *template,
                             PskSlotMap map)
{
    psk_calls_printf(calls, "{t|%s|", phrase ? phrase->key : "");
    psk_calls_append_template(calls, template, map);
    g_string_append_c(calls, '}');
}

void psk_write_phrase_row(PskWriter *writer, GString *calls, gconstpointer entry)
{
    const PskSitePhrase *phrase = entry;
    psk_calls_append_phrase(g_string_append(calls, "{counted|"), phrase, phrase->template,
                            PSK_SLOTS_IN_LINE);
    g_string_append_c(calls, '|');
    if (phrase->pairs)
        psk_calls_printf(calls, "%u", phrase->pairs->len);
    g_string_append_c(calls, '}');
}

static void write_paraphrase(PskWriter *writer, GString *calls, gconstpointer item)
{
    const PskSitePhrase *phrase = writer->entry;
    const PskSitePair *entry = item;
    const PskPair *pair = entry->cited->pair;
    guint side = entry->phrases[0] != phrase;
    PskSlotMap map = psk_template_get_map(pair->templates[side]);
    psk_calls_printf(calls, "{also|%s|", entry->key);
    psk_calls_append_phrase(calls, entry->phrases[!side], pair->templates[!side], map);
    psk_calls_append_measure(g_string_append_c(calls, '|'), pair);
    psk_calls_printf(calls, "|%u|", pair->n_events);
    for (guint i = 0; i < MIN(phrase->pairs->len, WITH_EXAMPLES); i++)
        if (phrase->pairs->pdata[i] == entry && entry->cited->n_citations > 0)
            psk_write_example(writer, calls, entry->cited->citations, side, map);
    g_string_append_c(calls, '}');
}

void psk_write_phrase(PskWriter *writer, GString *calls, gconstpointer entry)
{
    static const PskRowsClass rules = {"rules", psk_write_rule_row, 6, 100};
    static const PskRowsClass clusters = {"clusters", psk_write_cluster_row, 3, 100};
    static const PskRowsClass pairs = {"pairs", write_paraphrase, 20, 100};
    const PskSitePhrase *phrase = entry;
    psk_calls_append_template(g_string_append(calls, "{phrase|"), phrase->template,
                              PSK_SLOTS_IN_LINE);
    g_string_append_c(calls, '|');
    if (phrase->word)
        psk_calls_printf(calls, "{w|%s|%s}", phrase->word->key, phrase->word->text);
    psk_write_counted_rows(writer, calls, &rules, phrase->rules);
    psk_write_counted_rows(writer, calls, &clusters, phrase->clusters);
    psk_write_counted_rows(writer, calls, &pairs, phrase->pairs);
    g_string_append_c(calls, '}');
}

static int compare_keys(gconstpointer first, gconstpointer second)
{
    return strcmp((*(PskEntry *const *)first)->key, (*(PskEntry *const *)second)->key);
}

void psk_write_phrase_index(PskWriter *writer, GString *calls, gconstpointer unused)
{
    const PskSite *site = writer->site;
    g_autoptr(GPtrArray) leading =
        psk_site_list_first(site, PSK_ENTRY_PHRASE, site->n_leading[PSK_ENTRY_PHRASE]);
    g_ptr_array_sort(leading, compare_keys);
    g_string_append(calls, "{phrase-index|");
    for (guint i = 0; i < leading->len; i++)
        psk_write_phrase_row(writer, calls, leading->pdata[i]);
    psk_calls_printf(calls, "|%u|%u}", leading->len, site->entries[PSK_ENTRY_PHRASE]->len);
}
