/* The counts of days add up in any order, and can be taken away again. */
#include "../support/support.h"
#include "model/statistics/statistics.h"

/* A day on which two outlets join the same two words, with these verbs. */
static GBytes *count_day(const PskWordNet *wordnet, const char *first, const char *second)
{
    PskProposition propositions[2];
    PskPassage passages[2];
    PskReading readings[2];
    for (int i = 0; i < 2; i++) {
        propositions[i] = (PskProposition){test_make_phrase(i ? second : first, NULL).predicate,
                                           {{.head = {0, 6}}, {.head = {7, 15}}},
                                           ""};
        passages[i] = (PskPassage){PSK_PASSAGE_TITLE, "Norvik Tellwave", &propositions[i], 1};
        readings[i] = (PskReading){"", "", "", 0, &passages[i], 1};
    }
    g_autoptr(GBytes) bytes = psk_day_pack(readings, 2);
    g_autoptr(PskDay) day = psk_day_unpack(0, bytes, NULL);
    return psk_statistics_count_day(day, wordnet);
}

static float measure(GBytes *const *days, const int *times, guint n)
{
    g_autoptr(PskStatistics) statistics = psk_statistics_new(PSK_STATISTICS_FOR_EVENTS);
    for (guint i = 0; i < n; i++)
        g_assert_true(psk_statistics_add(statistics, days[i], times[i], NULL));
    psk_statistics_finish(statistics);
    return psk_cooccurrence_measure(
               statistics->cooccurrence, test_make_phrase("{a0} buy {a1}", NULL).predicate,
               test_make_phrase("{a0} acquire {a1}", NULL).predicate, PSK_SLOTS_IN_LINE)
        .verbs;
}

static void test_counts_add_up(void)
{
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(NULL);
    g_autoptr(GBytes) same = count_day(wordnet, "{a0} buy {a1}", "{a0} acquire {a1}");
    g_autoptr(GBytes) other = count_day(wordnet, "{a0} buy {a1}", "{a0} sue {a1}");
    /* One day is the event itself, and so no evidence. */
    g_assert_cmpfloat(measure(&same, (int[]){1}, 1), ==, 0);
    float twice = measure(&same, (int[]){2}, 1);
    float diluted = measure((GBytes *[]){same, same, other}, (int[]){1, 1, 1}, 3);
    g_assert_cmpfloat(diluted, >, 0);
    g_assert_cmpfloat(diluted, <, twice);
    g_assert_cmpfloat(measure((GBytes *[]){other, same, same}, (int[]){1, 1, 1}, 3), ==, diluted);
    g_assert_cmpfloat(measure((GBytes *[]){other, same, other}, (int[]){1, 2, -1}, 3), ==, twice);

    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(same, 0, g_bytes_get_size(same) - 1);
    g_autoptr(PskStatistics) statistics = psk_statistics_new(PSK_STATISTICS_FOR_PAIRS);
    g_assert_false(psk_statistics_add(statistics, cut, 1, NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/statistics/counts-add-up", test_counts_add_up);
    return g_test_run();
}
