#include "release/site/search.h"

#include "base/data.h"
#include "release/site/keys.h"
#include "text/wordnet.h"

enum { PREFIX_LENGTH = 3 };

/* How an entry's word matches a prefix. One or two letters would find too much, as "be" and "to"
 * do, so such a prefix keeps only so many entries of each kind, unless the entry has no longer word
 * to be found by.
 */
typedef enum { FIT_BEGUN, FIT_SHORT_WORD, FIT_CERTAIN, N_FITS } Fit;
static const guint most_entries[N_FITS] = {20, 500, G_MAXUINT};

typedef struct {
    GString *lines;
    guint last_entry;
    char kind;               /* of the latest entries */
    guint n_entries[N_FITS]; /* of that kind */
} Prefix;

struct PskSearchIndex {
    GTree *prefixes; /* by key */
    GTree *lemmas;
    guint n_entries;
};

static int compare_keys(gconstpointer first, gconstpointer second, gpointer unused)
{
    return strcmp(first, second);
}

static void free_prefix(gpointer prefix)
{
    psk_calls_free(((Prefix *)prefix)->lines);
    g_free(prefix);
}

PskSearchIndex *psk_search_index_new(void)
{
    PskSearchIndex *index = g_new0(PskSearchIndex, 1);
    index->prefixes = g_tree_new_full(compare_keys, NULL, g_free, free_prefix);
    index->lemmas = g_tree_new_full(compare_keys, NULL, g_free, NULL);
    return index;
}

void psk_search_index_free(PskSearchIndex *index)
{
    g_tree_unref(index->prefixes);
    g_tree_unref(index->lemmas);
    g_free(index);
}

static void add_under(PskSearchIndex *index, const char *key, Fit fit, char kind, const char *line)
{
    Prefix *prefix = g_tree_lookup(index->prefixes, key);
    if (!prefix) {
        prefix = g_new(Prefix, 1);
        *prefix = (Prefix){g_string_new(NULL)};
        g_tree_insert(index->prefixes, g_strdup(key), prefix);
    }
    if (prefix->kind != kind)
        *prefix = (Prefix){prefix->lines, .kind = kind};
    if (prefix->last_entry == index->n_entries || prefix->n_entries[fit]++ >= most_entries[fit])
        return;
    prefix->last_entry = index->n_entries;
    g_string_append(prefix->lines->len > 0 ? g_string_append_c(prefix->lines, '\n') : prefix->lines,
                    line);
}

void psk_search_index_add(PskSearchIndex *index, const char *text, guint weight,
                          const GString *calls)
{
    index->n_entries++;
    g_autofree char *words = psk_dup_search_words(text);
    g_autofree char *line = g_strdup_printf("%u\t%s\t%s", weight, words, calls->str);
    g_auto(GStrv) each = g_strsplit(words, " ", -1);
    Fit whole_word = FIT_CERTAIN;
    for (char **word = each; *word; word++)
        if (g_utf8_strlen(*word, -1) >= PREFIX_LENGTH)
            whole_word = FIT_SHORT_WORD;
    for (char **word = each; *word; word++) {
        char key[sizeof "s-" + PREFIX_LENGTH] = "s-";
        const char *at = *word;
        for (guint length = 1; length <= PREFIX_LENGTH && *at; length++) {
            key[length + 1] = g_ascii_isalnum(*at) ? *at : '_';
            at = g_utf8_next_char(at);
            add_under(index, key,
                      length == PREFIX_LENGTH ? FIT_CERTAIN
                      : *at                   ? FIT_BEGUN
                                              : whole_word,
                      calls->str[1], line);
        }
    }
}

void psk_search_index_add_lemmas(PskSearchIndex *index, const char *template)
{
    g_autofree char *words = psk_dup_search_words(template);
    g_auto(GStrv) each = g_strsplit(words, " ", -1);
    for (char **word = each; *word; word++)
        if (!g_tree_lookup_node(index->lemmas, *word))
            g_tree_insert(index->lemmas, g_strdup(*word), NULL);
}

/* A line for each irregular form: the form and its lemma. */
static void append_forms(GString *calls, const PskWordNet *wordnet, const char *lemma)
{
    for (PskWordNetClass class = PSK_WORDNET_NOUN; class <= PSK_WORDNET_VERB; class ++) {
        if (!psk_wordnet_knows(wordnet, class, lemma))
            continue;
        g_auto(GStrv) forms = psk_wordnet_dup_irregular_forms(wordnet, class, lemma);
        for (char **form = forms; *form; form++)
            psk_calls_printf(calls, "%s\t%s\n", *form, lemma);
    }
}

/* A word list as lines of the same shape, with `prefix` before each entry. A slot stands for
 * nothing. */
static gboolean append_word_list(GString *calls, const char *name, const char *prefix,
                                 GError **error)
{
    g_autoptr(GHashTable) list = psk_word_list_load(name, error);
    if (!list)
        return FALSE;
    g_autoptr(GList) words = g_list_sort_with_data(g_hash_table_get_keys(list), compare_keys, NULL);
    for (const GList *word = words; word; word = word->next) {
        const char *value = g_hash_table_lookup(list, word->data);
        psk_calls_printf(calls, "%s%s\t%s\n", prefix, (const char *)word->data,
                         psk_read_slot(value) < 0 ? value : "");
    }
    return TRUE;
}

gboolean psk_search_index_add_records(const PskSearchIndex *index, PskPages *pages, GError **error)
{
    g_autoptr(GString) forms = g_string_new(NULL);
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(error);
    if (!wordnet || !append_word_list(forms, "search-words.txt", "", error) ||
        !append_word_list(forms, "endings.txt", "-", error))
        return FALSE;
    for (GTreeNode *node = g_tree_node_first(index->lemmas); node; node = g_tree_node_next(node))
        append_forms(forms, wordnet, g_tree_node_key(node));
    psk_pages_add_record(pages, "forms", g_string_truncate(forms, MAX(forms->len, 1) - 1));
    for (GTreeNode *node = g_tree_node_first(index->prefixes); node; node = g_tree_node_next(node))
        psk_pages_add_record(pages, g_tree_node_key(node),
                             ((Prefix *)g_tree_node_value(node))->lines);
    return TRUE;
}
