#include "corpus.h"

#include "lexicon/senses.h"

/* Takes every candidate for a sure two-way rule. Gives a sense a line: its types and members. */
static char *find_senses(Corpus *corpus)
{
    const GPtrArray *all = corpus_pool(corpus);
    for (guint i = 0; i < all->len; i++) {
        PskPooled *pooled = all->pdata[i];
        pooled->chances[PSK_RELATION_SAME] = 0.95;
        pooled->is_rule = TRUE;
    }
    g_autoptr(PskThesaurus) thesaurus = psk_thesaurus_new(corpus->wordnet);
    PskOpposites *opposites = psk_opposites_new(thesaurus, NULL);
    g_autoptr(GArray) senses = psk_senses_find(all, opposites, corpus->arena);
    psk_opposites_free(opposites);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < senses->len; i++) {
        const PskSense *sense = &g_array_index(senses, PskSense, i);
        g_string_append_printf(text, "%s, %s:", psk_type_get_name(sense->types[0]),
                               psk_type_get_name(sense->types[1]));
        for (guint m = 0; m < sense->n_members; m++)
            g_string_append_printf(text, " %s%c", sense->members[m].template,
                                   m + 1 < sense->n_members ? ',' : '\n');
    }
    return g_string_free(text, FALSE);
}

static void test_one_for_each_meaning(void)
{
    g_auto(Corpus) corpus = corpus_start();
    corpus_add(&corpus, "{a0} fire {a1}", "{a0} sack {a1}", "Norvik", "coach", 1, 9);
    corpus_add(&corpus, "{a0} dismiss {a1}", "{a0} fire {a1}", "Norvik", "coach", 11, 5);
    corpus_add(&corpus, "{a0} fire {a1}", "{a0} launch {a1}", "Iran", "missile", 21, 4);
    corpus_add(&corpus, "{a0} dismiss {a1}", "{a0} sack {a1}", "Norvik", "coach", 31, 3);
    corpus_add(&corpus, "{a0} oust {a1}", "{a0} sack {a1}", "Norvik", "coach", 41, 2);
    g_autofree char *found = find_senses(&corpus);
    g_assert_cmpstr(
        found, ==,
        "organization, person: {a0} fire {a1}, {a0} sack {a1}, {a0} dismiss {a1}, {a0} oust {a1}\n"
        "place, thing: {a0} fire {a1}, {a0} launch {a1}\n");
}

static void test_slots_agree(void)
{
    g_auto(Corpus) corpus = corpus_start();
    corpus_add(&corpus, "{a0} acquire {a1}", "{a0} buy {a1}", "Norvik", "factory", 1, 9);
    corpus_add(&corpus, "{a0} be sold to {a1}|sell", "{a1} buy {a0}", "factory", "Norvik", 11, 3);
    corpus_add(&corpus, "{a0} acquire {a1}", "{a1} be sold to {a0}|sell", "Norvik", "factory", 21,
               2);
    g_autofree char *found = find_senses(&corpus);
    g_assert_cmpstr(
        found, ==, "organization, thing: {a0} buy {a1}, {a0} acquire {a1}, {a1} be sold to {a0}\n");
}

static void test_no_opposites(void)
{
    g_auto(Corpus) corpus = corpus_start();
    corpus_add(&corpus, "{a0} change {a1}", "{a0} raise {a1}", "Norvik", "price", 1, 9);
    corpus_add(&corpus, "{a0} change {a1}", "{a0} lower {a1}", "Norvik", "price", 11, 3);
    g_autofree char *found = find_senses(&corpus);
    g_assert_cmpstr(found, ==, "organization, thing: {a0} change {a1}, {a0} raise {a1}\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lexicon/senses/one-for-each-meaning", test_one_for_each_meaning);
    g_test_add_func("/lexicon/senses/slots-agree", test_slots_agree);
    g_test_add_func("/lexicon/senses/no-opposites", test_no_opposites);
    return g_test_run();
}
