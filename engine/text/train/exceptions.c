#include "text/train/exceptions.h"

#include "text/lemmatizer.h"
#include "text/lexeme.h"
#include "text/train/example.h"

/* Once may be a slip, or a typing error that the treebank corrects. */
enum { FEWEST_OCCURRENCES = 2 };

typedef struct {
    guint votes; /* for the lemma of `word`, as Boyer and Moore count them to find a majority */
    const PskWord *word;
} Tally;

static void count(GTree *tallies, const PskWord *word)
{
    PskSpellingKey key = psk_spelling_key(word->form);
    if (word->upos == PSK_UPOS_PROPN || word->upos == PSK_UPOS_PUNCT || word->upos == PSK_UPOS_X ||
        strpbrk(key.text, " 0$@#:.-") || strchr(word->lemma, ' '))
        return;
    g_autofree char *entry = g_strconcat(key.text, " ", psk_xpos_get_name(word->xpos), NULL);
    Tally *tally = g_tree_lookup(tallies, entry);
    if (!tally)
        g_tree_insert(tallies, g_steal_pointer(&entry), tally = g_new0(Tally, 1));
    if (tally->votes == 0)
        tally->word = word;
    tally->votes += g_ascii_strcasecmp(tally->word->lemma, word->lemma) == 0 ? 1 : -1;
}

static int compare_entries(gconstpointer first, gconstpointer second, gpointer unused)
{
    return strcmp(first, second);
}

char *psk_find_lemma_exceptions(const GArray *treebank, const PskWordNet *wordnet)
{
    g_autoptr(GTree) tallies = g_tree_new_full(compare_entries, NULL, g_free, g_free);
    for (guint i = 0; i < treebank->len; i++) {
        PskExample tree = g_array_index(treebank, PskExample, i);
        for (int word = 0; word < tree.length; word++)
            count(tallies, &tree.words[word]);
    }
    g_autoptr(PskLemmatizer) rules = psk_lemmatizer_new(wordnet, "");
    GString *lines = g_string_new(NULL);
    for (GTreeNode *node = g_tree_node_first(tallies); node; node = g_tree_node_next(node)) {
        const Tally *tally = g_tree_node_value(node);
        g_autofree char *right = g_utf8_strdown(tally->word->lemma, -1);
        g_autofree char *found =
            psk_lemmatizer_dup_lemma(rules, tally->word->form, tally->word->xpos);
        /* A curly apostrophe has the same key as a straight one, so such words are always listed.
         */
        if (tally->votes >= FEWEST_OCCURRENCES &&
            (!g_str_equal(right, found) || strchr(right, '\'')))
            g_string_append_printf(lines, "%s %s\n", (const char *)g_tree_node_key(node), right);
    }
    return g_string_free(lines, FALSE);
}
