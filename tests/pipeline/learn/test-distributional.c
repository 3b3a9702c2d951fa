/* Resolver and Cosine, from articles to a query. */
#include "../../support/support.h"

static const char *const companies[] = {"Norvik",  "Tellwave", "Brandt", "Okonta",
                                        "Halden",  "Marlow",   "Vesta",  "Quill",
                                        "Pendley", "Sorrel",   "Dunmore"};

static void run(int status, TestRun *result, const char *text, gboolean has_it)
{
    g_autoptr(TestRun) owned = result;
    g_autofree char *both = g_strconcat(result->out, result->err, NULL);
    g_test_message("%s", both);
    g_assert_cmpint(result->status, ==, status);
    g_assert_cmpint(strstr(both, text) != NULL, ==, has_it);
}

/* Each deal is told as "bought" on one day and as "acquired" a week later. */
static char *make_project(const char *name, guint first_deal, guint n_deals)
{
    g_autoptr(GString) articles = g_string_new(NULL);
    for (guint i = 2 * first_deal; i < 2 * (first_deal + n_deals); i++) {
        gsize deal = i / 2, n = G_N_ELEMENTS(companies);
        g_string_append_printf(articles,
                               "{\"id\":\"%u\",\"outlet\":\"Paper %u\",\"date\":\"2031-03-0%u\","
                               "\"title\":\"%s has %s %s\"}\n",
                               i, i % 2, 1 + 7 * (i % 2), companies[deal % n],
                               i % 2 ? "acquired" : "bought", companies[(deal + 1 + deal / n) % n]);
    }
    char *path = test_scratch_path(name);
    run(0, test_run_cli(articles->str, "import", path, "-", NULL), "0 skipped", TRUE);
    return path;
}

static void test_background(gconstpointer method)
{
    g_autofree char *small = make_project("small", 0, 1);
    g_autofree char *large = make_project("large", 2, 30);
    run(1, test_run_cli(NULL, "mine", small, "--method", method, "--background", large, NULL),
        "mine it once", TRUE);

    run(0, test_run_cli(NULL, "mine", large, "--method", "cosine", NULL), "Pairs: 1,", TRUE);
    run(0, test_run_cli(NULL, "mine", small, "--method", method, NULL), "Pairs: 0,", TRUE);
    run(0, test_run_cli(NULL, "mine", small, "--method", method, "--background", large, NULL),
        "Pairs: 1,", TRUE);
    run(0, test_run_cli(NULL, "query", small, "buy", "--method", method, "--json", NULL),
        "Norvik has acquired Tellwave", TRUE);
    run(0, test_run_cli(NULL, "query", small, "buy", "--method", method, "--json", NULL), "Okonta",
        FALSE);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/distributional/cosine", "cosine", test_background);
    g_test_add_data_func("/distributional/resolver", "resolver", test_background);
    return g_test_run();
}
