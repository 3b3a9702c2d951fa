#include "ingest/pages/page-match.h"

#include "base/data.h"

/* Words match by their first letters, so that "acquires" meets "acquisition". An item of very few
 * words needs only one match. */
enum { STEM_BYTES = 4, SHORTEST_WORD = 3, FEW_WORDS = 4, MATCHES_NEEDED = 2 };

struct PskPageMatcher {
    GHashTable *stop_words;
    GStrv notices;
};

PskPageMatcher *psk_page_matcher_load(GError **error)
{
    g_autoptr(GHashTable) lines = psk_word_list_load("pages.txt", error);
    GHashTable *stop_words = lines ? psk_word_list_load("stop-words.txt", error) : NULL;
    if (!stop_words)
        return NULL;
    const char *notices = g_hash_table_lookup(lines, "notice");
    PskPageMatcher *matcher = g_new(PskPageMatcher, 1);
    *matcher = (PskPageMatcher){stop_words, g_strsplit(notices ? notices : "", "\t", -1)};
    return matcher;
}

void psk_page_matcher_free(PskPageMatcher *matcher)
{
    g_hash_table_unref(matcher->stop_words);
    g_strfreev(matcher->notices);
    g_free(matcher);
}

/* The words of the outlet's name are left out: every page of its site has them. */
static GHashTable *find_stems(const PskPageMatcher *matcher, const char *text, const char *outlet)
{
    GHashTable *stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) words = g_str_tokenize_and_fold(text, NULL, NULL);
    for (char **word = words; *word; word++) {
        if (strlen(*word) >= SHORTEST_WORD && !strcasestr(outlet, *word) &&
            !g_hash_table_contains(matcher->stop_words, *word))
            g_hash_table_add(stems, g_strndup(*word, STEM_BYTES));
    }
    return stems;
}

gboolean psk_page_matches(const PskPageMatcher *matcher, const PskArticle *item, const char *text)
{
    g_autofree char *known = g_strconcat(item->title, "\n", item->text, NULL);
    for (char **notice = matcher->notices; *notice; notice++) {
        if (strcasestr(text, *notice) && !strcasestr(known, *notice))
            return FALSE;
    }
    g_autoptr(GHashTable) known_stems = find_stems(matcher, known, item->outlet);
    g_autoptr(GHashTable) stems = find_stems(matcher, text, item->outlet);
    guint n_shared = 0;
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, stems);
    for (gpointer stem; g_hash_table_iter_next(&entries, &stem, NULL);)
        n_shared += g_hash_table_contains(known_stems, stem);
    return n_shared >= (g_hash_table_size(known_stems) > FEW_WORDS ? MATCHES_NEEDED : 1);
}
