#include "../support/support.h"
#include "invented.h"
#include "query/lookup.h"

/* Each text, and the second templates of the rules that it finds, in order and without slots. */
static const char *const cases[][2] = {
    {"bought", "snap up|'s takeover of|be sold to"},
    {"has snapped up", "snap up"},
    {"SELLS", "be sold to"},
    {"takeover", "'s takeover of"},
    {"A’s takeover of B", "'s takeover of"},
    {"fire", "sack|fire|shoot at"},
    {"A fire B", "sack|fire"},
    {"{a0} fire {a1}", "sack|fire"},
    {"resigned", "step down|step down from|leave"},
    {"A resigns", "step down"},
    {"steps down", "step down|step down from"},
    {"step-down?", "step down|step down from"},
    {"buy a company", "snap up|'s takeover of|be sold to"},
    {"bank", ""},
    {"{a0}", ""},
    {"Norvik agrees to buy Tellwave", "snap up|'s takeover of|be sold to"},
    {"Tellwave was bought by Norvik", "snap up|'s takeover of|be sold to"},
    {"Mara Halden resigns", "step down"},
    {"Norvik takes aim at Tellwave", ""},
};

static void test_texts(void)
{
    g_autoptr(PskLexicon) lexicon = invented_lexicon_new();
    g_autoptr(PskLexiconSearch) search = psk_lexicon_search_new(lexicon, NULL);
    g_autoptr(GRegex) slot = g_regex_new(" ?\\{a.\\} ?", 0, 0, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PskLookup) lookup = psk_lexicon_search_look_up(search, cases[i][0], NULL);
        g_autoptr(GString) found = g_string_new(NULL);
        for (guint j = 0; j < lookup->rules->len; j++)
            g_string_append_printf(
                found, "%s%s", j > 0 ? "|" : "",
                g_array_index(lookup->rules, PskFoundRule, j).rule->templates[1]);
        g_autofree char *bare = g_regex_replace(slot, found->str, -1, 0, "", 0, NULL);
        g_test_message("%s", cases[i][0]);
        g_assert_cmpstr(bare, ==, cases[i][1]);
    }
}

static void test_senses(void)
{
    g_autofree char *folder = invented_lexicon_write(TRUE);
    g_autoptr(TestRun) run = test_run_cli(NULL, "lookup", "--lexicon", folder, "fired", NULL);
    g_assert_cmpstr(run->out, ==,
                    "== {a0} fire {a1} (organization, person)\n"
                    "    0.97  {a0} fire {a1}                               28 stories\n"
                    "    0.94  {a0} sack {a1}                               27 stories\n"
                    "\n"
                    "== {a0} launch {a1} (organization, thing)\n"
                    "    0.97  {a0} launch {a1}                             27 stories\n"
                    "    0.94  {a0} fire {a1}                               26 stories\n"
                    "\n"
                    "== Other rules\n"
                    "    0.86  {a0} open fire on {a1} = {a0} shoot at {a1}  21 stories\n");
    g_autoptr(TestRun) cut =
        test_run_cli(NULL, "lookup", "--lexicon", folder, "-n", "2", "sold", NULL);
    g_assert_nonnull(strstr(cut->out, "{a1} be sold to {a0}"));
    g_assert_null(strstr(cut->out, "snap up"));
    g_assert_nonnull(strstr(cut->err, "left out: 2"));
}

static void test_json(void)
{
    g_autofree char *folder = invented_lexicon_write(TRUE);
    g_autoptr(TestRun) one =
        test_run_cli(NULL, "lookup", "--lexicon", folder, "--json", "-n", "1", "buys", NULL);
    g_assert_true(g_pattern_match_simple(
        "[{\"rank\":1,\"rule_id\":\"r*\",\"template1\":\"{a0} buy {a1}\",\"template2\":\"{a0} snap "
        "up {a1}\",\"relation\":\"same\",\"confidence\":0.9844,\"stories\":29,\"days\":19,\"type0\""
        ":\"organization\",\"type1\":\"organization\",\"diverse\":1,\"arg0\":\"Norvik\",\"arg1\":"
        "\"Halden\"}]\n",
        one->out));
    g_autoptr(TestRun) none =
        test_run_cli(NULL, "lookup", "--lexicon", folder, "--json", "xyzzy", NULL);
    g_assert_cmpint(none->status, ==, 0);
    g_assert_cmpstr(none->out, ==, "[]\n");
}

static void test_bad_input(void)
{
    g_autofree char *folder = invented_lexicon_write(TRUE);
    g_autofree char *table = test_write_file("lexicon.tsv", "rank\trule_id\ttemplate1\n");
    const struct {
        const char *lexicon, *text, *message;
        int status;
    } bad[] = {
        {folder, " ", "empty", 2},
        {folder, "caf\xe9 opens", "not UTF-8", 1},
        {table, "buy", "lexicon.tsv: this is not a Paraspike lexicon", 1},
        {"nowhere", "buy", "nowhere", 1},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(TestRun) run =
            test_run_cli(NULL, "lookup", "--lexicon", bad[i].lexicon, bad[i].text, NULL);
        g_assert_cmpint(run->status, ==, bad[i].status);
        g_assert_nonnull(strstr(run->err, bad[i].message));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lookup/texts", test_texts);
    g_test_add_func("/lookup/senses", test_senses);
    g_test_add_func("/lookup/json", test_json);
    g_test_add_func("/lookup/bad-input", test_bad_input);
    return g_test_run();
}
