/* Which of the news's own words a release shows, and what it calls an event. */
#include "exporting.h"
#include "release/output/folder.h"

#include "query/events.h"
#include "store/articles.h"

/* All files of a release as one text, with the script's records inflated. */
static char *dup_everything(const char *folder)
{
    g_autofree char *checksums = read_part(folder, "SHA256SUMS");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(checksums), "\n", -1);
    GString *all = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        g_autofree char *text = read_part(folder, strstr(*line, "  ") + 2);
        g_string_append(all, text);
        if (!g_str_has_prefix(text, "paraspike("))
            continue;
        gsize size, n_read, n_written, room = 1 << 20;
        const guchar *deflated = g_base64_decode_inplace(strchr(text, ' '), &size);
        g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
        g_autofree char *records = g_malloc(room);
        g_assert_cmpint(g_converter_convert(G_CONVERTER(zlib), deflated, size, records, room,
                                            G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL),
                        ==, G_CONVERTER_FINISHED);
        g_string_append_len(all, records, (gssize)n_written);
    }
    return g_string_free(all, FALSE);
}

static gboolean shows(const char *folder, const char *pattern)
{
    g_autofree char *all = dup_everything(folder);
    return g_regex_match_simple(pattern, all, 0, 0);
}

static void test_no_text_lasts(Bench *bench, gconstpointer unused)
{
    static const char sentences[] = "fans cheer|undisclosed|Dairy giant|Norvik buys Tellwave";
    g_autofree char *folder = export_to(bench, "release", NULL);
    const struct {
        const char *name;
        PskExportOptions options;
        gboolean has_text;
    } steps[] = {
        {"release", {.no_text = TRUE}, FALSE},         {"release", {.min_confidence = 0.5}, FALSE},
        {"release", {.with_restricted = TRUE}, FALSE}, {"next", {.previous = folder}, FALSE},
        {"release", {.with_text = TRUE}, TRUE},        {"release", {.min_confidence = 0.5}, TRUE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autofree char *path = export_to(bench, steps[i].name, &steps[i].options);
        g_assert_cmpint(shows(path, sentences), ==, steps[i].has_text);
        g_assert_cmpint(psk_folder_describe(path).lacks_text, ==, !steps[i].has_text);
        assert_holds(path, "instances.tsv", "\tn1\tHarbour Post\thttps://post.example/1\t", TRUE);
    }
    g_assert_false(
        psk_export_check(folder, &(PskExportOptions){.no_text = TRUE, .with_text = TRUE}, NULL));
}

/* The fixture's result has them in a link and in a sentence, as version 0.1.0 stored them. */
static void test_secrets(Bench *bench, gconstpointer unused)
{
    g_autofree char *folder = export_to(bench, "release", &(PskExportOptions){.min_confidence = 0});
    g_assert_false(shows(folder, "hunter2"));
    assert_holds(folder, "instances.tsv", "\thttps://kite.example/3?page=2\t", TRUE);
}

static void add_article(const Bench *bench, PskDate day, const char *id, const char *outlet,
                        const char *title, const char *lead, gboolean restricted)
{
    PskArticle *article = &(PskArticle){(char *)id,
                                        (gint64)day * PSK_SECONDS_PER_DAY,
                                        (char *)outlet,
                                        "",
                                        (char *)title,
                                        (char *)lead,
                                        "",
                                        "",
                                        .restricted = restricted};
    g_assert_true(psk_store_add_articles(psk_project_get_store(bench->project), &article, 1,
                                         &(guint64){0}, NULL));
}

static void test_restricted(Bench *bench, gconstpointer unused)
{
    add_article(bench, SPIKE_DAY, "n1", "Harbour Post", "Norvik buys Tellwave", "", TRUE);
    add_article(bench, SPIKE_DAY, "n2", "Evening Ledger",
                "Chat app fans cheer as Norvik acquires Tellwave", "", TRUE);
    static const char restricted[] = "fans cheer|Norvik buys";
    g_autofree char *folder =
        export_to(bench, "release", &(PskExportOptions){.with_restricted = TRUE});
    g_assert_true(shows(folder, restricted));
    for (int with_text = FALSE; with_text <= TRUE; with_text++) {
        g_free(export_to(bench, "release", &(PskExportOptions){.with_text = with_text}));
        g_assert_false(shows(folder, restricted));
        g_assert_true(shows(folder, "undisclosed sum"));
    }
}

static void test_titles(Bench *bench, gconstpointer unused)
{
    static const char sentence[] = "Norvik will no longer buy Tellwave";
    static const struct {
        const char *headline;
        PskPropositionFlags flags;
        gboolean is_chosen;
        gboolean restricted;
        PskTextPolicy policy;
        const char *title;
    } cases[] = {
        {sentence, PSK_PROPOSITION_ASSERTED, TRUE, FALSE, PSK_TEXT_PUBLIC,
         "Norvik will no longer buy Tellwave (Post)"},
        {"Fact check: Norvik will no longer buy Tellwave - Post", PSK_PROPOSITION_ASSERTED, TRUE,
         FALSE, PSK_TEXT_PUBLIC, "Fact check: Norvik will no longer buy Tellwave (Post)"},
        {sentence, PSK_PROPOSITION_ASSERTED, TRUE, FALSE, PSK_TEXT_NONE,
         "Norvik / Tellwave: A not buy B"},
        {sentence, PSK_PROPOSITION_ASSERTED, TRUE, TRUE, PSK_TEXT_PUBLIC,
         "Norvik / Tellwave: A not buy B"},
        {sentence, PSK_PROPOSITION_ASSERTED, TRUE, TRUE, PSK_TEXT_ALL,
         "Norvik will no longer buy Tellwave (Post)"},
        {"The sentence is in the lead", PSK_PROPOSITION_ASSERTED, TRUE, FALSE, PSK_TEXT_ALL,
         "Norvik / Tellwave: A not buy B"},
        {sentence, PSK_PROPOSITION_COMPLEMENT, TRUE, FALSE, PSK_TEXT_NONE, "Norvik / Tellwave"},
        {sentence, PSK_PROPOSITION_ASSERTED, FALSE, FALSE, PSK_TEXT_ALL, "Norvik / Tellwave"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskDate day = FIRST_DAY + 100 + i;
        add_article(bench, day, "best", "Horn", "Norvik buys Tellwave", "", FALSE);
        add_article(bench, day, "chosen", "Post", cases[i].headline, sentence, cases[i].restricted);
        gint64 time = (gint64)day * PSK_SECONDS_PER_DAY;
        PskMention mentions[] = {
            {.article = "best",
             "Horn",
             "",
             time,
             .text = "Norvik buys Tellwave",
             .flags = PSK_PROPOSITION_ASSERTED},
            {.article = "chosen",
             "Post",
             "",
             time,
             .phrase = 1,
             .text = sentence,
             .flags = cases[i].flags},
        };
        PskPhrase phrases[] = {test_make_phrase("{a0} buy {a1}", "buy"),
                               test_make_phrase("{a0} not buy {a1}", "buy")};
        phrases[0].n_mentions = phrases[1].n_mentions = phrases[1].first_mention = 1;
        PskEvent event = {.args = {"Norvik", "Tellwave"},
                          .n_args = 2,
                          .phrases = phrases,
                          .n_phrases = 2,
                          .mentions = mentions,
                          .n_mentions = 2,
                          .graph.n_phrases = 2,
                          .assignment.y = cases[i].is_chosen ? 1U << 1 : 0};
        PskEventTitle title;
        g_assert_true(psk_query_choose_title(bench->query, &event, cases[i].policy, bench->arena,
                                             &title, NULL));
        g_autofree char *shown =
            g_strconcat(title.text, title.outlet ? " (" : NULL, title.outlet, ")", NULL);
        g_assert_cmpstr(shown, ==, cases[i].title);
    }
}

static void test_titles_on_site(Bench *bench, gconstpointer unused)
{
    g_autofree char *folder = export_to(bench, "release", NULL);
    assert_holds(folder, "events/index.html",
                 "\"words\">Norvik buys Tellwave</span>\n<small><cite>Harbour Post", TRUE);
    g_free(export_to(bench, "release", &(PskExportOptions){.no_text = TRUE}));
    assert_holds(folder, "events/index.html", "\"label\">Norvik / Tellwave</span>", TRUE);
    g_assert_false(shows(folder, "Norvik buys? Tellwave"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    fixture_add_test("/text/no-text-lasts", test_no_text_lasts);
    fixture_add_test("/text/secrets", test_secrets);
    fixture_add_test("/text/restricted", test_restricted);
    fixture_add_test("/text/titles", test_titles);
    fixture_add_test("/text/titles-on-site", test_titles_on_site);
    return g_test_run();
}
