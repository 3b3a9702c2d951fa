/* Lists that are written out by hand must equal what the build really has. */
#include "../support/support.h"

static int compare_strings(gconstpointer first, gconstpointer second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

/* The first group of every match, sorted and joined. */
static char *list_matches(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GPtrArray) found = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    g_assert_cmpuint(found->len, >, 0);
    g_ptr_array_sort(found, compare_strings);
    return g_strjoinv(", ", (char **)found->pdata);
}

static char *list_matches_in_source(const char *pattern, const char *name)
{
    g_autofree char *text = test_read_file(g_test_get_filename(G_TEST_DIST, "..", name, NULL));
    return list_matches(pattern, text);
}

static void test_commands(void)
{
    g_autoptr(TestRun) help = test_run_cli(NULL, "--help", NULL);
    g_autofree char *commands = list_matches("^  (\\w.*?)  ", help->out);
    g_autofree char *in_man_page =
        list_matches_in_source("^\\\\fB([a-z ]+)\\\\fR", "packaging/paraspike.1.in");
    g_autofree char *in_manual =
        list_matches_in_source("^\\| `([a-z]+( [a-z]+)?)[ `]", "docs/cli.md");
    g_assert_cmpstr(in_man_page, ==, commands);
    g_assert_cmpstr(in_manual, ==, commands);
}

static void test_exports(void)
{
    const char *argv[] = {"nm", "--dynamic", "--defined-only", g_getenv("PARASPIKE_LIBRARY"), NULL};
    g_autofree char *symbols = NULL;
    g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &symbols,
                               NULL, NULL, NULL));
    g_autofree char *exported = list_matches("(\\S+)$", symbols);
    g_autofree char *declared =
        list_matches_in_source("^\\w.*\\b(psk_\\w+)\\(", "engine/api/paraspike.h");
    g_assert_cmpstr(exported, ==, declared);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/install/commands-are-documented", test_commands);
    g_test_add_func("/install/exports-are-the-header", test_exports);
    return g_test_run();
}
