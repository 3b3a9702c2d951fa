/* Real article pages against what Fundus, with its rules for each site, reads from them. */
#include "../support/support.h"
#include "ingest/formats/json-values.h"
#include "ingest/pages/document.h"
#include "ingest/pages/page-match.h"
#include "reading.h"

#include <glob.h>

typedef struct {
    guint title, date, lead, all;
    guint shown_title, all_shown; /* counting the headline that the page shows as right too */
} Score;

static char *dup_letters(const char *text)
{
    GString *letters = g_string_new(NULL);
    for (const char *c = text ? text : ""; *c; c++) {
        if (g_ascii_isalnum(*c))
            g_string_append_c(letters, g_ascii_tolower(*c));
    }
    return g_string_free(letters, FALSE);
}

static gboolean is_same(const char *ours, const char *theirs)
{
    g_autofree char *first = dup_letters(ours);
    g_autofree char *second = dup_letters(theirs);
    return *first && g_str_equal(first, second);
}

static const char *get_first(json_object *array)
{
    return array ? json_object_get_string(json_object_array_get_idx(array, 0)) : NULL;
}

static gboolean is_lead(const char *text, json_object *body)
{
    json_object *sections = psk_json_find(body, "sections");
    const char *paragraph = NULL;
    for (gsize i = 0; sections && !paragraph && i < json_object_array_length(sections); i++)
        paragraph = get_first(psk_json_find(json_object_array_get_idx(sections, i), "paragraphs"));
    return is_same(text, paragraph) || is_same(text, get_first(psk_json_find(body, "summary")));
}

static gboolean is_date(gint64 time, const char *text)
{
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) moment = text ? g_date_time_new_from_iso8601(text, utc) : NULL;
    return moment && g_date_time_to_unix(moment) / 60 == time / 60;
}

static gboolean is_shown(const char *title, const char *path)
{
    g_autoptr(PskSource) source = psk_source_open(path, NULL);
    g_autofree char *html = psk_source_dup_document(source, NULL);
    g_autoptr(xmlDoc) document = psk_html_parse(html, strlen(html));
    const xmlNode *root = xmlDocGetRootElement(document), *node = root;
    while (node && !psk_node_is(node, "h1"))
        node = psk_node_next(node, root, TRUE);
    g_autofree char *headline = node ? psk_html_dup_text(node) : NULL;
    return is_same(title, headline);
}

/* An outlet's answers lie in one file, one for each of its pages. */
static void score_page(const char *path, Score *score, GPtrArray *articles)
{
    g_autoptr(Reading) reading = read_path(path);
    g_assert_cmpuint(reading->articles->len, ==, 1);
    const PskArticle *article = reading->articles->pdata[0];
    g_ptr_array_add(articles, psk_article_copy(article));
    g_autofree char *answers_path =
        g_strdup_printf("%.*s.json", (int)(strlen(path) - strlen("_2020_05_15.html.gz")), path);
    g_autoptr(json_object) answers = json_object_from_file(answers_path);
    gboolean title = FALSE, date = FALSE, lead = FALSE;
    struct json_object_iter answer;
    json_object_object_foreachC(answers, answer)
    {
        title |= is_same(article->title, psk_json_get_text(psk_json_find(answer.val, "title")));
        date |= is_date(article->published,
                        psk_json_get_text(psk_json_find(answer.val, "publishing_date")));
        lead |= is_lead(article->text, psk_json_find(answer.val, "body"));
    }
    gboolean shown = title || is_shown(article->title, path);
    *score = (Score){score->title + title,       score->date + date,
                     score->lead + lead,         score->all + (title && date && lead),
                     score->shown_title + shown, score->all_shown + (shown && date && lead)};
}

/* `collect --pages` must take a page's lead for an item that has only the page's title, and refuse
 * the leads of all the other pages. */
static void check_matching(const GPtrArray *articles)
{
    g_autoptr(PskPageMatcher) matcher = psk_page_matcher_load(NULL);
    guint n = articles->len, own = 0, others = 0;
    for (guint i = 0; i < n; i++) {
        PskArticle item = *(PskArticle *)articles->pdata[i];
        item.text = "";
        for (guint j = 0; j < n; j++)
            *(i == j ? &own : &others) +=
                psk_page_matches(matcher, &item, ((PskArticle *)articles->pdata[j])->text);
    }
    g_test_message("Leads taken: %u of %u own, %u of %u others", own, n, others, n * (n - 1));
    g_assert_cmpuint(own * 10, >=, n * 9);
    g_assert_cmpuint(others * 40, <=, n * (n - 1));
}

static void test_english_pages(void)
{
    g_autofree char *folder = test_shared_path("formats/pages");
    if (!folder)
        return;
    g_autofree char *pattern = g_build_filename(folder, "*", "*.html.gz", NULL);
    glob_t pages;
    g_assert_cmpint(glob(pattern, 0, NULL, &pages), ==, 0);
    Score score = {0};
    g_autoptr(GPtrArray) articles =
        g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free);
    guint n = 0;
    for (gsize i = 0; i < pages.gl_pathc; i++) {
        if (g_regex_match_simple("/(Bhaskar|Dizindaba|Eyethu|Ilanga|Isolezwe)", pages.gl_pathv[i],
                                 0, 0))
            continue;
        score_page(pages.gl_pathv[i], &score, articles);
        n++;
    }
    globfree(&pages);
    g_test_message("Of %u pages: title %u (or as shown %u), date %u, lead %u, all three %u (%u)", n,
                   score.title, score.shown_title, score.date, score.lead, score.all,
                   score.all_shown);
    g_assert_cmpuint(score.all_shown * 20, >=, n * 19);
    check_matching(articles);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/saved-pages/english", test_english_pages);
    return g_test_run();
}
