/* A page for each phrase with its paraphrases, and the index of the leading phrases. */
#include "base/id.h"
#include "base/order.h"
#include "core/template.h"
#include "release/site/quotes.h"

#include <string.h>

enum { HOME_PHRASES = 6, WITH_EXAMPLES = 8 };

PskPhraseNotes *psk_site_find_phrase(const PskSite *site, const char *template)
{
    g_autofree char *key = psk_dup_phrase_key(template);
    return g_hash_table_lookup(site->phrases, key);
}

static PskPhraseNotes *note_phrase(PskSite *site, const char *template)
{
    PskPhraseNotes *phrase = psk_site_find_phrase(site, template);
    if (!phrase) {
        phrase = g_new(PskPhraseNotes, 1);
        *phrase =
            (PskPhraseNotes){psk_dup_phrase_key(template), psk_template_dup_forward(template)};
        g_hash_table_insert(site->phrases, phrase->key, phrase);
    }
    return phrase;
}

static void sketch_link(GString *sketch, const PskPhraseNotes *phrase, const char *template,
                        gboolean swapped)
{
    psk_sketch(sketch, "{t|%s|", phrase ? phrase->key : "");
    psk_sketch_template(sketch, template, swapped);
    g_string_append_c(sketch, '}');
}

void psk_sketch_phrase(GString *sketch, const PskSite *site, const char *template, gboolean swapped)
{
    sketch_link(sketch, psk_site_find_phrase(site, template), template, swapped);
}

void psk_site_note_paraphrases(PskSite *site, const PskPairRow *pair,
                               const PskEvidenceExample *example)
{
    PskPhraseNotes *phrases[] = {note_phrase(site, pair->templates[0]),
                                 note_phrase(site, pair->templates[1])};
    /* "A meet B" pairs with "B meet A", which is the same phrase. */
    for (guint side = 0; side < (phrases[0] == phrases[1] ? 1U : 2U); side++) {
        PskPhraseNotes *phrase = phrases[side];
        gboolean swapped = psk_template_is_reversed(pair->templates[side]);
        GString *sketch = psk_site_rows_add(&phrase->paraphrases, G_MAXUINT);
        psk_sketch(sketch, "{also|%s|", psk_id_format(PSK_ID_PAIR, pair->id).text);
        sketch_link(sketch, phrases[!side], pair->templates[!side], swapped);
        psk_sketch_measure(g_string_append_c(sketch, '|'), pair);
        psk_sketch(sketch, "|%u|", pair->n_events);
        if (example && phrase->paraphrases.n_rows <= WITH_EXAMPLES)
            psk_sketch_example(sketch, site, example, side, swapped);
        g_string_append_c(sketch, '}');
        phrase->support += pair->n_events;
    }
}

static int compare_keys(gconstpointer first, gconstpointer second)
{
    return strcmp((*(PskPhraseNotes *const *)first)->key, (*(PskPhraseNotes *const *)second)->key);
}

static int compare_support(gconstpointer first, gconstpointer second)
{
    int order = PSK_COMPARE((*(PskPhraseNotes *const *)second)->support,
                            (*(PskPhraseNotes *const *)first)->support);
    return order ? order : compare_keys(first, second);
}

static void add_phrase(PskSite *site, const PskPhraseNotes *phrase, gboolean is_leading)
{
    g_autoptr(GString) words = g_string_new(NULL);
    psk_sketch_template(words, phrase->template, FALSE);
    g_autoptr(GString) sketch = g_string_new(NULL);
    psk_sketch(sketch, "{phrase|%p|%p|%u|", words, phrase->paraphrases.sketch,
               phrase->paraphrases.n_rows);
    psk_sketch_rows(sketch, &phrase->clusters, PSK_MOST_PHRASE_CLUSTERS);
    psk_pages_add_entry(site->pages, PSK_ENTRY_PHRASE, phrase->key, g_string_append_c(sketch, '}'),
                        is_leading);
    psk_sketch(g_string_truncate(sketch, 0), "{T|%s|%p|%u}", phrase->key, words,
               phrase->paraphrases.n_rows);
    psk_search_index_add(site->search, phrase->template, phrase->support, sketch);
    psk_search_index_add_lemmas(site->search, phrase->template);
}

static void add_index(PskSite *site, GPtrArray *leading)
{
    g_ptr_array_sort(leading, compare_keys);
    g_autoptr(GString) sketch = g_string_new("{phrase-index|");
    for (guint i = 0; i < leading->len; i++) {
        const PskPhraseNotes *phrase = leading->pdata[i];
        sketch_link(g_string_append(sketch, "{counted|"), phrase, phrase->template, FALSE);
        psk_sketch(sketch, "|%u}", phrase->paraphrases.n_rows);
    }
    psk_sketch(sketch, "|%u|%u}", leading->len, g_hash_table_size(site->phrases));
    psk_pages_add(site->pages, "phrases/index.html", "Phrases", sketch);
}

gboolean psk_site_add_phrases(PskSite *site, GError **error)
{
    g_autoptr(GPtrArray) phrases = psk_site_sort_notes(site->phrases, compare_support);
    for (guint i = 0; i < phrases->len; i++) {
        const PskPhraseNotes *phrase = phrases->pdata[i];
        add_phrase(site, phrase, i < site->n_leading[PSK_ENTRY_PHRASE]);
        GString *home = psk_site_rows_add(&site->leading_phrases, HOME_PHRASES);
        if (home)
            sketch_link(home, phrase, phrase->template, FALSE);
    }
    g_ptr_array_set_size(phrases, (int)MIN(phrases->len, site->n_leading[PSK_ENTRY_PHRASE]));
    add_index(site, phrases);
    return TRUE;
}
