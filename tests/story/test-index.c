#include "../support/support.h"
#include "story/history.h"

enum { N_ARTICLES = 300, N_WORDS = 40, N_DAYS = 35 };

/* Word w is in an article with a chance of 1 in w + 1. No two articles are copies. */
static PskDayIndex *make_day(const PskVocabulary *vocabulary, GRand *random, PskDate date,
                             guint64 holdings[N_ARTICLES])
{
    g_autoptr(PskArena) arena = psk_arena_new();
    PskReading readings[N_ARTICLES];
    PskPassage titles[N_ARTICLES];
    for (guint a = 0; a < N_ARTICLES; a++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text, "article%u.", a);
        holdings[a] = 0;
        for (int w = 0; w < N_WORDS; w++) {
            if (g_rand_int_range(random, 0, w + 1) == 0) {
                holdings[a] |= (guint64)1 << w;
                g_string_append_printf(text, " word%d", w);
            }
        }
        titles[a] = (PskPassage){PSK_PASSAGE_TITLE, psk_arena_string(arena, text->str, -1)};
        readings[a] =
            (PskReading){titles[a].text, a % 2 ? "Ledger" : "Courier", "", 0, &titles[a], 1};
    }
    return psk_day_index_new(vocabulary, &(PskDay){date, readings, N_ARTICLES});
}

/* Tallies and spikes, remembered or not, equal those of a plain count. */
static void test_against_counting(void)
{
    enum { N_NAMES = 30 };
    g_autoptr(PskVocabulary) vocabulary = psk_vocabulary_new(NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(PskHistory) history = psk_history_new();
    PskSeriesPoint series[N_NAMES][N_DAYS];
    for (PskDate day = 0; day < N_DAYS; day++) {
        guint64 holdings[N_ARTICLES];
        psk_history_add(history, make_day(vocabulary, random, day, holdings));
        for (int n = 0; n < N_NAMES; n++) {
            guint64 wanted = (guint64)1 << n % 4 | (guint64)1 << n;
            guint n_articles = 0, sides = 0;
            for (guint a = 0; a < N_ARTICLES; a++) {
                n_articles += (holdings[a] & wanted) == wanted;
                sides |= (guint)((holdings[a] & wanted) == wanted) << a % 2;
            }
            series[n][day] =
                (PskSeriesPoint){day, {n_articles, __builtin_popcount(sides), N_ARTICLES}};

            g_autofree char *name = g_strdup_printf("Word%d word%d", n % 4, n);
            g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
            psk_terms_collect_name(vocabulary, name, terms);
            g_autoptr(GPtrArray) sets = g_ptr_array_new();
            g_ptr_array_add(sets, terms);
            PskTally tally = psk_history_tally(history, day, sets);
            g_assert_cmpmem(&tally, sizeof tally, &series[n][day].tally, sizeof tally);
            if (g_rand_boolean(random))
                g_assert_cmpfloat(psk_history_measure(history, day, sets).expected, ==,
                                  psk_spike_measure(series[n], day).expected);
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/index/against-counting", test_against_counting);
    return g_test_run();
}
