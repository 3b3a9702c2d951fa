#include "../support/support.h"
#include "base/data.h"
#include "event/amount.h"
#include "event/spelling.h"
#include "story/terms.h"

static void test_terms(void)
{
    static const struct {
        const char *first, *second;
        gboolean equal;
    } cases[] = {
        {"U.S.", "US", TRUE},
        {"the Norvik's", "NORVIK", TRUE},
        {"Norvik’s plans", "norvik plan", TRUE},
        {"São Tomé", "Sao Tome", TRUE},
        {"3,000 cities", "3000 city", TRUE},
        {"churches, taxes, viruses", "church tax virus", TRUE},
        {"Bank of Aldany", "Bank Aldany", TRUE},
        {"WHO", "who", FALSE},
        {"2.5", "25", FALSE},
        {"O'Hara", "O", FALSE},
    };
    g_autoptr(PskVocabulary) vocabulary = psk_vocabulary_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) first = g_array_new(FALSE, FALSE, sizeof(PskTerm));
        g_autoptr(GArray) second = g_array_new(FALSE, FALSE, sizeof(PskTerm));
        psk_terms_collect(vocabulary, cases[i].first, -1, first);
        psk_terms_collect(vocabulary, cases[i].second, -1, second);
        g_test_message("%s", cases[i].first);
        g_assert_cmpint(first->len == second->len &&
                            memcmp(first->data, second->data, first->len * sizeof(PskTerm)) == 0,
                        ==, cases[i].equal);
    }
}

static void test_amounts(void)
{
    static const struct {
        const char *first, *second;
        gboolean agree;
    } cases[] = {
        {"$400m", "400 million dollars", TRUE},
        {"$1.2bn", "$1,200 million", TRUE},
        {"Rs 5 crore", "50 million rupees", TRUE},
        {"twenty-five", "25", TRUE},
        {"two dozen", "24", TRUE},
        {"5%", "5 per cent", TRUE},
        {"3,012 jobs", "3,000 jobs", TRUE},
        {"$1.14bn", "$1.1bn", TRUE},
        {"1.1 million", "1,100,000", TRUE},
        {"7,412 points", "7,330 points", FALSE},
        {"4.2%", "4.3%", FALSE},
        {"$400m", "£400m", FALSE},
        {"$400m", "$400bn", FALSE},
        {"90", "91", FALSE},
        {"2020", "2021", FALSE},
        {"COVID-19 cases", "19 cases", FALSE},
    };
    g_autoptr(GHashTable) words = psk_word_list_load("amounts.txt", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskAmount first = psk_amount_read(words, cases[i].first, strlen(cases[i].first));
        PskAmount second = psk_amount_read(words, cases[i].second, strlen(cases[i].second));
        g_test_message("%s", cases[i].first);
        g_assert_cmpint(psk_amounts_agree(first, second), ==, cases[i].agree);
        if (cases[i].agree)
            g_assert_cmpuint(psk_amount_get_key(first), ==, psk_amount_get_key(second));
    }
}

static void test_spellings(void)
{
    static const struct {
        const char *text;
        guint64 settled; /* the place of the text that it is taken for */
    } cases[] = {
        {"Mohammed", 0}, {"Mohamed", 0}, {"Muhammed", 0},   {"Mahmoud", 3},
        {"Iran", 4},     {"Iraq", 5},    {"Tellwave 4", 6}, {"Tellwave 5", 7},
    };
    g_autoptr(PskSpellings) spellings = psk_spellings_new();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpuint(psk_spellings_settle(spellings, cases[i].text, strlen(cases[i].text), i),
                         ==, cases[i].settled);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/words/terms", test_terms);
    g_test_add_func("/words/amounts", test_amounts);
    g_test_add_func("/words/spellings", test_spellings);
    return g_test_run();
}
