/* The rules of the web that need no connection: addresses, robots.txt and lists of feeds. */
#include "../support/support.h"
#include "base/data.h"
#include "base/url.h"
#include "ingest/web/address.h"
#include "ingest/web/feed-list.h"
#include "ingest/web/robots.h"

static void test_addresses(void)
{
    static const char *const private[] = {"127.0.0.1",        "127.9.9.9",  "0.0.0.0",
                                          "10.1.2.3",         "172.31.0.1", "192.168.1.1",
                                          "169.254.1.1",      "100.64.0.1", "224.0.0.1",
                                          "255.255.255.255",  "::",         "::1",
                                          "fe80::1",          "fd00::1",    "ff02::1",
                                          "::ffff:127.0.0.1", "::10.0.0.1", "64:ff9b::10.0.0.1",
                                          "2002:c0a8:101::",  "2001:0:1::1"};
    static const char *const public[] = {"11.0.0.1",  "172.32.0.1", "100.128.0.1",
                                         "223.1.1.1", "2600::1",    "64:ff9b::11.0.0.1"};
    for (guint i = 0; i < G_N_ELEMENTS(private) + G_N_ELEMENTS(public); i++) {
        gboolean is_public = i >= G_N_ELEMENTS(private);
        const char *text = is_public ? public[i - G_N_ELEMENTS(private)] : private[i];
        g_autoptr(GInetAddress) address = g_inet_address_new_from_string(text);
        if (psk_address_is_public(address) != is_public)
            g_test_fail_printf("%s is misjudged", text);
    }
}

