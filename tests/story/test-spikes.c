#include "../support/support.h"
#include "story/spike.h"

enum { DAYS = 6 };

static void test_spikes(void)
{
    static const struct {
        const char *name;
        guint articles[DAYS];
        guint totals[DAYS];
        guint outlets;
        gboolean is_spike, is_thin;
    } cases[] = {
        {"out of nowhere", {0, 0, 0, 0, 0, 9}, {900, 900, 900, 900, 900, 900}, 6, TRUE},
        {"one outlet's campaign", {0, 0, 0, 0, 0, 9}, {900, 900, 900, 900, 900, 900}, 1, FALSE},
        {"high every day",
         {300, 280, 320, 290, 310, 380},
         {900, 900, 900, 900, 900, 900},
         90,
         FALSE},
        {"only more news", {10, 10, 10, 10, 10, 40}, {900, 900, 900, 900, 900, 3600}, 30, FALSE},
        {"swings anyway", {2, 60, 1, 70, 3, 65}, {900, 900, 900, 900, 900, 900}, 30, FALSE},
        {"days without data", {30, 0, 0, 0, 0, 30}, {900, 0, 0, 0, 0, 900}, 20, FALSE},
        {"a thin day", {1, 0, 1, 0, 1, 8}, {900, 900, 900, 900, 900, 90}, 5, TRUE, TRUE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskSeriesPoint series[DAYS];
        for (int day = 0; day < DAYS; day++)
            series[day] = (PskSeriesPoint){
                day, {cases[i].articles[day], cases[i].outlets, cases[i].totals[day]}};
        PskSpike spike = psk_spike_measure(series, DAYS - 1);
        g_test_message("%s", cases[i].name);
        g_assert_cmpint(spike.is_spike, ==, cases[i].is_spike);
        g_assert_cmpint(spike.is_thin, ==, cases[i].is_thin);
    }
}

static void test_history_ends(void)
{
    PskSeriesPoint series[] = {{0, {50, 9, 900}}, {PSK_HISTORY_DAYS + 1, {50, 9, 900}}};
    g_assert_false(psk_spike_measure(series, 0).has_history);
    g_assert_false(psk_spike_measure(series, 1).has_history);
    series[0].date++;
    g_assert_cmpfloat_with_epsilon(psk_spike_measure(series, 1).expected, 50, 1e-9);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/spikes/cases", test_spikes);
    g_test_add_func("/spikes/history-ends", test_history_ends);
    return g_test_run();
}
