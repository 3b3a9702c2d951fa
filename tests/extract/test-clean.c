#include "../support/support.h"
#include "extract/clean.h"
#include "extract/language.h"

typedef struct {
    const char *text;
    const char *cleaned;
    gboolean is_cut;
} Case;

static PskWordTable *load_table(void)
{
    g_autoptr(GError) error = NULL;
    PskWordTable *table = psk_word_table_load(&error);
    g_assert_no_error(error);
    return table;
}

static void check(PskCleanText got, const char *expected, gboolean is_cut)
{
    g_autofree char *text = g_strndup(got.text.start, psk_substr_length(got.text));
    g_assert_cmpstr(text, ==, expected);
    g_assert_cmpint(got.is_cut, ==, is_cut);
}

static void test_one_headline_in_every_dress(void)
{
    static const char *const headlines[] = {
        "Norvik buys Tellwave for $400 million",
        "Halden Steps Down From Brightway Foundation",
        "Tech roundtable: Norvik is acquiring Tellwave",
        "'We were ready' - Kestrel Air reopens its base in Dublin after a month",
        "Will Norvik buy Tellwave?",
    };
    static const char *const prefixes[] = {
        "",
        "Opinion | ",
        "WATCH: ",
        "BREAKING:  ",
        "Harbour News: ",
        "[Updated] ",
        "Exclusive - ",
        "Live updates: Analysis: ",
        "🔴 ",
    };
    static const char *const suffixes[] = {
        "",
        " - The Harbour Post",
        " - harbourpost.example - harbourpost.example",
        " | Business",
        " | Morning Show - HP News",
        " – as it happened - Gazette",
        " (VIDEO) - Gazette",
        ": report",
        " - the daily paper of the harbour towns",
    };
    g_autoptr(PskWordTable) table = load_table();
    PskCleanHints hints = {.outlet = "The Daily Paper of the Harbour Towns"};
    for (guint i = 0; i < G_N_ELEMENTS(headlines); i++) {
        for (guint j = 0; j < G_N_ELEMENTS(prefixes); j++) {
            for (guint k = 0; k < G_N_ELEMENTS(suffixes); k++) {
                g_autofree char *title = g_strconcat(prefixes[j], headlines[i], suffixes[k], NULL);
                check(psk_clean_title(table, &hints, title), headlines[i], FALSE);
            }
        }
    }
}

static void test_titles(void)
{
    static const Case cases[] = {
        {"Norvik's Future - Board Sacks Halden After Losses", NULL},
        {"Halden wins praise for report: critics stay silent", NULL},
        {"Leeds beat York 3-1 in cup tie", NULL},
        {"Norvik buys Tellwave and clos... - Gazette", "Norvik buys Tellwave and clos", TRUE},
        {" - Gazette", "Gazette"},
        {"|", ""},
        {"", ""},
    };
    g_autoptr(PskWordTable) table = load_table();
    for (const Case *row = cases; row < cases + G_N_ELEMENTS(cases); row++)
        check(psk_clean_title(table, &(PskCleanHints){0}, row->text),
              row->cleaned ? row->cleaned : row->text, row->is_cut);
}

static void test_leads(void)
{
    static const Case cases[] = {
        {"NEW DELHI: Norvik opened a plant.", "Norvik opened a plant."},
        {"India News: NEW DELHI: Norvik opened a plant.", "Norvik opened a plant."},
        {"Mumbai: Norvik opened a plant.", "Norvik opened a plant."},
        {"AUSTIN, Texas (KXAN) – Norvik opened a plant.", "Norvik opened a plant."},
        {"(Reuters) - Norvik opened a plant.", "Norvik opened a plant."},
        {"(CNN)Norvik opened a plant.", "Norvik opened a plant."},
        {"OSLO, May 15 (Xinhua) -- Norvik opened a plant.", "Norvik opened a plant."},
        {"OSLO—Norvik opened a plant.", "Norvik opened a plant."},
        {"Norvik opened a pla… [+1204 chars]", "Norvik opened a pla", TRUE},
        {"Norvik opened a plant in [...]", "Norvik opened a plant in", TRUE},
        {"Norvik opened a plant. Read more...", "Norvik opened a plant."},
        {"Norvik opened a plant. The post New plant appeared first on Gazette.",
         "Norvik opened a plant."},
        {"Norvik opened a pla […] The post New plant appeared first on Gazette.",
         "Norvik opened a pla", TRUE},
        {"The post office in York closed on Monday.", NULL},
        {"Sky Harbour: The Return has sold a million copies.", NULL},
        {"Ada Halden - who founded Norvik - has resigned.", NULL},
        {"Norvik will open at 9:30 on Monday.", NULL},
    };
    g_autoptr(PskWordTable) table = load_table();
    for (const Case *row = cases; row < cases + G_N_ELEMENTS(cases); row++)
        check(psk_clean_lead(table, row->text), row->cleaned ? row->cleaned : row->text,
              row->is_cut);
}

static void test_posts(void)
{
    static const Case cases[] = {
        {"RT @citydesk: BREAKING: Regulator fines Norvik https://example.org/x #privacy",
         "Regulator fines Norvik"},
        {"JUST IN: Norvik buys Tellwave. #Tech #Deals https://example.org/a https://example.org/b",
         "Norvik buys Tellwave."},
        {"Storm hits #Leeds", NULL},
        {"Norvik buys Tellwave 👉 https://example.org/x via @citydesk", "Norvik buys Tellwave"},
        {".@norvik buys Tellwave", "@norvik buys Tellwave"},
        {"Norvik buys Tellwave and clo… https://example.org/x", "Norvik buys Tellwave and clo",
         TRUE},
        {"RT @citydesk: Norvik buys Tellwave https://exa…", "Norvik buys Tellwave"},
        {"https://example.org/x", ""},
    };
    g_autoptr(PskWordTable) table = load_table();
    for (const Case *row = cases; row < cases + G_N_ELEMENTS(cases); row++) {
        const char *expected = row->cleaned ? row->cleaned : row->text;
        check(psk_clean_post(table, row->text), expected, row->is_cut);
        check(psk_clean_line(table, row->text), expected, row->is_cut);
    }
}

static void test_languages(void)
{
    static const struct {
        const char *text;
        const char *tag;
        gboolean is_english;
    } cases[] = {
        {"Norvik buys Tellwave", "", TRUE},
        {"Norvik buys Tellwave", "en-GB", TRUE},
        {"Los Angeles hires Ana de la Vega as head of transport", "", TRUE},
        {"Norvik has agreed to buy the maker of Tellwave", "de", TRUE},
        {"Norvik kauft Tellwave", "de", FALSE},
        {"Norvik kauft die App und zahlt mit Aktien", "en", FALSE},
        {"Norvik compra una empresa por 400 millones", "", FALSE},
        {"Норвик покупает Теллвейв", "", FALSE},
    };
    g_autoptr(PskWordTable) table = load_table();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].text);
        g_assert_cmpint(psk_language_is_english(table, psk_substr_of(cases[i].text),
                                                psk_substr_of(""), cases[i].tag),
                        ==, cases[i].is_english);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/clean/one-headline-in-every-dress", test_one_headline_in_every_dress);
    g_test_add_func("/clean/titles", test_titles);
    g_test_add_func("/clean/leads", test_leads);
    g_test_add_func("/clean/posts", test_posts);
    g_test_add_func("/clean/languages", test_languages);
    return g_test_run();
}
