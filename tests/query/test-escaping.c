/* Control and direction characters, from wherever they come, are printed as escapes. */
#include "../pipeline/intake/server.h"
#include "../support/support.h"

#include "store/articles.h"
#include "store/open.h"

#include <json.h>

/* ESC, BEL, CR, DEL, CSI, a right-to-left override and isolate, and their two ends. */
#define CONTROLS "\033[2J\a\r\177\302\233\342\200\256\342\201\247\342\201\251\342\200\254"
#define ESCAPED "\\u001b[2J\\u0007\\u000d\\u007f\\u009b\\u202e\\u2067\\u2069\\u202c"

/* test_run_cli() has already made sure of valid UTF-8. */
static void assert_harmless(const TestRun *run)
{
    g_autofree char *all = g_strconcat(run->out, run->err, NULL);
    g_assert_false(
        g_regex_match_simple("[^\\P{Cc}\\n]|[\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}]", all, 0, 0));
}

static void test_messages(void)
{
    g_autofree char *project = test_scratch_path("news.paraspike");
    g_autoptr(TestRun) name =
        test_run_cli(NULL, "articles", "é" CONTROLS "\n\t\377\342\200.", NULL);
    g_assert_nonnull(strstr(name->err, "é" ESCAPED "\\u000a\\u0009\\xff\\xe2\\x80.: "));

    g_autofree char *news = test_write_file(
        CONTROLS ".csv", "title,date\nRain,2025-03-03\nSnow,\"soon" CONTROLS "\"\n");
    g_autoptr(TestRun) date = test_run_cli(NULL, "import", project, news, NULL);
    g_assert_nonnull(strstr(date->err, ESCAPED ".csv"));
    assert_harmless(date);

    const Route routes[] = {{"/feed", 301, "Location: gopher:\033[2J\302\233\r\n", ""}, {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *feed = server_expand(server, "BASE/feed");
    g_autoptr(TestRun) header = test_run_cli(NULL, "collect", project, feed, NULL);
    g_assert_cmpint(header->status, ==, 1);
    assert_harmless(header);
}

/* The text is long, so that characters straddle the ends of the output's buffer. */
static void test_json_round_trips(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 5000; i++)
        g_string_append(text, "\\" CONTROLS "é😀");
    g_autofree char *path = test_scratch_path("news.paraspike");
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_SCRATCH, NULL);
    PskArticle *article = &(PskArticle){CONTROLS, 0, CONTROLS, "", "Rain", text->str, "", ""};
    g_assert_true(psk_store_add_articles(store, &article, 1, &(guint64){0}, NULL));
    g_autoptr(TestRun) run = test_run_cli(NULL, "articles", path, NULL);
    assert_harmless(run);
    json_object *line = json_tokener_parse(run->out);
    g_assert_cmpstr(json_object_get_string(json_object_object_get(line, "text")), ==, text->str);
    json_object_put(line);
}

static void test_filters(void)
{
    const char *commands[] = {"parse", "extract"};
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(TestRun) run =
            test_run_cli("Norvik buys Tellwave for cash\033[2J\302\233\342\200\256\342\200\254\n",
                         commands[i], NULL);
        g_assert_nonnull(strstr(run->out, "Tellwave"));
        g_strdelimit(run->out, "\t", ' ');
        assert_harmless(run);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/query/escaping/messages", test_messages);
    g_test_add_func("/query/escaping/json-round-trips", test_json_round_trips);
    g_test_add_func("/query/escaping/filters", test_filters);
    return g_test_run();
}
