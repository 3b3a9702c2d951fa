#include "../support/support.h"
#include "base/buckets.h"
#include "base/error.h"
#include "base/id.h"
#include "base/map.h"
#include "base/task.h"
#include "core/day.h"
#include "core/template.h"

static void test_normalize(void)
{
    static const struct {
        const char *given[2];
        const char *listed[2];
        gboolean swapped;
    } cases[] = {
        {{"{a0} buy {a1}", "{a0} acquire {a1}"}, {"{a0} acquire {a1}", "{a0} buy {a1}"}, FALSE},
        {{"{a1} buy {a0}", "{a1} acquire {a0}"}, {"{a0} acquire {a1}", "{a0} buy {a1}"}, TRUE},
        {{"{a0} buy {a1}", "{a1} be sold to {a0}"},
         {"{a0} be sold to {a1}", "{a1} buy {a0}"},
         TRUE},
        {{"{a1} meet {a0}", "{a0} meet {a1}"}, {"{a0} meet {a1}", "{a1} meet {a0}"}, TRUE},
        {{"show {a0} to {a1}", "{a1} see {a0}"}, {"show {a0} to {a1}", "{a1} see {a0}"}, FALSE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *first = g_strdup(cases[i].given[0]);
        g_autofree char *second = g_strdup(cases[i].given[1]);
        char *templates[] = {first, second};
        g_assert_cmpint(psk_templates_normalize(templates).swapped, ==, cases[i].swapped);
        g_assert_cmpstr(templates[0], ==, cases[i].listed[0]);
        g_assert_cmpstr(templates[1], ==, cases[i].listed[1]);
    }
}

/* Releases promise that this never changes. */
static void test_pair_id(void)
{
    guint64 id = psk_templates_get_id("{a0} acquire {a1}", "{a0} buy {a1}");
    PskIdText text = psk_id_format(PSK_ID_PAIR, id);
    g_assert_cmpstr(text.text, ==, "pc148288358982e59");
    guint64 parsed = 0;
    g_assert_true(psk_id_parse(PSK_ID_PAIR, text.text, &parsed, NULL));
    g_assert_cmpuint(parsed, ==, id);
    g_assert_false(psk_id_parse(PSK_ID_EVENT, text.text, &parsed, NULL));
}

static void test_heads(void)
{
    g_assert_true(psk_heads_are_same("honour", "honor"));
    g_assert_true(psk_heads_are_same("recognize", "recognise"));
    g_assert_true(psk_heads_are_same("fulfil", "fulfill"));
    g_assert_false(psk_heads_are_same("prise", "prize"));
    g_assert_false(psk_heads_are_same("buy", "acquire"));
}

static void test_dates(void)
{
    g_assert_cmpstr(psk_date_format(psk_date_from_time(-1)).text, ==, "1969-12-31");
    g_assert_cmpstr(psk_time_format(1589540195).text, ==, "2020-05-15T10:56:35Z");
    PskDate date = 0;
    g_assert_true(psk_date_parse("2020-05-15", &date, NULL));
    g_assert_cmpint(date, ==, psk_date_from_time(1589540195));
    g_assert_false(psk_date_parse("2020-02-30", &date, NULL));
}

static void test_map(void)
{
    enum { N = 5000 };
    g_autoptr(PskMap) map = psk_map_new(sizeof(guint64));
    for (guint64 key = 0; key < N; key++)
        *(guint64 *)psk_map_get(map, key << 20) = key + 1;
    g_assert_false(psk_map_add(map, 0));
    g_assert_null(psk_map_find(map, 1));
    gsize cursor = 0, n_visited = 0;
    guint64 key;
    for (const guint64 *value; (value = psk_map_next(map, &cursor, &key)); n_visited++)
        g_assert_cmpuint(*value, ==, (key >> 20) + 1);
    g_assert_cmpuint(n_visited, ==, N);
}

static void test_buckets(void)
{
    g_autoptr(PskBuckets) buckets = psk_buckets_new();
    static const guint items[] = {1, 2, 2, 3};
    for (gsize i = 0; i < G_N_ELEMENTS(items); i++)
        psk_buckets_add(buckets, 7, items[i]);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint));
    psk_buckets_collect(buckets, 8, 9, found);
    psk_buckets_collect(buckets, 7, 9, found);
    psk_buckets_collect(buckets, 7, 1, found);
    static const guint expected[] = {3, 2, 1, 3};
    g_assert_cmpmem(found->data, found->len * sizeof(guint), expected, sizeof expected);
}

static void test_day_is_whole_or_refused(void)
{
    PskProposition proposition = {
        test_make_phrase("{a0} buy {a1}", "buy").predicate,
        {{.core = {0, 6}}, {PSK_ARGUMENT_COMMON, .core = {12, 16}}},
        "{a0} buys {a1}",
        {7, 11},
        NULL,
        PSK_TENSE_PRESENT,
        PSK_PROPOSITION_ASSERTED,
        0.9F,
    };
    PskPassage passage = {PSK_PASSAGE_TITLE, "Norvik buys apps", &proposition, 1};
    g_autoptr(GBytes) bytes = psk_day_pack(&(PskReading){"1", "Ledger", "", -5, &passage, 1}, 1);
    g_autoptr(PskDay) day = psk_day_unpack(3, bytes, NULL);
    g_assert_cmpint(day->readings[0].published, ==, -5);
    g_autoptr(GBytes) again = psk_day_pack(day->readings, day->n_readings);
    g_assert_true(g_bytes_equal(bytes, again));

    for (gsize size = 0; size < g_bytes_get_size(bytes); size++) {
        g_autoptr(GBytes) part = g_bytes_new_from_bytes(bytes, 0, size);
        g_autoptr(GError) error = NULL;
        g_assert_null(psk_day_unpack(3, part, &error));
        g_assert_error(error, PSK_ERROR, PSK_ERROR_DAMAGED);
    }
}

static void mark_item(guint item, guint worker, gpointer marks)
{
    g_assert_cmpuint(worker, <, 3);
    ((guint *)marks)[item]++;
}

static void test_for_each(void)
{
    guint marks[100] = {0};
    g_assert_true(psk_task_for_each(&(PskTask){3}, G_N_ELEMENTS(marks), mark_item, marks, NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
        g_assert_cmpuint(marks[i], ==, 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/core/normalize", test_normalize);
    g_test_add_func("/core/pair-id", test_pair_id);
    g_test_add_func("/core/heads", test_heads);
    g_test_add_func("/core/dates", test_dates);
    g_test_add_func("/core/map", test_map);
    g_test_add_func("/core/buckets", test_buckets);
    g_test_add_func("/core/day-is-whole-or-refused", test_day_is_whole_or_refused);
    g_test_add_func("/core/for-each", test_for_each);
    return g_test_run();
}
