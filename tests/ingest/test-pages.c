/* Saved article pages. */
#include "../support/support.h"
#include "reading.h"

#define LEAD "A ferry sank in Norvik harbour on Friday, and all aboard swam ashore."
#define BODY                                                                                       \
    "<p>" LEAD "</p><p>The harbour master said that the hull had been patched "                    \
    "twice.</p><p>Divers will inspect the wreck on Monday, if the weather holds.</p>"
#define HEAD "<!DOCTYPE html><html><head><link rel='canonical' href='https://docks.test/1'>"
#define DATE "<meta property='article:published_time' content='2020-05-15T12:00:00+02:00'>"
#define PAGE "2020-05-15T10:00:00Z|docks.test|Ferry sinks|" LEAD "\n"

static void test_templates(void)
{
    static const ReadingCase cases[] = {
        {HEAD DATE "<title>Docks</title></head><body><div><p>We use cookies to remember that you "
                   "dislike cookies.</p></div>"
                   "<h1>Ferry sinks</h1><div class='leadImage'><p>The ferry in happier days, seen "
                   "from the pier.</p></div><div>" BODY
                   "</div><aside><p>Read our other story about a very different boat.</p><p>And "
                   "this one, which is about no boat at all.</p></aside>",
         PAGE},
        {HEAD "<script type='application/ld+json'>{\"@graph\": [{\"@type\": \"WebSite\", "
              "\"headline\": \"Docks\"},"
              "{\"@type\": [\"NewsArticle\"], \"headline\": \"Ferry sinks\", \"datePublished\": "
              "\"2020-05-15T10:00:00Z\"}]}</script>" BODY,
         PAGE},
        {HEAD DATE "<meta property='og:title' content='Ferry sinks | Docks'><meta "
                   "property='og:site_name' content='Docks'>" BODY,
         PAGE},
        {HEAD "<h1>Ferry sinks</h1><time datetime='2020-05-15T10:00Z'>Today</time><div>" LEAD
              "<br><br>Divers will inspect the wreck on Monday.</div>",
         PAGE},
        {HEAD DATE "<meta name='description' content='" LEAD
                   "'><h1>Ferry sinks</h1><div id='app'></div>",
         PAGE},
        {HEAD DATE "<meta charset='windows-1252'><h1>Caf\xe9</h1>",
         "2020-05-15T10:00:00Z|docks.test|Café|\n"},
        {HEAD DATE "<title>Caf\xe9</title><meta http-equiv='content-type' content='text/html; "
                   "charset=iso-8859-1'>",
         "2020-05-15T10:00:00Z|docks.test|Café|\n"},
        {HEAD DATE "<h1>Café</h1>", "2020-05-15T10:00:00Z|docks.test|Café|\n"},
        {HEAD DATE "<h1>Caf\xe9</h1>", "", "in:1: skipped: its title is not UTF-8", TRUE},
        {HEAD DATE
         "<script type='application/ld+json'>{\"@type\": \"Article\", \"datePublished\": "
         "\"2020-05-15 12:00\"}</script>"
         "<h1>Ferry sinks</h1><div><p>" LEAD "</p><div class='paid'><p>The harbour master said "
         "that the hull had been patched twice.</p>"
         "<p>Divers will inspect the wreck on Monday, if the weather holds.</p></div></div>",
         PAGE},
        {"<html><link rel='canonical' href='https://docks.test/2020/05/15/a'><h1>Ferry sinks</h1>",
         "2020-05-15T00:00:00Z|docks.test|Ferry sinks|\n"},
        {HEAD "<h1>Ferry sinks</h1>" BODY, "", "in: the page gives no date", TRUE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

#define H1 "<h1>Ferry sinks</h1>"
#define REST                                                                                       \
    "<div class='rest'><div><p>The harbour master said that the hull had been patched twice.</p>"  \
    "<p>Divers will inspect the wreck on Monday, if the weather holds.</p></div></div>"
#define OTHER "The ferry in happier days, as it was seen from the pier."

static void test_leads(void)
{
    static const ReadingCase cases[] = {
        {HEAD DATE "<article>" H1 "<div class='opening'><p>" LEAD "</p></div>" REST, PAGE},
        {HEAD DATE H1 "<div class='story-dek'><p>" OTHER "</p></div><div><div>" BODY, PAGE},
        {HEAD DATE H1 "<div><img src='a'><div><p>" OTHER "</p></div></div><div>" BODY, PAGE},
        {HEAD DATE H1 "<div><p>The ferry at the pier in 2019. (Ida Brandt/Getty Images)</p>" BODY,
         PAGE},
        {HEAD DATE H1 "<p>This story was first published in our newsletter.</p>" BODY, PAGE},
        {HEAD DATE "<div class='has-sidebar'>" H1 BODY "</div><div><p>" OTHER "</p></div>", PAGE},
        {HEAD DATE "<script type='application/ld+json'>{\"@type\": \"NewsArticle\", "
                   "\"articleBody\": \"" LEAD "\\nMore.\"}</script>" H1,
         PAGE},
        {HEAD DATE "<script>'\xe9'</script>" H1 BODY, PAGE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

#define BYLINE "<div>By Ida Brandt</div>"
#define SUMMARY "The ferry sank in the harbour, and its master blames the hull."
#define STATED_BODY(text)                                                                          \
    "<script type='application/ld+json'>{\"@type\": \"NewsArticle\", \"articleBody\": \"" text     \
    "\"}</script>"

static void test_summaries(void)
{
    static const ReadingCase cases[] = {
        {HEAD DATE H1 "<p>" SUMMARY "</p>" BYLINE "<div><div>" BODY, PAGE},
        {HEAD DATE H1 "<p>" SUMMARY "</p><time>Friday</time><div><div>" BODY, PAGE},
        {HEAD DATE "<div>" H1 "<p>" SUMMARY "</p></div><section><div>" BODY, PAGE},
        {HEAD DATE H1 "<p class='deck'>" SUMMARY "</p>" BYLINE BODY, PAGE},
        {HEAD DATE H1 "<div class='key-takeaways'><p>" SUMMARY "</p></div><div><div>" BODY, PAGE},
        {HEAD DATE STATED_BODY(LEAD) H1 "<section><p>" SUMMARY "</p></section><div><div>" BODY,
         PAGE},
        /* Openings that look like summaries. */
        {HEAD DATE H1 BYLINE "<section><p>" LEAD "</p></section>" REST, PAGE},
        {HEAD DATE H1 BYLINE "<div><p id='summary'>" LEAD "</p><p>" OTHER "</p></div>", PAGE},
        {HEAD DATE STATED_BODY(LEAD) H1 BYLINE "<section class='description'><p>" LEAD
                                               "</p></section>" REST,
         PAGE},
        {HEAD DATE "<div>" H1 "<p>NORVIK (NP) - " LEAD "</p></div>" REST,
         "2020-05-15T10:00:00Z|docks.test|Ferry sinks|NORVIK (NP) - " LEAD "\n"},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

static void test_openings(void)
{
    static const ReadingCase cases[] = {
        {HEAD DATE H1 "<p><em>Ida Brandt has covered the harbour for ten years.</em></p>" BODY,
         PAGE},
        {HEAD DATE H1 "<p><i>" LEAD "</i></p><p><i>" OTHER "</i></p><p><i>" SUMMARY
                      "</i></p><p>" OTHER,
         PAGE},
        {HEAD DATE H1 "<p>Today's harbour news is brought to you by Norvik Rope.</p>" BODY, PAGE},
        {HEAD DATE H1 "<p>Want more news of ships? Get it in your inbox.</p>" BODY, PAGE},
        {HEAD DATE H1 "<p>Warning: some readers may find the pictures upsetting.</p>" BODY, PAGE},
        {HEAD DATE H1 "<p hidden>You have saved this article to your list.</p>" BODY, PAGE},
        {HEAD DATE H1 "<div>" LEAD "<p>" OTHER "<p>" SUMMARY "</div>", PAGE},
        {HEAD DATE H1 "<div><div><p>Photo: Ida Brandt</p></div>" LEAD "<br>" OTHER "</div>", PAGE},
        {HEAD DATE H1 "<div class='video-text'><p>" LEAD "</p></div>", PAGE},
        /* Pages that do not show their body. */
        {HEAD DATE STATED_BODY(LEAD) H1 "<p>Ida Brandt has covered the harbour for ten years.</p>",
         PAGE},
        {HEAD DATE "<meta name='description' content='" LEAD "'>" H1
                   "<footer><p>By reading on you agree to our terms of use.</p></footer>",
         PAGE},
        {HEAD DATE H1 "<div class='video-text'><p>" LEAD "<p>" SUMMARY "<p>" OTHER
                      "</div><section><div><p>" SUMMARY
                      " All were aboard in Norvik on Friday.<p>" OTHER,
         PAGE},
        {HEAD DATE H1
         "<p>A ferry sank in <a href='/n'>Norvik<span class='sr-only'>, opens a new "
         "tab</span></a><span><img src='n'><a href='/1'>One</a><a href='/2'>Two</a><a "
         "href='/3'>More</a></span> harbour on Friday, and all aboard swam ashore.</p>",
         PAGE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

#define STATED(title) "<meta property='og:title' content='" title "'>"

static void test_headlines(void)
{
    static const ReadingCase cases[] = {
        {HEAD DATE "<script type='application/ld+json'>{\"@type\": \"NewsArticle\", \"headline\": "
                   "\"Ferry: what to know\"}</script>" H1 BODY,
         PAGE},
        {HEAD DATE "<h1><a href='/'>The Harbour Post</a></h1>" H1 BODY, PAGE},
        {HEAD DATE STATED("Ferry sinks") "<h1>Shipping</h1>" BODY, PAGE},
        {HEAD DATE STATED("Ferry sinks") "<h1>Sign up for the morning briefing</h1>" H1 BODY, PAGE},
        {HEAD DATE STATED("Ferry sinks") "<h1><span>Live</span><span>Ferry sinks</span></h1>" BODY,
         PAGE},
        {HEAD DATE "<title>Docks - Ferry sinks</title><h1>Docks</h1>" BODY, PAGE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

#define DAY "2020-05-15T00:00:00Z|docks.test|Ferry sinks|" LEAD "\n"

static void test_dates(void)
{
    static const ReadingCase cases[] = {
        {HEAD H1 "<div class='date' data-seconds='1589536800' data-datetime='15 May 2020'>15 May "
                 "2020</div>" BODY,
         PAGE},
        {HEAD H1 "<div>By Ida Brandt, 15th May 2020</div>" BODY, DAY},
        {HEAD H1 "<p>Updated May 16, 2020 | Published May 15, 2020 at 6:00 a.m. ET</p>" BODY, PAGE},
        {HEAD "<span class='postDate'>May 15, 2020</span>" H1 BODY, DAY},
        {HEAD "<meta name='date' content='2020-05-15'>" H1
              "<time datetime='2020-05-15T10:00Z'></time>" BODY,
         PAGE},
        {HEAD "<meta property='article:published_time' content='0001-01-01T00:00:00Z'>"
              "<meta name='pubdate' content='2020-05-15T10:00Z'>" H1 BODY,
         PAGE},
        {HEAD H1 "<div class='date'>05/06/2020</div>" BODY, "", "--date-order", TRUE},
        {"<html lang='de'><link rel='canonical' href='https://docks.test/1'>" H1
         "<div>05.04.2020</div>" BODY,
         "2020-04-05T00:00:00Z|docks.test|Ferry sinks|" LEAD "\n"},
        {"<html lang='en-US'>" H1 "<div>05.04.2020</div>" BODY, "", "--date-order", TRUE},
        {"<html><link rel='canonical' href='https://docks.test/ferry-sinks-2020-05-15/'>" H1 BODY,
         DAY},
        {"<html><link rel='canonical' href='https://docks.test/news/20200515/ferry'>" H1 BODY, DAY},
        {HEAD H1 "<p>NORVIK, May 15, 2020 -- " LEAD,
         "2020-05-15T00:00:00Z|docks.test|Ferry sinks|NORVIK, May 15, 2020 -- " LEAD "\n"},
        {HEAD H1 "<p>The ferry, built on May 3, 1970 - a cold day - has sunk.", "",
         "the page gives no date", TRUE},
        {HEAD "<div>Friday, May 15, 2020</div>" H1 BODY, DAY},
        {HEAD H1 BODY "<div>Posted on May 15, 2020</div>", DAY},
        {HEAD H1 "<div class='author-image'><time datetime='2020-05-15T10:00Z'></time></div>" BODY,
         PAGE},
        /* Dates that are not the article's: today's, a teaser's, a caption's, one in the text. */
        {HEAD "<div class='date'>June 1, 2020</div><div>" OTHER OTHER OTHER "</div>" H1
              "<div class='caption'>On May 2, 2019</div>" BODY "<p>Built on May 3, 1970.</p>"
              "<aside><time datetime='2020-05-10'></time></aside>",
         "", "the page gives no date", TRUE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

#define CARD(n)                                                                                    \
    "<div><h2><a href='/" n "'>Mill shuts</a></h2><p>" OTHER "</p><time datetime='2020-05-1" n     \
    "T09:00:00Z'></time></div>"
#define CARDS CARD("0") CARD("1") CARD("2")
#define NO_ARTICLE "", "passed over in: the page is no article"

static void test_no_article(void)
{
    static const ReadingCase cases[] = {
        {HEAD "<title>Business</title><h1>Business</h1>" CARDS, NO_ARTICLE},
        {HEAD "<h1>The latest news on ships and the harbour</h1>" CARDS, NO_ARTICLE},
        {HEAD DATE "<meta property='og:type' content='article'><h1>Business</h1>" CARDS,
         NO_ARTICLE},
        {HEAD "<meta property='og:type' content='profile'><h1>Ida Brandt</h1>" BODY, NO_ARTICLE},
        {"<html><link rel='canonical' href='https://docks.test/tag/ships/'>" DATE H1 BODY,
         NO_ARTICLE},
        {HEAD DATE "<h1>Privacy policy</h1>" BODY, NO_ARTICLE},
        {HEAD DATE "<h1>Page not found</h1>", NO_ARTICLE},
        {HEAD DATE H1 "<div>" BODY "</div>" CARDS CARDS CARDS, PAGE},
        {HEAD H1 "<time datetime='2020-05-15T10:00Z'></time><div>" BODY "</div>" CARDS, PAGE},
    };
    check_cases(cases, G_N_ELEMENTS(cases));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/pages/templates", test_templates);
    g_test_add_func("/pages/leads", test_leads);
    g_test_add_func("/pages/summaries", test_summaries);
    g_test_add_func("/pages/openings", test_openings);
    g_test_add_func("/pages/headlines", test_headlines);
    g_test_add_func("/pages/dates", test_dates);
    g_test_add_func("/pages/no-article", test_no_article);
    return g_test_run();
}
