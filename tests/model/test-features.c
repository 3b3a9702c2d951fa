#include "../support/support.h"
#include "base/data.h"

#include "model/features/past-time.h"
#include "text/thesaurus.h"

static void test_predicate_parts(void)
{
    static const struct {
        const char *template, *head;
        PskPropositionFlags flags;
        const char *control, *particle, *object, *preposition;
        gboolean is_negative, is_gerund;
    } cases[] = {
        {"{a0} buy {a1}", "buy", 0, "", "", "", ""},
        {"{a0} agree to cut tie with {a1}", "cut", 0, "agree", "", "tie", "with"},
        {"{a0} step down from {a1}", "step", 0, "", "down", "", "from"},
        {"{a0} be snapped up by {a1}", "snap", PSK_PROPOSITION_PASSIVE, "", "up", "", "by"},
        {"{a0} be former chairman of {a1}", "chairman", PSK_PROPOSITION_COPULAR, "", "", "former",
         "of"},
        {"reveal {a0} to {a1}", "reveal", 0, "", "", "", "to"},
        {"{a0} not sign {a1}", "sign", 0, "", "", "", "", TRUE},
        {"{a0} refuse to sign {a1}", "sign", 0, "refuse", "", "", "", TRUE},
        {"{a0} apologise for post {a1}", "post", 0, "apologise", "", "", "", FALSE, TRUE},
        {"{a0} not deny {a1}", "deny", 0, "", "", "", "", FALSE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const PskPredicate *predicate =
            test_build_phrase(cases[i].template, cases[i].head,
                              cases[i].flags & PSK_PROPOSITION_COPULAR ? PSK_PREDICATE_COPULA
                                                                       : PSK_PREDICATE_VERB,
                              cases[i].flags & PSK_PROPOSITION_PASSIVE)
                .predicate;
        g_test_message("%s", cases[i].template);
        g_assert_cmpstr(predicate->template, ==, cases[i].template);
        g_assert_cmpstr(predicate->control, ==, cases[i].control);
        g_assert_cmpstr(predicate->particle, ==, cases[i].particle);
        g_assert_cmpstr(predicate->objects.n ? predicate->objects.items[0] : "", ==,
                        cases[i].object);
        g_assert_cmpstr(psk_predicate_get_preposition(predicate), ==, cases[i].preposition);
        g_assert_cmpint(psk_predicate_is(predicate, PSK_PREDICATE_NEGATIVE), ==,
                        cases[i].is_negative);
        g_assert_cmpint(psk_predicate_is(predicate, PSK_PREDICATE_GERUND), ==, cases[i].is_gerund);
    }
}

static void test_past_time(void)
{
    static const struct {
        const char *text;
        PskTense tense;
        gboolean looks_back;
    } cases[] = {
        {"Norvik bought Tellwave last year.", PSK_TENSE_PAST, TRUE},
        {"Two years ago, Norvik bought Tellwave.", PSK_TENSE_PAST, TRUE},
        {"Norvik bought Tellwave in 2024", PSK_TENSE_PAST, TRUE},
        {"At the time Norvik bought Tellwave", PSK_TENSE_PAST, TRUE},
        {"Norvik bought Tellwave in 2025", PSK_TENSE_PAST, FALSE},
        {"Norvik bought Tellwave for 2000 crowns", PSK_TENSE_PAST, FALSE},
        {"Norvik bought Tellwave on Monday, a year ago to the day.", PSK_TENSE_PAST, FALSE},
        {"Norvik bought Tellwave in Chicago", PSK_TENSE_PAST, FALSE},
        {"Norvik buys Tellwave after last year's row", PSK_TENSE_PRESENT, FALSE},
    };
    g_autoptr(GHashTable) words = psk_word_list_load("past-time.txt", NULL);
    PskDate day = 0;
    g_assert_true(psk_date_parse("2025-03-01", &day, NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *text = cases[i].text;
        PskReading article = {.published = (gint64)day * PSK_SECONDS_PER_DAY};
        PskPassage sentence = {.text = text, .article = &article};
        PskProposition proposition = {.sentence = &sentence, .tense = cases[i].tense};
        proposition.args[1].core.end = strstr(text, "Tellwave") - text + strlen("Tellwave");
        g_test_message("%s", text);
        g_assert_cmpint(psk_proposition_looks_back(words, &proposition), ==, cases[i].looks_back);
    }
}

static PskRelatedness relate(PskThesaurus *thesaurus, const char *first, const char *second)
{
    PskRelatedness relatedness = {0};
    psk_relatedness_raise(&relatedness, psk_thesaurus_look_up(thesaurus, first, TRUE),
                          psk_thesaurus_look_up(thesaurus, second, TRUE), 1);
    return relatedness;
}

static void test_relatedness(void)
{
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(NULL);
    g_autoptr(PskThesaurus) thesaurus = psk_thesaurus_new(wordnet);
    g_assert_cmpfloat(relate(thesaurus, "buy", "purchase").synonyms, ==, 1);
    g_assert_cmpfloat(relate(thesaurus, "buy", "purchase").antonyms, ==, 0);
    g_assert_cmpfloat(relate(thesaurus, "buy", "acquire").hypernym, ==, 1);
    g_assert_cmpfloat(relate(thesaurus, "sell", "buy").antonyms, ==, 1);
    g_assert_cmpfloat(relate(thesaurus, "kill", "die").cause, ==, 1);
    g_assert_cmpfloat(relate(thesaurus, "step down", "resign").synonyms, >, 0.5);
    g_assert_cmpfloat(relate(thesaurus, "buy", "blorf").same_field, ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/features/parts", test_predicate_parts);
    g_test_add_func("/features/past-time", test_past_time);
    g_test_add_func("/features/relatedness", test_relatedness);
    return g_test_run();
}
