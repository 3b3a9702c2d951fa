/* Pooling a project's counts with a prior, on random pairings. */
#include "../support/support.h"
#include "model/pool.h"

enum { N_DAYS = 6, N_THINGS = 12, PAIRINGS_A_DAY = 60 };
enum { TABLE = PSK_PRIOR_PAIRINGS + PSK_BY_VERB };

/* A day's news is decided by its date and its edition. */
static void add_day(PskPool *pool, PskDate date, guint edition)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(100 * date + edition);
    for (guint i = 0; i < PAIRINGS_A_DAY; i++) {
        guint32 first = g_rand_int_range(random, 1, N_THINGS);
        guint32 second = g_rand_int_range(random, 1, 10 * N_THINGS);
        psk_pool_add(pool, TABLE, date, psk_pairing_key(first, second),
                     psk_pairing_count((float)g_rand_double_range(random, 0, 0.6)));
    }
}

/* The days from `first` to `last`, which may run backwards. */
static PskMap *count_days(const PskPrior *prior, PskDate first, PskDate last, guint edition)
{
    g_autoptr(PskPool) pool = psk_pool_new(prior);
    PskMap *counts = psk_pool_make_table(pool, TABLE);
    for (int i = 0; i <= ABS(last - first); i++)
        add_day(pool, first <= last ? first + i : first - i, edition);
    return counts;
}

static PskPrior *make_prior(void)
{
    g_autoptr(PskPrior) prior = psk_prior_new();
    g_autoptr(PskMap) counts = count_days(NULL, 1, N_DAYS, 0);
    psk_prior_keep(prior, TABLE, counts);
    g_assert_cmpuint(psk_map_get_size(prior->tables[TABLE]), <, psk_map_get_size(counts));
    for (guint64 date = 1; date <= N_DAYS; date++)
        psk_counts_at(prior->days, date)->n = 1;
    g_autoptr(GBytes) bytes = psk_prior_pack(prior);
    return psk_prior_unpack(bytes, NULL);
}

/* Compares each pairing, and the totals of the things that are common enough to have remainders. */
static void assert_same_evidence(const PskMap *counts, const PskMap *expected, gboolean in_full)
{
    PskAssociations found = psk_associations_make(counts), wanted = psk_associations_make(expected);
    for (guint32 first = 1; first < N_THINGS; first++) {
        g_assert_cmpfloat(*(double *)psk_map_find(found.totals, first), ==,
                          *(double *)psk_map_find(wanted.totals, first));
        for (guint32 second = 1; in_full && second < 10 * N_THINGS; second++) {
            PskCount a = psk_counts_get(counts, psk_pairing_key(first, second));
            PskCount b = psk_counts_get(expected, psk_pairing_key(first, second));
            g_assert_cmpuint(a.n, ==, b.n);
            g_assert_cmpuint(a.weight, ==, b.weight);
        }
    }
    psk_associations_clear(&found);
    psk_associations_clear(&wanted);
}

static void test_own_news_counts_once(void)
{
    g_autoptr(PskPrior) prior = make_prior();
    g_autoptr(PskMap) alone = count_days(NULL, 1, N_DAYS, 0);
    g_autoptr(PskMap) whole = count_days(prior, 1, N_DAYS, 0);
    g_autoptr(PskMap) part = count_days(prior, 2, 3, 0);
    assert_same_evidence(prior->tables[TABLE], alone, FALSE);
    assert_same_evidence(whole, alone, TRUE);
    assert_same_evidence(part, alone, FALSE);
}

static void test_other_days_add_up(void)
{
    g_autoptr(PskPrior) prior = make_prior();
    g_autoptr(PskMap) alone = count_days(NULL, 1, N_DAYS + 2, 0);
    g_autoptr(PskMap) forwards = count_days(prior, 1, N_DAYS + 2, 0);
    g_autoptr(PskMap) backwards = count_days(prior, N_DAYS + 2, 1, 0);
    assert_same_evidence(forwards, alone, TRUE);
    assert_same_evidence(backwards, alone, TRUE);
}

static void test_other_articles_are_kept(void)
{
    g_autoptr(PskPrior) prior = make_prior();
    g_autoptr(PskMap) own = count_days(NULL, 1, N_DAYS, 1);
    g_autoptr(PskMap) pooled = count_days(prior, 1, N_DAYS, 1);
    gsize cursor = 0;
    guint64 key;
    for (const PskCount *count; (count = psk_map_next(own, &cursor, &key));)
        g_assert_cmpuint(psk_counts_get(pooled, key).n, ==,
                         MAX(count->n, psk_counts_get(prior->tables[TABLE], key).n));
}

/* A day that leaves the window of model/window.h takes away just what it brought. */
static void test_days_are_taken_away(void)
{
    enum { VERBS = PSK_COUNTS_COOCCURRENCE + PSK_COOCCURRENCE_OF_VERBS };
    g_autoptr(PskMap) known = count_days(NULL, 1, N_DAYS, 0);
    g_autoptr(PskMap) own = count_days(NULL, 1, 2, 1);
    g_autoptr(PskMap) none = psk_counts_new();
    g_autoptr(PskPrior) prior = psk_prior_new();
    psk_prior_keep(prior, VERBS, known);
    psk_counts_at(prior->days, 1)->n = 1;
    GString *packed = g_string_new(NULL);
    for (guint table = 0; table < PSK_N_COUNTS; table++)
        psk_day_counts_pack_table(packed, table == VERBS ? own : none);
    g_autoptr(GBytes) day = g_string_free_to_bytes(packed);

    g_autoptr(PskPool) pool = psk_pool_new(prior);
    g_autoptr(PskStatistics) statistics = psk_pool_make_statistics(pool, PSK_STATISTICS_FOR_EVENTS);
    for (int times = 1; times >= -1; times -= 2)
        for (PskDate date = 1; date <= 2; date++)
            g_assert_true(psk_pool_add_day(pool, date, day, times, NULL));
    assert_same_evidence(statistics->counts[VERBS], prior->tables[VERBS], TRUE);
}

static void test_units_agree(void)
{
    g_autoptr(PskMap) counts = psk_counts_new();
    psk_pairings_add(counts, 1, 0.3F);
    g_assert_cmpuint(psk_counts_get(counts, 1).weight, ==, psk_pairing_count(0.3F).weight);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/prior/own-news-counts-once", test_own_news_counts_once);
    g_test_add_func("/prior/other-days-add-up", test_other_days_add_up);
    g_test_add_func("/prior/other-articles-are-kept", test_other_articles_are_kept);
    g_test_add_func("/prior/days-are-taken-away", test_days_are_taken_away);
    g_test_add_func("/prior/units-agree", test_units_agree);
    return g_test_run();
}
