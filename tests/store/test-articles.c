#include "../support/support.h"

#include "store/articles.h"
#include "store/open.h"

enum { NOON = 1589544000 }; /* 2020-05-15T12:00:00Z */

static PskArticle records[] = {
    {"b", NOON, "Harbour Post", "", "Norvik buys Tellwave", "", "", ""},
    {"a", NOON, "Harbour Post", "", "Norvik buys Tellwave", "", "", ""},
    {"a", NOON, "Harbour Post", "", "Norvik buys Tellwave", "A later version.", "", ""},
    {"a", NOON, "Evening Ledger", "", "Norvik buys Tellwave", "", "", ""},
    {"z", NOON - 1, "Harbour Post", "", "Rain", "", "en", ""},
    {"c", NOON + PSK_SECONDS_PER_DAY, "", "", "The next day", "", "", ""},
    {"d", -1, "", "", "Before 1970", "", "", ""},
};

static PskStore *new_store(const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = test_scratch_path(name);
    PskStore *store = psk_store_open(path, PSK_STORE_SCRATCH, &error);
    g_assert_no_error(error);
    return store;
}

static guint64 add(PskStore *store, PskArticle *article)
{
    guint64 n_new = 0;
    g_assert_true(psk_store_add_articles(store, &article, 1, &n_new, NULL));
    return n_new;
}

static guint64 add_all(PskStore *store)
{
    PskArticle *batch[2 * G_N_ELEMENTS(records)];
    for (guint i = 0; i < G_N_ELEMENTS(batch); i++)
        batch[i] = &records[i / 2];
    guint64 n_new = 0;
    g_assert_true(psk_store_add_articles(store, batch, G_N_ELEMENTS(batch), &n_new, NULL));
    return n_new;
}

static guint64 get_stamp(PskStore *store)
{
    g_autoptr(GArray) days = psk_store_list_article_days(store, NULL);
    return psk_article_days_get_stamp(days);
}

static void test_versions_once_each(void)
{
    g_autoptr(PskStore) store = new_store("news.paraspike");
    g_assert_cmpuint(add_all(store), ==, G_N_ELEMENTS(records));
    guint64 stamp = get_stamp(store);
    g_assert_cmpuint(add_all(store), ==, 0);
    g_assert_cmpuint(get_stamp(store), ==, stamp);

    g_autoptr(GArray) days = psk_store_list_article_days(store, NULL);
    const PskArticleDay expected[] = {{-1, 1}, {18397, 5}, {18398, 1}};
    g_assert_cmpuint(days->len, ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < days->len; i++) {
        g_assert_cmpint(g_array_index(days, PskArticleDay, i).date, ==, expected[i].date);
        g_assert_cmpuint(g_array_index(days, PskArticleDay, i).n_articles, ==,
                         expected[i].n_articles);
    }
}

static void test_order_of_arrival(void)
{
    g_autoptr(PskStore) at_once = new_store("at-once.paraspike");
    g_autoptr(PskStore) backwards = new_store("backwards.paraspike");
    add_all(at_once);
    for (guint i = G_N_ELEMENTS(records); i-- > 0;) {
        g_assert_cmpuint(get_stamp(backwards), !=, get_stamp(at_once));
        add(backwards, &records[i]);
    }
    g_assert_cmpuint(get_stamp(backwards), ==, get_stamp(at_once));

    const guint order[] = {4, 3, 1, 2, 0};
    PskStore *stores[] = {at_once, backwards};
    for (guint s = 0; s < G_N_ELEMENTS(stores); s++) {
        g_autoptr(GPtrArray) day = psk_store_load_articles(stores[s], 18397, NULL);
        g_assert_cmpuint(day->len, ==, G_N_ELEMENTS(order));
        for (guint i = 0; i < day->len; i++) {
            const PskArticle *article = day->pdata[i];
            g_assert_cmpstr(article->id, ==, records[order[i]].id);
            g_assert_cmpstr(article->outlet, ==, records[order[i]].outlet);
            g_assert_cmpstr(article->text, ==, records[order[i]].text);
            g_assert_cmpstr(article->language, ==, records[order[i]].language);
        }
    }
}

static gboolean has(PskStore *store, const PskArticle *article)
{
    gboolean found = FALSE;
    g_assert_true(psk_store_has_article(store, article, &found, NULL));
    return found;
}

static void test_dated_on_arrival(void)
{
    g_autoptr(PskStore) store = new_store("news.paraspike");
    PskArticle item = {"guid", NOON, "Harbour Post", "", "No date", "", "", "", TRUE};
    g_assert_false(has(store, &item));
    g_assert_cmpuint(add(store, &item), ==, 1);
    item.published += 3 * PSK_SECONDS_PER_DAY;
    g_assert_cmpuint(add(store, &item), ==, 0);
    item.text = "Now with a lead.";
    g_assert_true(has(store, &item));
    g_assert_cmpuint(add(store, &item), ==, 1);
}

static void note_outlet(const char *name, guint64 n_articles, gpointer list)
{
    g_string_append_printf(list, "%s=%u;", name, (guint)n_articles);
}

static void test_outlets(void)
{
    g_autoptr(PskStore) store = new_store("news.paraspike");
    add_all(store);
    add_all(store);
    g_autoptr(GString) list = g_string_new(NULL);
    g_assert_true(psk_store_for_each_outlet(store, note_outlet, list, NULL));
    g_assert_cmpstr(list->str, ==, "Harbour Post=4;=2;Evening Ledger=1;");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/store/articles/versions-once-each", test_versions_once_each);
    g_test_add_func("/store/articles/order-of-arrival", test_order_of_arrival);
    g_test_add_func("/store/articles/dated-on-arrival", test_dated_on_arrival);
    g_test_add_func("/store/articles/outlets", test_outlets);
    return g_test_run();
}