static void test_trust(void)
{
    static const struct {
        const char *from, *to;
        gboolean kept;
    } cases[] = {
        {"http://docks.test/a", "https://DOCKS.test/b", TRUE},
        {"http://localhost:8000/a", "http://127.0.0.1:9000/b", TRUE},
        {"http://docks.test/a", "http://127.0.0.1/b", FALSE},
        {"http://docks.test/a", "http://docks.test@localhost/b", FALSE},
        {"http://localhost/a", "file:///a", FALSE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(psk_redirect_keeps_trust(cases[i].from, cases[i].to), ==, cases[i].kept);
}

static void test_robots(void)
{
    static const struct {
        const char *text, *path;
        gboolean allowed;
    } cases[] = {
        {"", "/a", TRUE},
        {"User-agent: *\nDisallow:", "/a", TRUE},
        {"\ufeffuser-agent : * # all\r\ndisallow: /", "", FALSE},
        {"User-agent: other\nDisallow: /", "/a", TRUE},
        {"User-agent: *\nDisallow: /\nUser-agent: paraspike/1\nDisallow: /b", "/a", TRUE},
        {"User-agent: Paraspike\n\nUser-agent: other\nDisallow: /a\nUser-agent: *\nAllow: /", "/a",
         FALSE},
        {"User-agent: *\nDisallow: /b\nUser-agent: *\nDisallow: /a", "/a", FALSE},
        {"User-agent: *\nDisallow: /a\nAllow: /a/open", "/a/open/1", TRUE},
        {"User-agent: *\nAllow: /a\nDisallow: /a/shut", "/a/shut", FALSE},
        {"User-agent: *\nDisallow: /a\nAllow: /a", "/a", TRUE},
        {"User-agent: *\nDisallow: /*.pdf$", "/a.pdf/b.pdf", FALSE},
        {"User-agent: *\nDisallow: /*.pdf$", "/a.pdf?b", TRUE},
        {"User-agent: *\nDisallow: /*?*print=", "/a?b&print=1", FALSE},
        {"User-agent: *\nDisallow: /café/~a", "/caf%c3%a9/%7Ea", FALSE},
        {"User-agent: *\nCrawl-delay: 1\nUser-agent: other\nDisallow: /a", "/a", FALSE},
        {"User-agent: Paraspike\nSitemap: /s\nNonsense\nUser-agent: b\nDisallow: /a", "/a", FALSE},
        {"User-agent: *\nDisallow:\nUser-agent: other\nDisallow: /a", "/a", TRUE},
        {"User-agent: Paraspike;v1\nDisallow: /a", "/a", FALSE},
        {"User-agent: Paraspike-news\nUser-agent: *bot\nDisallow: /a", "/a", TRUE},
        {"Disallow: /a\nUser-agent: *\nDisallow: /b", "/a", TRUE},
        {"User-agent: *\nDisallow: /", "/robots.txt", TRUE},
        {"User-agent: *\nDisallow: /a-%2A-%24", "/a-*-$", FALSE},
        {"User-agent: *\nDisallow: /a-%2A", "/a-b", TRUE},
        {"User-agent: *\nDisallow: /a?b=https://c", "/a?b=https%3A%2F%2Fc", FALSE},
        {"User-agent: *\nDisallow: /a/b", "/a%2Fb", TRUE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PskRobots) robots = psk_robots_parse(cases[i].text, strlen(cases[i].text));
        if (psk_robots_allow(robots, cases[i].path) != cases[i].allowed)
            g_test_fail_printf("case %u is misjudged", i);
    }
    static const char slow[] = "User-agent: a\nCrawl-delay: 9\nUser-agent: *\nCrawl-delay: "
                               "2.5\nUser-agent: b\nCrawl-delay: 99\n#\0\nDisallow: /a";
    g_autoptr(PskRobots) robots = psk_robots_parse(slow, sizeof slow - 1);
    g_assert_cmpfloat(psk_robots_get_delay(robots), ==, 2.5);
    g_assert_false(psk_robots_allow(robots, "/a"));
}

/* Only 512 KiB are read, and here they end just after "Allow: /". */
static void test_long_robots(void)
{
    static const char rules[] = "\nUser-agent: *\nDisallow: /\nAllow: /";
    g_autofree char *comment = g_strnfill(512 * 1024UL - strlen(rules), '#');
    g_autofree char *text = g_strconcat(comment, rules, "open\n", NULL);
    g_autoptr(PskRobots) robots = psk_robots_parse(text, strlen(text));
    g_assert_false(psk_robots_allow(robots, "/a"));
}

/* The addresses with spaces between them, or NULL. */
static char *read_list(const char *path)
{
    g_autoptr(PskSource) source = psk_source_open(path, NULL);
    g_autoptr(GPtrArray) urls = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    return psk_feed_list_read(source, urls, NULL) ? g_strjoinv(" ", (char **)urls->pdata) : NULL;
}

static void test_feed_lists(void)
{
    static const char *const cases[][2] = {
        {"\ufeff# Mine\r\n\r\n http://a.test/1  the docks\r\nfeed://b.test/2\r\nhttp://a.test/1",
         "http://a.test/1 http://b.test/2"},
        {"<opml><body><outline text='R & D'><outline "
         "xmlurl='http://a.test/?a&b&amp;c'/></outline></body></opml>",
         "http://a.test/?a&b&c"},
        {"<opml><body><outline xmlUrl='http://a.test/'/><outl", NULL},
        {"<opml><body/></opml>", NULL},
        {"Dear diary\n", NULL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = test_write_file("list", cases[i][0]);
        g_autofree char *urls = read_list(path);
        g_assert_cmpstr(urls, ==, cases[i][1]);
    }
    g_autofree char *path = psk_data_dup_path("feeds.opml");
    g_autofree char *shipped = read_list(path);
    g_auto(GStrv) urls = g_strsplit(shipped, " ", -1);
    g_assert_cmpuint(g_strv_length(urls), ==, 100);
}

static void test_safe_links(void)
{
    static const struct {
        const char *url;
        gboolean is_safe;
    } cases[] = {
        {"https://news.example/a", TRUE},
        {"HTTP://news.example", TRUE},
        {"file:///tmp/a", FALSE},
        {"javascript:go()", FALSE},
        {"httpx://a", FALSE},
        {" https://a", FALSE},
        {"", FALSE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(psk_link_is_safe(cases[i].url), ==, cases[i].is_safe);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/web/addresses", test_addresses);
    g_test_add_func("/web/trust", test_trust);
    g_test_add_func("/web/robots", test_robots);
    g_test_add_func("/web/long-robots", test_long_robots);
    g_test_add_func("/web/feed-lists", test_feed_lists);
    g_test_add_func("/web/safe-links", test_safe_links);
    return g_test_run();
}
