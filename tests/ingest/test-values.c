/* Single values: dates, markup and the names of outlets. */
#include "../support/support.h"
#include "base/date.h"
#include "ingest/outlet.h"
#include "ingest/pages/markup.h"
#include "ingest/records/timestamp.h"

/* The time, "?" where day and month are in doubt, or "" where it is no date. */
static char *describe_date(const char *zone, const char *text)
{
    g_autoptr(PskCalendar) calendar = psk_calendar_new(zone, NULL);
    PskTimestamp timestamp;
    gint64 time = 0;
    if (!psk_calendar_read(calendar, text, &timestamp, NULL))
        return g_strdup_printf("%s = ", text);
    gboolean is_certain = psk_timestamp_settle(&timestamp, PSK_EVERY_ORDER, &time);
    return g_strdup_printf("%s = %s", text, is_certain ? psk_time_format(time).text : "?");
}

static void test_dates(void)
{
    static const char *const cases[][3] = {
        {"2020-05-15T10:56:35Z", "2020-05-15T10:56:35Z"},
        {"2020-05-15T10:56:35.123456+05:30", "2020-05-15T05:26:35Z"},
        {"2020-05-15 10:56:35", "2020-05-15T10:56:35Z"},
        {"2020-05-15 10:56:35 UTC", "2020-05-15T10:56:35Z"},
        {"2020-05-15 10:56:35 -0400", "2020-05-15T14:56:35Z"},
        {"2020-05-15T10:56Z", "2020-05-15T10:56:00Z"},
        {"2020-05-15T10:56-04:00", "2020-05-15T14:56:00Z"},
        {"2020-05-15", "2020-05-15T00:00:00Z"},
        {"2020/05/06", "2020-05-06T00:00:00Z"},
        {"2016/6/29 15:07:41", "2016-06-29T15:07:41Z"},
        {"20200515", "2020-05-15T00:00:00Z"},
        {"20200515105635", "2020-05-15T10:56:35Z"},
        {"20200515T105635Z", "2020-05-15T10:56:35Z"},
        {"Mon, 04 May 2020 21:18:00 EST", "2020-05-05T02:18:00Z"},
        {"Mon, 4 May 20 21:18 GMT", "2020-05-04T21:18:00Z"},
        {"Mon, 04 May 2020 21:18:00 +0530 (IST)", "2020-05-04T15:48:00Z"},
        {"Mon, 04 May 2020 21:18:00 AEST", "2020-05-04T11:18:00Z"},
        {"Wed Jan 07 11:11:33 +0000 2015", "2015-01-07T11:11:33Z"},
        {"Fri May 15 2020 10:56:35 GMT+0200 (Central European Summer Time)",
         "2020-05-15T08:56:35Z"},
        {"May 15, 2020", "2020-05-15T00:00:00Z"},
        {"Sept. 3rd, 2020 at 12:05 a.m. ET", "2020-09-03T04:05:00Z"},
        {"15 MAY 2020 3pm", "2020-05-15T15:00:00Z"},
        {"15-May-20", "2020-05-15T00:00:00Z"},
        {"5/15/2020 12:30:00 PM", "2020-05-15T12:30:00Z"},
        {"5/15/20 10:56", "2020-05-15T10:56:00Z"},
        {"15.05.2020", "2020-05-15T00:00:00Z"},
        {"05/05/2020", "2020-05-05T00:00:00Z"},
        {"1589540195", "2020-05-15T10:56:35Z"},
        {"1589540195.0", "2020-05-15T10:56:35Z"},
        {"1589540195123", "2020-05-15T10:56:35Z"},
        {"1589540195123456789", "2020-05-15T10:56:35Z"},
        {"999999999", "2001-09-09T01:46:39Z"},
        {"05/06/2020", "?"},
        {"15/05/20", "?"},
        {"2020-02-30", ""},
        {"2020-15-05", ""},
        {"2020-05-15 25:00", ""},
        {"May 2020", ""},
        {"May 15", ""},
        {"2020", ""},
        {"43966", ""},
        {"1.58954E+12", ""},
        {"yesterday", ""},
        {"1970-01-01T00:00:00Z", ""},
        {"0001-01-01T00:00:00Z", ""},
        {"Mon, 04 May 2020 21:18:00 IST", ""},
        {"Mon, 04 May 2020 21:18:00 IST", "2020-05-04T15:48:00Z", "Asia/Kolkata"},
        {"2020-07-15 10:00", "2020-07-15T09:00:00Z", "Europe/London"},
        {"2020-07-15T10:00:00Z", "2020-07-15T10:00:00Z", "Europe/London"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *actual = describe_date(cases[i][2], cases[i][0]);
        g_autofree char *expected = g_strdup_printf("%s = %s", cases[i][0], cases[i][1]);
        g_assert_cmpstr(actual, ==, expected);
    }
}

static void test_markup(void)
{
    static const char *const cases[][2] = {
        {"Norvik &amp; Sons", "Norvik & Sons"},
        {"Norvik&amp;apos;s caf&eacute;", "Norvik's café"},
        {"&#8216;Up&#x2019; &#146;", "‘Up’ ’"},
        {"AT&T, R&D; and &bogus;", "AT&T, R&D; and &bogus;"},
        {"a < b &amp; c\n\n&lt;div&gt; ?a&copy=2 &#39", "a < b & c\n\n<div> ?a&copy=2 &#39"},
        {"<p>One <b>bold</b>\n step.</p><p>Two.</p>", "One bold step.\nTwo."},
        {"&lt;p&gt;Escaped&lt;/p&gt;", "Escaped"},
        {"One<br>Two<br/>", "One\nTwo"},
        {"<img src=\"a.png\"> Words<script>x()</script>", "Words"},
        {"<figure><figcaption>A dog</figcaption></figure>News", "News"},
        {"Cut off <a href=\"http://a.exa", "Cut off"},
        {"<![CDATA[Wrapped]]>", "Wrapped"},
        {"Cafe\u0301\033shuts", "Café shuts"},
        {"Why <div> soup is bad if a < b > c", "Why <div> soup is bad if a < b > c"},
        {" Hard\u00a0space\x01here\r\nand\u200b there ", "Hard space here\nand there"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *clean = psk_markup_dup_text(cases[i][0]);
        g_autofree char *again = psk_markup_dup_text(clean);
        g_assert_cmpstr(clean, ==, cases[i][1]);
        g_assert_cmpstr(again, ==, clean);
    }
    /* Versions of libxml2 differ in what they give for a number that is no character. */
    g_autofree char *broken = psk_markup_dup_text("Up &#0; &#xD800; &#99999999; down");
    g_assert_true(g_utf8_validate(broken, -1, NULL));
    g_assert_true(g_str_has_prefix(broken, "Up ") && g_str_has_suffix(broken, " down"));
}

static void test_outlet_names(void)
{
    static const struct {
        const char *given, *url, *title, *name;
    } cases[] = {
        {"Dailymail.co.uk", "", "", "Daily Mail"},
        {"@MailSport", "", "", "Daily Mail"},
        {"", "https://www.dailymail.co.uk/a", "", "Daily Mail"},
        {"Harbour Post", "https://www.dailymail.co.uk/a", "", "Harbour Post"},
        {"", "https://news.harbourpost.co.uk/a", "", "harbourpost.co.uk"},
        {"", "www.harbourpost.test/a", "", "harbourpost.test"},
        {"Harbourpost.test", "", "Ferry sinks - The Harbour Post", "The Harbour Post"},
        {"Harbourpost.test", "", "Ferry sinks - live", "harbourpost.test"},
        {"https://feeds.test/all.xml", "https://harbourpost.test/a", "", "harbourpost.test"},
        {"Google News", "https://news.google.com/a", "Ferry sinks - Mirror Online", "The Mirror"},
        {"Google News", "", "Ferry sinks - Harbour Post", "Harbour Post"},
        {"Google News", "https://news.google.com/a", "Ferry sinks", ""},
        {"Google News", "https://harbourpost.test/a", "Ferry sinks - again", "harbourpost.test"},
        {"Google News", "http://feedproxy.google.com/~r/HarbourPost/~3/a", "A - b", "HarbourPost"},
        {"Youtube.com", "https://www.youtube.com/watch?v=1", "Ferry sinks - Dock TV", "Dock TV"},
        {"Yahoo.com", "https://www.yahoo.com/a", "Ferry sinks - Yahoo Finance", "Yahoo"},
        {"+Film Festival", "https://www.youtube.com/watch?v=1", "Ferry sinks - Dock TV", "Dock TV"},
        {"Dock TV", "https://www.youtube.com/watch?v=1", "Ferry sinks - Full Video", "Dock TV"},
        {"+47 Magazine", "https://47.test/a", "Ferry sinks - Live", "+47 Magazine"},
        {"Theguardian.comus-news", "https://amp.theguardian.comus-news/2020/a", "", "The Guardian"},
        {"", "https://www.dailymail.co.uksport/a", "", "Daily Mail"},
        {"", "https://theguardian.community/a", "", "theguardian.community"},
        {"Yahoo Finance", "", "Ferry sinks", "Yahoo"},
        {"Wordpress.com", "https://docks.wordpress.com/a", "", "docks.wordpress.com"},
        {"", "https://twitter.com/BBCWorld/status/1", "", "BBC News"},
        {"", "", "Ferry sinks - Harbour Post", ""},
    };
    g_autoptr(PskOutlets) outlets = psk_outlets_load(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name =
            psk_outlets_dup_name(outlets, cases[i].given, cases[i].url, cases[i].title);
        g_autofree char *again = psk_outlets_dup_name(outlets, name, cases[i].url, cases[i].title);
        g_assert_cmpstr(name, ==, cases[i].name);
        g_assert_cmpstr(again, ==, name);
    }
}

static void test_outlet_keys(void)
{
    static const struct {
        const char *first, *second;
        gboolean same;
    } cases[] = {
        {"Daily Mail", "Dailymail.co.uk", TRUE},
        {"The Harbour Post", "www.theharbourpost.com", TRUE},
        {"HARBOUR-POST", "harbourpost.com.au", TRUE},
        {"Fox News", "Fox Sports", FALSE},
        {"docks.wordpress.com", "ships.wordpress.com", FALSE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(psk_outlet_key(cases[i].first) == psk_outlet_key(cases[i].second), ==,
                        cases[i].same);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/values/dates", test_dates);
    g_test_add_func("/values/markup", test_markup);
    g_test_add_func("/values/outlet-names", test_outlet_names);
    g_test_add_func("/values/outlet-keys", test_outlet_keys);
    return g_test_run();
}
