/* A page for each phrase with its paraphrases, and the index of the leading phrases. */
#include "release/site/phrases.h"
#include "base/id.h"
#include "base/order.h"
#include "release/site/quotes.h"
#include "release/site/sections.h"

enum { HOME_PHRASES = 6, WITH_EXAMPLES = 8 };

PskPhraseEntry *psk_site_find_phrase(const PskSite *site, const char *template)
{
    g_autofree char *key = psk_dup_phrase_key(template);
    return g_hash_table_lookup(site->phrases, key);
}

/* The template must last as long as the site. */
static PskPhraseEntry *get_phrase(PskSite *site, const char *template)
{
    PskPhraseEntry *phrase = psk_site_find_phrase(site, template);
    if (!phrase) {
        PskArena *arena = site->release->arena;
        g_autofree char *key = psk_dup_phrase_key(template);
        phrase = psk_arena_array(arena, PskPhraseEntry, 1);
        *phrase =
            (PskPhraseEntry){psk_arena_string(arena, key, -1),
                             psk_template_remap(template, psk_template_get_map(template), arena)};
        g_hash_table_insert(site->phrases, phrase->key, phrase);
    }
    return phrase;
}

static void append_link(GString *calls, const PskPhraseEntry *phrase, const char *template,
                        PskSlotMap map)
{
    psk_calls_printf(calls, "{t|%s|", phrase ? phrase->key : "");
    psk_calls_append_template(calls, template, map);
    g_string_append_c(calls, '}');
}

void psk_calls_append_phrase(GString *calls, const PskSite *site, const char *template,
                             PskSlotMap map)
{
    append_link(calls, psk_site_find_phrase(site, template), template, map);
}

void psk_site_add_paraphrases(PskSite *site, const PskPair *pair, const PskEvidenceExample *example)
{
    PskPhraseEntry *phrases[] = {get_phrase(site, pair->templates[0]),
                                 get_phrase(site, pair->templates[1])};
    /* "A meet B" pairs with "B meet A", which is the same phrase. */
    for (guint side = 0; side < (phrases[0] == phrases[1] ? 1U : 2U); side++) {
        PskPhraseEntry *phrase = phrases[side];
        PskSlotMap map = psk_template_get_map(pair->templates[side]);
        GString *calls = psk_site_add_row(site, &phrase->paraphrases, G_MAXUINT);
        psk_calls_printf(calls, "{also|%s|", psk_id_format(PSK_ID_PAIR, pair->id).text);
        append_link(calls, phrases[!side], pair->templates[!side], map);
        psk_calls_append_measure(g_string_append_c(calls, '|'), pair);
        psk_calls_printf(calls, "|%u|", pair->n_events);
        if (example && phrase->paraphrases.n_rows <= WITH_EXAMPLES)
            psk_calls_append_example(calls, site, example, side, map);
        g_string_append_c(calls, '}');
        phrase->support += pair->n_events;
    }
}

static int compare_keys(gconstpointer first, gconstpointer second)
{
    return strcmp((*(PskPhraseEntry *const *)first)->key, (*(PskPhraseEntry *const *)second)->key);
}

static int compare_support(gconstpointer first, gconstpointer second)
{
    int order = PSK_COMPARE((*(PskPhraseEntry *const *)second)->support,
                            (*(PskPhraseEntry *const *)first)->support);
    return order ? order : compare_keys(first, second);
}

static void add_phrase(PskSite *site, const PskPhraseEntry *phrase, gboolean is_leading)
{
    g_autoptr(GString) words = g_string_new(NULL);
    psk_calls_append_template(words, phrase->template, PSK_SLOTS_IN_LINE);
    g_autoptr(GString) calls = g_string_new(NULL);
    psk_calls_printf(calls, "{phrase|%p|%p|%u|", words, phrase->paraphrases.calls,
                     phrase->paraphrases.n_rows);
    psk_calls_append_rows(calls, &phrase->clusters, PSK_MOST_PHRASE_CLUSTERS);
    psk_pages_add_entry(site->pages, PSK_ENTRY_PHRASE, phrase->key, g_string_append_c(calls, '}'),
                        is_leading);
    psk_calls_printf(g_string_truncate(calls, 0), "{T|%s|%p|%u}", phrase->key, words,
                     phrase->paraphrases.n_rows);
    psk_search_index_add(site->search, phrase->template, phrase->support, calls);
    psk_search_index_add_lemmas(site->search, phrase->template);
}

static void add_index(PskSite *site, GPtrArray *leading)
{
    g_ptr_array_sort(leading, compare_keys);
    g_autoptr(GString) calls = g_string_new("{phrase-index|");
    for (guint i = 0; i < leading->len; i++) {
        const PskPhraseEntry *phrase = leading->pdata[i];
        append_link(g_string_append(calls, "{counted|"), phrase, phrase->template,
                    PSK_SLOTS_IN_LINE);
        psk_calls_printf(calls, "|%u}", phrase->paraphrases.n_rows);
    }
    psk_calls_printf(calls, "|%u|%u}", leading->len, g_hash_table_size(site->phrases));
    psk_pages_add(site->pages, "phrases/index.html", "Phrases", calls);
}

gboolean psk_site_add_phrases(PskSite *site, GError **error)
{
    g_autoptr(GPtrArray) phrases = psk_site_sort_entries(site->phrases, compare_support);
    for (guint i = 0; i < phrases->len; i++) {
        const PskPhraseEntry *phrase = phrases->pdata[i];
        add_phrase(site, phrase, i < site->n_leading[PSK_ENTRY_PHRASE]);
        GString *home = psk_site_add_row(site, &site->leading_phrases, HOME_PHRASES);
        if (home)
            append_link(home, phrase, phrase->template, PSK_SLOTS_IN_LINE);
    }
    g_ptr_array_set_size(phrases, (int)MIN(phrases->len, site->n_leading[PSK_ENTRY_PHRASE]));
    add_index(site, phrases);
    return TRUE;
}
