/* Template calls, page templates and keys. tests/site/ has the pages in a browser. */
#include "../support/support.h"

#include "base/error.h"
#include "query/inflection.h"
#include "release/site/keys.h"
#include "release/site/page-templates.h"
#include "release/site/template-calls.h"

static const char templates_text[] =
    "<template id=\"A\">[A]</template> <template id=\"B\">[B]</template>\n"
    "<template id=\"count\" data-slots=\"n note\">\n"
    "  {{n}} day{{s:n}}{{#note}} ({{note}}){{/note}}{{^note}}.{{/note}}\n"
    "</template>\n"
    "<template id=\"link\" data-slots=\"key\">{{root}}{{page:key}}#{{key}}</template>\n"
    "<template id=\"tale\" data-slots=\"n\">stor{{ies:n}}</template>\n"
    "<template id=\"wrong\">{{slot}}</template>\n";

static char *expand(const char *calls, GError **error)
{
    g_autoptr(PskPageTemplates) templates = psk_page_templates_new();
    g_autofree char *path = test_write_file("templates.html", templates_text);
    g_assert_true(psk_page_templates_load(templates, path, NULL));
    GString *html = g_string_new(NULL);
    return g_string_free(html, !psk_page_templates_expand(templates, calls, "../", html, error));
}

static void test_templates(void)
{
    static const char *const cases[][2] = {
        {"{count|1}", "1 day."},
        {"a {count|2|{count|1|{A}}} b", "a 2 days (1 day ([A])) b"},
        {"{tale|1} {tale|2}", "story stories"},
        /* Published links rest on these hashes. */
        {"{link|t-A-buy-B}", "../3b.html#t-A-buy-B"},
        {"{link|p0123456789abcdef}", "../be.html#p0123456789abcdef"},
        {"{absent}", NULL},
        {"{wrong}", NULL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *html = expand(cases[i][0], &error);
        g_assert_cmpstr(html, ==, cases[i][1]);
        g_assert_true(html || g_error_matches(error, PSK_ERROR, PSK_ERROR_INPUT));
    }
}

static void test_text_stays_text(void)
{
    g_autoptr(GString) calls = g_string_new(NULL);
    psk_calls_printf(calls, "{count|%u|%s %.1f}", 1234567U, "<script>\"'&{A}|`$\\\t\n", 1234.56);
    psk_calls_append_template(calls, "{a0} {x} <b> {a1}", TRUE);
    g_autofree char *html = expand(calls->str, NULL);
    g_assert_cmpstr(html, ==,
                    "1,234,567 days (&#60;script&#62;&#34;&#39;&#38;&#123;A&#125;&#124;`$\\   "
                    "1,234.6)[B] &#123;x&#125; &#60;b&#62; [A]");
}

static void test_keys(void)
{
    static const struct {
        char *(*dup_key)(const char *text);
        const char *text;
        const char *key;
    } cases[] = {
        {psk_dup_phrase_key, "{a0} snap up {a1}", "t-A-snap-up-B"},
        {psk_dup_phrase_key, "{a1} be bought by {a0}", "t-A-be-bought-by-B"},
        {psk_dup_phrase_key, "{a0} snap-up {a1}", "t-A-snap_2dup-B"},
        {psk_dup_phrase_key, "{a0} ../x {a1}", "t-A-_2e_2e_2fx-B"},
        {psk_dup_entity_key, "ZÖRBEX, Inc.", "n-zorbex-inc"},
        {psk_dup_entity_key, "Ωm", "n-_cf_89m"},
        {psk_dup_entity_key, "../", "n-_2e_2e_2f"},
        {psk_dup_word_key, "test-fire", "w-test_2dfire"},
        {psk_dup_search_words, "{a0} co-found {a1}", "co found"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *key = cases[i].dup_key(cases[i].text);
        g_assert_cmpstr(key, ==, cases[i].key);
    }
}

static void test_days(void)
{
    static const char *const cases[][3] = {
        {"2020-05-15", "2020-05-15", "15 May 2020"},
        {"2020-05-15", "2020-05-16", "15–16 May 2020"},
        {"2020-05-31", "2020-06-01", "31 May – 1 Jun 2020"},
        {"2019-12-31", "2020-12-01", "31 Dec 2019 – 1 Dec 2020"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskDate days[2];
        for (guint end = 0; end < 2; end++)
            g_assert_true(psk_date_parse(cases[i][end], &days[end], NULL));
        PskShortText words = psk_calls_days(days[0], days[1]);
        g_assert_cmpstr(words.text, ==, cases[i][2]);
    }
}

/* tests/site/ holds the site's script to the same table. */
static void test_stems(void)
{
    g_autoptr(PskInflector) inflector = psk_inflector_new(NULL);
    g_autofree char *table =
        test_read_file(g_test_get_filename(G_TEST_DIST, "site/stems.tsv", NULL));
    g_auto(GStrv) cells = g_strsplit_set(g_strchomp(table), "\t\n", -1);
    for (char **row = cells; *row; row += 3) {
        g_autoptr(PskTyped) typed = psk_typed_new(inflector, row[0]);
        if ((psk_typed_measure(typed, row[1]) == 0) != g_str_equal(row[2], "yes"))
            g_test_fail_printf("%s, %s", row[0], row[1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/templates/templates", test_templates);
    g_test_add_func("/templates/text-stays-text", test_text_stays_text);
    g_test_add_func("/templates/keys", test_keys);
    g_test_add_func("/templates/days", test_days);
    g_test_add_func("/templates/stems", test_stems);
    return g_test_run();
}
