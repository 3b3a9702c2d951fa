/* Comparing texts over a small, invented lexicon, with the shipped weights. */
#include "../support/support.h"
#include "invented.h"
#include "lexicon/compare.h"

static PskComparer *comparer;
static PskCompareScratch *scratch;
static PskArena *arena;

static PskComparison compare(const char *first, const char *second)
{
    PskComparison result;
    psk_comparer_compare(comparer, scratch, (const char *[]){first, second}, 1, arena, &result);
    return result;
}

static void test_matches(void)
{
    static const char *const cases[][4] = {
        {"Norvik buys Tellwave", "Norvik buys Tellwave", "{a0} buy {a1}", "{a0} buy {a1}"},
        {"Norvik buys Tellwave", "Norvik snaps up Tellwave", "{a0} buy {a1}", "{a0} snap up {a1}"},
        {"Norvik buys Tellwave", "Tellwave was sold to Norvik", "{a0} buy {a1}",
         "{a1} be sold to {a0}"},
        {"Norvik buys Tellwave", "Tellwave was bought by Norvik", "{a0} buy {a1}",
         "{a1} be bought by {a0}"},
        /* The rule in a more general form, and two members of a sense that no rule joins. */
        {"Norvik agrees to buy Tellwave", "Norvik snaps up Tellwave", "{a0} agree to buy {a1}",
         "{a0} snap up {a1}"},
        {"Norvik snaps up Tellwave", "Tellwave was sold to Norvik", "{a0} snap up {a1}",
         "{a1} be sold to {a0}"},
        {"Ada Halden resigns", "Halden steps down", "{a0} resign", "{a0} step down"},
        {"Ade Okonta dies", "Fans mourn the death of Ade Okonta", "{a0} die", "death of {a0}"},
        /* Only WordNet has this one. */
        {"Norvik buys Tellwave", "Norvik purchases Tellwave", "{a0} buy {a1}",
         "{a0} purchase {a1}"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s / %s", cases[i][0], cases[i][1]);
        PskComparison result = compare(cases[i][0], cases[i][1]);
        g_assert_cmpuint(result.n_matches, >, 0);
        g_assert_cmpstr(result.matches[0].templates[0], ==, cases[i][2]);
        g_assert_cmpstr(result.matches[0].templates[1], ==, cases[i][3]);
        g_assert_cmpfloat(result.matches[0].confidence, >, 0.5);
    }
}

/* Nothing relates these words, but they stand in the same place in reports of one event. */
static void test_match_by_place(void)
{
    PskComparison result = compare("Norvik touts new solar bike at Oslo trade fair",
                                   "Norvik parades new solar bike at Oslo trade fair");
    g_assert_cmpuint(result.n_matches, >, 0);
    g_assert_nonnull(strstr(result.matches[0].templates[0], "tout"));
    g_assert_nonnull(strstr(result.matches[0].templates[1], "parade"));
    g_assert_cmpint(result.matches[0].source, ==, PSK_ALIGNED_BY_NOTHING);
    g_assert_cmpfloat(result.matches[0].confidence, <=, 0.6);
}

static void test_one_event(void)
{
    static const char *const cases[][2] = {
        {"Norvik buys Tellwave", "Norvik snaps up Tellwave"},
        {"Norvik buys Tellwave", "Tellwave was sold to Norvik"},
        {"Ada Halden resigns", "Ada Halden steps down"},
        {"Ada Halden meets Jon Veske", "Jon Veske meets Ada Halden"},
        {"Norvik buys Tellwave for $400 million", "Norvik snaps up Tellwave for $400m"},
        {"U.S. sacks 1,200 inspectors", "United States fires 1200 inspectors"},
        {"\u00dcnal buys a caf\u00e9", "U\u0308nal buys a cafe\u0301"},
        {"NORVIK BUYS TELLWAVE", "norvik buys tellwave"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s / %s", cases[i][0], cases[i][1]);
        PskComparison result = compare(cases[i][0], cases[i][1]);
        g_assert_cmpfloat(result.same_event, >, 0.6);
        g_assert_cmpfloat(result.entails, >, 0.5);
    }
}

static void test_near_misses(void)
{
    static const char *const cases[][2] = {
        {"Norvik buys Tellwave", "Tellwave buys Norvik"},
        {"Norvik snaps up Tellwave", "Norvik was sold to Tellwave"},
        {"Norvik buys Tellwave", "Norvik does not buy Tellwave"},
        {"Norvik buys Tellwave", "Norvik sells Tellwave"},
        {"Veskia bans fireworks", "Veskia lifts ban on fireworks"},
        {"Norvik buys Tellwave", "Norvik buys Aldermoor"},
        {"Norvik buys Tellwave", "Norvik visits Tellwave"},
        {"Ada Halden resigns", "Jon Veske resigns"},
        {"Norvik cuts 300 jobs", "Norvik cuts 900 jobs"},
        {"Halden visited Veskia on Monday", "Halden visited Veskia on Friday"},
        {"Norvik buys Tellwave", "Floods hit northern Talmora"},
        {"Norvik buys Tellwave", ""},
        {"", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s / %s", cases[i][0], cases[i][1]);
        PskComparison result = compare(cases[i][0], cases[i][1]);
        g_assert_cmpfloat(result.same_event, <, 0.5);
        g_assert_cmpfloat(result.entails, <, 0.5);
    }
    g_assert_cmpuint(compare(cases[0][0], cases[0][1]).n_matches, ==, 0);
    g_assert_cmpuint(compare(cases[2][0], cases[2][1]).n_matches, ==, 0);
}

static void test_one_way(void)
{
    static const char *const cases[][2] = {
        {"Norvik buys Tellwave for $400 million", "Norvik snaps up Tellwave"},
        {"Halden resigns after fraud scandal", "Halden steps down"},
        {"Halden was murdered in Veskia", "Halden was killed"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s / %s", cases[i][0], cases[i][1]);
        double backward = compare(cases[i][1], cases[i][0]).entails;
        g_assert_cmpfloat(backward, <, 0.5);
        g_assert_cmpfloat(compare(cases[i][0], cases[i][1]).entails, >, backward);
    }
    g_assert_cmpfloat(compare("Norvik may buy Tellwave", "Norvik buys Tellwave").entails, <, 0.5);
}

static char *make_text(GRand *random)
{
    static const char *const words[] = {
        "Norvik", "Tellwave", "Halden", "buys", "snaps", "up",   "resigns", "not", "the", "300",
        "$4m",    "to",       "sold",   "'s",   "’",     "U.S.", "Ünal",    "-",   "?",   "東京"};
    GString *text = g_string_new(NULL);
    for (int n = g_rand_int_range(random, 0, 12); n > 0; n--)
        g_string_append_printf(text, "%s%s",
                               words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))],
                               g_rand_int_range(random, 0, 5) ? " " : "");
    return g_string_free(text, FALSE);
}

static void test_any_texts(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    for (int i = 0; i < 500; i++) {
        g_autofree char *first = make_text(random), *second = make_text(random);
        PskComparison result = compare(first, second);
        g_assert_true(result.same_event >= 0 && result.same_event <= 1);
        g_assert_true(result.entails >= 0 && result.entails <= 1);
        g_assert_cmpfloat(compare(second, first).same_event, ==, result.same_event);
        for (guint j = 0; j < result.n_matches; j++)
            g_assert_cmpfloat(result.matches[j].confidence, <=,
                              j > 0 ? result.matches[j - 1].confidence : 1);
    }
}

static void test_long_text(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    while (text->len < (gsize)2 * PSK_MOST_COMPARED_BYTES)
        g_string_append(text, "Ünal buys Tellwave. ");
    g_assert_cmpuint(compare(text->str, "Ünal snaps up Tellwave").n_matches, >, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_autoptr(GError) error = NULL;
    g_autoptr(PskLexicon) lexicon = invented_lexicon_new();
    comparer = psk_comparer_new(lexicon, (PskCompareOptions){0}, &error);
    g_assert_no_error(error);
    scratch = psk_compare_scratch_new(comparer, &error);
    g_assert_no_error(error);
    arena = psk_arena_new();
    g_test_add_func("/compare/matches", test_matches);
    g_test_add_func("/compare/match-by-place", test_match_by_place);
    g_test_add_func("/compare/one-event", test_one_event);
    g_test_add_func("/compare/near-misses", test_near_misses);
    g_test_add_func("/compare/one-way", test_one_way);
    g_test_add_func("/compare/any-texts", test_any_texts);
    g_test_add_func("/compare/long-text", test_long_text);
    int status = g_test_run();
    psk_arena_free(arena);
    psk_compare_scratch_free(scratch);
    psk_comparer_free(comparer);
    return status;
}
