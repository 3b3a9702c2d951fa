#include "../support/support.h"
#include "text/sorted-file.h"
#include "text/wordnet.h"

static void assert_words(GStrv words, const char *expected)
{
    g_autofree char *joined = g_strjoinv(",", words);
    g_assert_cmpstr(joined, ==, expected);
    g_strfreev(words);
}

static PskSynset first_sense(const PskWordNet *wordnet, PskWordNetClass class, const char *lemma)
{
    PskSynset synset = 0;
    g_assert_cmpuint(psk_wordnet_find_synsets(wordnet, class, lemma, &synset, 1), ==, 1);
    return synset;
}

static void test_senses(gconstpointer wordnet)
{
    static const struct {
        const char *lemma;
        PskWordNetClass class;
        guint senses;
    } cases[] = {
        {"buy", PSK_WORDNET_VERB, 5},       {"buy", PSK_WORDNET_NOUN, 1},
        {"Step Down", PSK_WORDNET_VERB, 2}, {"break", PSK_WORDNET_VERB, 59},
        {"'hood", PSK_WORDNET_NOUN, 1},     {"zyrian", PSK_WORDNET_NOUN, 1},
        {"buy", PSK_WORDNET_ADVERB, 0},     {"", PSK_WORDNET_NOUN, 0},
        {"zzzé", PSK_WORDNET_NOUN, 0},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskSynset synsets[64];
        g_assert_cmpuint(psk_wordnet_find_synsets(wordnet, cases[i].class, cases[i].lemma, synsets,
                                                  G_N_ELEMENTS(synsets)),
                         ==, cases[i].senses);
        g_assert_cmpint(psk_wordnet_knows(wordnet, cases[i].class, cases[i].lemma), ==,
                        cases[i].senses > 0);
    }
    g_assert_cmpuint(psk_wordnet_count_tags(wordnet, PSK_WORDNET_VERB, "buy", 0), ==, 104);
    g_assert_cmpuint(psk_wordnet_count_tags(wordnet, PSK_WORDNET_VERB, "buy", 2), ==, 2);
    g_assert_cmpuint(psk_wordnet_count_tags(wordnet, PSK_WORDNET_NOUN, "buy", 0), ==, 0);
}

static void test_forms(gconstpointer wordnet)
{
    assert_words(psk_wordnet_dup_base_forms(wordnet, PSK_WORDNET_VERB, "Bought"), "buy");
    assert_words(psk_wordnet_dup_base_forms(wordnet, PSK_WORDNET_VERB, "hoped"), "hope,hop");
    assert_words(psk_wordnet_dup_base_forms(wordnet, PSK_WORDNET_NOUN, "churches"), "church");
    assert_words(psk_wordnet_dup_base_forms(wordnet, PSK_WORDNET_VERB, "buy"), "");
    assert_words(psk_wordnet_dup_irregular_bases(wordnet, PSK_WORDNET_NOUN, "axes"), "ax,axis");
    g_autoptr(GHashTable) forms = psk_wordnet_map_irregular_forms(wordnet, PSK_WORDNET_VERB);
    const GPtrArray *of_go = g_hash_table_lookup(forms, "go");
    assert_words(g_strdupv((char **)of_go->pdata), "gone,went");
}

static void test_relations(gconstpointer wordnet)
{
    PskSynset buy = first_sense(wordnet, PSK_WORDNET_VERB, "buy"), target = 0;
    g_assert_cmpuint(psk_wordnet_get_lexicographer_file(wordnet, buy), ==, 40);
    g_assert_cmpuint(psk_wordnet_follow(wordnet, buy, PSK_WORDNET_HYPERNYM, &target, 1), ==, 1);
    g_assert_cmpuint(target, ==, first_sense(wordnet, PSK_WORDNET_VERB, "acquire"));
    PskSynset kill = first_sense(wordnet, PSK_WORDNET_VERB, "kill");
    g_assert_cmpuint(psk_wordnet_follow(wordnet, kill, PSK_WORDNET_CAUSE, &target, 1), ==, 1);
    g_assert_cmpuint(target, ==, first_sense(wordnet, PSK_WORDNET_VERB, "die"));
    PskSynset win = first_sense(wordnet, PSK_WORDNET_VERB, "win"), losses[16];
    g_assert_cmpuint(psk_wordnet_follow(wordnet, win, PSK_WORDNET_ANTONYM, &target, 1), ==, 1);
    psk_wordnet_find_synsets(wordnet, PSK_WORDNET_VERB, "lose", losses, G_N_ELEMENTS(losses));
    g_assert_cmpuint(target, ==, losses[1]);
}

/* A file this small makes its hash table at the first search. */
static void test_table_equals_search(void)
{
    static const char lines[] = "  1 licence\naxes ax\naxes axis\nbuy 1\nbuyer 2\nstep_down 3\nzoo";
    static const struct {
        const char *word, *rest;
    } cases[] = {{"axes", "axes ax\n"},
                 {"BUY", "buy 1"},
                 {"Step down", "step_down"},
                 {"zoo", "zoo"},
                 {"bu"},
                 {"buys"},
                 {"a"},
                 {"zoom"},
                 {""}};
    PskFileText text = {lines, lines + strlen(lines)};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskSortedFile *file = psk_sorted_file_new(text);
        for (int round = 0; round < 2; round++)
            g_assert_true(psk_sorted_file_find(file, cases[i].word).start ==
                          (cases[i].rest ? strstr(lines, cases[i].rest) : text.end));
        psk_sorted_file_free(file);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_autoptr(GError) error = NULL;
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(&error);
    g_assert_no_error(error);
    g_test_add_data_func("/wordnet/senses", wordnet, test_senses);
    g_test_add_data_func("/wordnet/forms", wordnet, test_forms);
    g_test_add_data_func("/wordnet/relations", wordnet, test_relations);
    g_test_add_func("/wordnet/table-equals-search", test_table_equals_search);
    return g_test_run();
}
