#include "evaluate/phrase-key.h"

#include "base/data.h"
#include "base/hash.h"
#include "ingest/lines.h"
#include "text/wordnet.h"

#define REVERSAL "@r@"

/* What every slot hashes to. */
enum { SLOT = 1 };

struct PskKeyMaker {
    PskWordNet *wordnet;
    GHashTable *articles;
    GHashTable *lemmas; /* by word */
};

PskKeyMaker *psk_key_maker_new(GError **error)
{
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(error);
    GHashTable *articles = wordnet ? psk_word_list_load("articles.txt", error) : NULL;
    if (!articles)
        return NULL;
    PskKeyMaker *maker = g_new(PskKeyMaker, 1);
    *maker = (PskKeyMaker){g_steal_pointer(&wordnet), articles,
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return maker;
}

void psk_key_maker_free(PskKeyMaker *maker)
{
    psk_wordnet_free(maker->wordnet);
    g_hash_table_unref(maker->articles);
    g_hash_table_unref(maker->lemmas);
    g_free(maker);
}

/* A word that is itself a verb is reduced only as an irregular form: "fell" becomes "fall", but
 * "need" does not become "nee". */
static char *dup_lemma(const PskWordNet *wordnet, const char *word)
{
    g_auto(GStrv) bases = psk_wordnet_knows(wordnet, PSK_WORDNET_VERB, word)
                              ? psk_wordnet_dup_irregular_bases(wordnet, PSK_WORDNET_VERB, word)
                              : psk_wordnet_dup_base_forms(wordnet, PSK_WORDNET_VERB, word);
    return g_strdup(*bases ? *bases : word);
}

static const char *get_lemma(PskKeyMaker *maker, const char *word)
{
    char *lemma = g_hash_table_lookup(maker->lemmas, word);
    if (!lemma) {
        lemma = dup_lemma(maker->wordnet, word);
        g_hash_table_insert(maker->lemmas, g_strdup(word), lemma);
    }
    return lemma;
}

/* The number of the slot that the word stands for, or -1 if it is no slot. */
static int get_slot(const char *word)
{
    if (g_str_equal(word, "{a0}") || (*word == '[' && g_str_has_suffix(word, ",1]")))
        return 0;
    return g_str_equal(word, "{a1}") || (*word == '[' && g_str_has_suffix(word, ",2]")) ? 1 : -1;
}

PskPhraseKey psk_key_maker_make(PskKeyMaker *maker, const char *phrase)
{
    g_autofree char *text = g_strstrip(psk_line_dup_plain(phrase));
    PskPhraseKey key = {0,
                        g_str_has_suffix(text, REVERSAL) ? PSK_SLOTS_CROSSED : PSK_SLOTS_IN_LINE};
    if (key.map == PSK_SLOTS_CROSSED)
        text[strlen(text) - strlen(REVERSAL)] = '\0';
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    guint n_slots = 0;
    for (char **word = words; *word; word++)
        if (get_slot(*word) >= 0 && n_slots++ == 0 && get_slot(*word) == 1)
            key.map = psk_slot_map_compose(key.map, PSK_SLOTS_CROSSED);
    /* Arguments that are not written stand before and after the words. */
    if (n_slots == 0 || (n_slots == 1 && get_slot(words[0]) < 0)) {
        key.hash = psk_hash_join(key.hash, SLOT);
        n_slots++;
    }
    for (char **word = words; *word; word++)
        if (get_slot(*word) >= 0)
            key.hash = psk_hash_join(key.hash, SLOT);
        else if (**word && !g_hash_table_contains(maker->articles, *word))
            key.hash = psk_hash_join(key.hash, psk_hash_string(get_lemma(maker, *word)));
    if (n_slots == 1)
        key.hash = psk_hash_join(key.hash, SLOT);
    return key;
}

guint64 psk_phrase_keys_join(PskPhraseKey first, PskPhraseKey second)
{
    return psk_hash_join(psk_hash_join(MIN(first.hash, second.hash), MAX(first.hash, second.hash)),
                         psk_slot_map_compose(first.map, second.map));
}
