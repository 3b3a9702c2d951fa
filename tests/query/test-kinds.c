/* One-slot predicates, event nouns and an event of two days, from headlines to look-ups and a
 * release. The method takes all of an event's phrases, so that no weight decides a result. */
#include "../support/support.h"

#include "api/paraspike.h"

#include <glib/gstdio.h>

#define RUN(...) finish(test_run_cli(NULL, __VA_ARGS__, NULL))

static char *finish(TestRun *given)
{
    g_autoptr(TestRun) run = given;
    g_test_message("%s", run->err);
    g_assert_cmpint(run->status, ==, 0);
    return g_steal_pointer(&run->out);
}

/* Takes the text. */
static void assert_match(char *text, const char *pattern, gboolean matches)
{
    if (g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0) != matches)
        g_error("\"%s\" should %smatch:\n%s", pattern, matches ? "" : "not ", text);
    g_free(text);
}

/* Makes the project "p" and the release "r", and returns the id of the one-slot event. */
static char *start(void)
{
    g_autofree char *news = g_test_build_filename(G_TEST_DIST, "query", "kinds.jsonl", NULL);
    g_autofree char *folder = test_scratch_path(".");
    g_assert_cmpint(g_chdir(folder), ==, 0);
    g_free(RUN("run", news, "--project=p", "--method=all-phrases", "-o", "r"));
    g_autofree char *events = test_read_file("r/events.tsv");
    const char *after_id = strstr(events, "\t2025-03-20\tMira Quennell\t\t");
    g_assert_nonnull(after_id);
    return g_strndup(after_id - strlen("e0123456789abcdef"), strlen("e0123456789abcdef"));
}

static void test_look_ups(void)
{
    g_autofree char *event = start();
    static const char *const phrases[][2] = {
        {"A dies", "^\\{a0\\} die\n"},
        {"death of A", "^death of \\{a0\\}\n"},
        {"X is dead", "^\\{a0\\} be dead\n"},
        {"A's takeover of B", "^\\{a0\\}'s takeover of \\{a1\\}\n"},
        {"takeovers", "^\\{a0\\}'s takeover of \\{a1\\}\n"},
        {"passed away", " 2025-03-20 to 2025-03-21, event e"},
        {"bought", " 2025-03-20, event e"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(phrases); i++)
        assert_match(RUN("query", "p", phrases[i][0]), phrases[i][1], TRUE);
    assert_match(RUN("explain", "p", event),
                 ", 2025-03-20 to 2025-03-21: \\{a0\\} = Mira Quennell$", TRUE);
    assert_match(RUN("explain", "p", event, "--json"),
                 "\"day\":\"2025-03-20\",\"last_day\":\"2025-03-21\",\"arg0\":\"Mira "
                 "Quennell\",\"arg1\":\"\"",
                 TRUE);

    g_autoptr(PskMiner) miner = psk_miner_open("p", NULL);
    g_assert_true(psk_miner_set_method(miner, "all-phrases", NULL));
    g_autoptr(PskPairList) pairs = psk_miner_find(miner, "death of A", NULL);
    g_assert_cmpuint(psk_pair_list_get_length(pairs), ==, 3);
    g_assert_cmpstr(psk_pair_list_get_template(pairs, 0, 0), ==, "death of {a0}");
    g_assert_null(strstr(psk_pair_list_get_template(pairs, 0, 1), "{a1}"));
}

static void test_release(void)
{
    g_autofree char *event = start();
    static const struct {
        const char *file, *pattern;
        gboolean matches;
    } cases[] = {
        {"r/paraphrases.tsv", "\tdeath of \\{a0\\}\t\\{a0\\} die\t.*\tMira Quennell\t(\t|$)", TRUE},
        {"r/paraphrases.jsonl", "\"arg0\":\"Mira Quennell\",\"arg1\":\"\"", TRUE},
        {"r/paraphrases.tsv", "takeover", TRUE},
        {"r/events.tsv", "\tMira Quennell\t\t.*\t2025-03-21\ts\\w+$", TRUE},
        {"r/chirps/rules.tsv", "^\\{a0\\} acquire \\{a1\\}\t\\{a0\\} buy \\{a1\\}\t", TRUE},
        {"r/chirps/rules.tsv", "takeover|death|die\t|away\t", FALSE},
        {"r/chirps/instances.tsv", "\t\\{a0\\} buy \\{a1\\}\t", TRUE},
        {"r/chirps/instances.tsv", "takeover|death|die\t|away\t", FALSE},
        {"r/events/index.html", "[Dd]eath of", FALSE},
        {"r/days/2025-03-21.html", "20–21 Mar 2025", TRUE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_match(test_read_file(cases[i].file), cases[i].pattern, cases[i].matches);
    g_free(RUN("export", "p", "-o", "bare", "--no-text"));
    assert_match(test_read_file("bare/events/index.html"), ">Mira Quennell: death of A<", TRUE);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/kinds/look-ups", test_look_ups);
    g_test_add_func("/kinds/release", test_release);
    return g_test_run();
}
