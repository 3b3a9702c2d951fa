/* `paraspike collect` against a server on loopback. Nothing here connects anywhere else. */
#include "collecting.h"

static void test_conditional_requests(void)
{
    static const Route routes[] = {
        {"/tagged", 304, .only_with = "If-None-Match: \"v1\"\r\n"},
        {"/tagged", 200, "ETag: \"v1\"\r\n", FERRY, SEND_GZIPPED,
         .only_with = "User-Agent: Paraspike/"},
        {"/dated", 304, .only_with = "If-Modified-Since: Fri, 15 May 2020 11:00:00 GMT\r\n"},
        {"/dated", 200,
         "Last-Modified: Fri, 15 May 2020 11:00:00 GMT\r\nContent-Type: text/xml; "
         "charset=ISO-8859-1\r\n",
         RSS(ITEM("Caf\xe9 shuts", "/cafe"))},
        {NULL},
    };
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *first = collect(server, "BASE/tagged\nBASE/dated", 0, NULL, NULL);
    assert_holds(first, "2 read, 0 unchanged, 0 waiting, 0 failed.\nCollected 2 new");
    g_autofree char *second = collect(server, "BASE/tagged\nBASE/dated", 0, NULL, NULL);
    assert_holds(second, "0 read, 2 unchanged, 0 waiting, 0 failed.\nCollected 0 new");
    g_autofree char *articles = list_articles("news.paraspike");
    g_autofree char *link = server_expand(server, "BASE/cafe");
    assert_holds(articles, "Café shuts");
    assert_holds(articles, link);
}

#define DECLARED(encoding, title)                                                                  \
    "<?xml version='1.0' encoding='" encoding "'?>" RSS(ITEM(title, ""))

static void test_charsets(void)
{
    static const Route routes[] = {
        {"/1", 200, "Content-Type: text/xml; charset=\"ISO-8859-1\"\r\n",
         DECLARED("UTF-8", "Caf\xe9 1")},
        {"/2", 200, "Content-Type: text/xml; charset=utf-8\r\n", DECLARED("ISO-8859-1", "Café 2")},
        {"/3", 200, "Content-Type: text/xml; charset=ISO-8859-1\r\n",
         "\ufeff" DECLARED("ISO-8859-1", "Café 3")},
        {"/4", 200, "Content-Type: text/xml; charset=none\r\n",
         DECLARED("ISO-8859-1", "Caf\xe9 4")},
        {NULL},
    };
    g_autoptr(Server) server = server_start(routes);
    g_free(collect(server, "BASE/1\nBASE/2\nBASE/3\nBASE/4", 0, NULL, NULL));
    g_autofree char *articles = list_articles("news.paraspike");
    for (guint i = 1; i <= 4; i++) {
        g_autofree char *title = g_strdup_printf("\"Café %u\"", i);
        assert_holds(articles, title);
    }
}

/* The server speaks no TLS, but the file is missed before that matters. */
static void test_certificate_file(void)
{
    static const Route routes[] = {{NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *plain = server_expand(server, "BASE/feed");
    g_autofree char *secure = g_strconcat("https", plain + strlen("http"), NULL);
    g_autofree char *project = test_scratch_path("news.paraspike");
    const char *const argv[] = {"env",
                                "SSL_CERT_FILE=nowhere.pem",
                                g_getenv("PARASPIKE_CLI"),
                                "collect",
                                project,
                                secure,
                                "--timeout=5",
                                NULL};
    g_autofree char *said = NULL;
    g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               &said, NULL, NULL));
    assert_holds(said, "nowhere.pem");
}

#define WITH_GUID(guid)                                                                            \
    RSS("<item><title>Undated</title><link>BASE/1</link><guid>u" guid "</guid></item><item>"       \
        "<title>Dated</title><link>BASE/2</link><guid>d" guid "</guid>"                            \
        "<pubDate>2020-05-15</pubDate></item>")

static void test_changing_guids(void)
{
    static const Route routes[] = {{"/feed", 200, NULL, WITH_GUID("1"), .only_once = TRUE},
                                   {"/feed", 200, NULL, WITH_GUID("2")},
                                   {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *first = collect(server, "BASE/feed", 0, NULL, NULL);
    assert_holds(first, "Collected 2 new");
    g_autofree char *second = collect(server, "BASE/feed", 0, NULL, NULL);
    assert_holds(second, "Collected 0 new");
}

static void test_redirects(void)
{
    static const Route routes[] = {
        {"/old", 301, "Location: /new\r\n"},
        {"/new", 302, "Location: BASE/today\r\n"},
        {"/today", 200, NULL, FERRY},
        {NULL},
    };
    g_autoptr(Server) server = server_start(routes);
    g_free(collect(server, "BASE/old", 0, NULL, NULL));
    assert_asked(server, "/old /new /today ");
    g_free(collect(server, "BASE/old", 0, NULL, NULL));
    assert_asked(server, "/new /today ");
}

static void test_dead_feeds(void)
{
    static const Route routes[] = {
        {"/broken", 500, NULL, FERRY},
        {"/cut", 200, NULL, RSS(ITEM("One", "") ITEM("Two", "") ITEM("Three", "")), SEND_HALF},
        {"/endless", 200, NULL, "<rss>", SEND_FOREVER},
        {"/circle", 301, "Location: /circle\r\n"},
        {"/astray", 302, "Location: file:///nowhere\r\n"},
        {"/parked", 200, NULL, PAGE},
        {"/cross", 200, NULL, "{\"message\": \"Slow down\"}"},
        {"/good", 200, NULL, FERRY},
        {NULL},
    };
    static const char *const expected[] = {
        "/broken: HTTP 500",
        "/cut: the answer was cut off",
        "/endless: larger than the limit of 16 MB",
        "/circle: more than 8 redirects",
        "/astray: not an http or https address",
        "/parked: a web page, not a feed",
        "JSON that is not a feed",
        "/gone: HTTP 404",
        "1 read, 0 unchanged, 0 waiting, 8 failed.\nCollected 1 new article ",
    };
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *said = collect(server,
                                    "BASE/broken\nBASE/cut\nBASE/endless\nBASE/circle\nBASE/"
                                    "astray\nBASE/parked\nBASE/cross\nBASE/gone\nBASE/good",
                                    0, NULL, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_holds(said, expected[i]);
    g_autofree char *again = collect(server, "BASE/broken", 1, NULL, NULL);
    assert_holds(again, "HTTP 500; 2 failures in a row");
}

static void test_stall(void)
{
    static const Route routes[] = {
        {"/stall", .manner = SEND_NOTHING}, {"/good", 200, NULL, FERRY}, {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *said = collect(server, "BASE/stall\nBASE/good", 0, "--timeout=2", NULL);
    assert_holds(said, "/stall: timed out after 2 s");
    assert_holds(said, "Collected 1 new");
}

static void test_long_retry_after(void)
{
    static const Route routes[] = {
        {"/busy", 429, "Retry-After: 3600\r\n"}, {"/good", 200, NULL, FERRY}, {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *first = collect(server, "BASE/busy\nBASE/good", 0, NULL, NULL);
    assert_holds(first, "/busy: HTTP 429; it asks to be left until");
    assert_asked(server, "/busy /good ");
    g_autofree char *second = collect(server, "BASE/busy\nBASE/good", 0, NULL, NULL);
    assert_holds(second, "1 waiting, 0 failed");
    assert_asked(server, "/good ");
}

/* A week at most. Newer versions of libcurl would report six hours. */
static void test_very_long_retry_after(void)
{
    static const Route routes[] = {{"/1", 503, "Retry-After: 99999999999999999999999\r\n"},
                                   {"/2", 503, "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT\r\n"},
                                   {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autoptr(GDateTime) later = g_date_time_add_days(now, 7);
    g_autofree char *least = g_date_time_format(later, "%FT%TZ");
    g_autofree char *said = collect(server, "BASE/1\nBASE/2", 1, NULL, NULL);
    g_auto(GStrv) parts = g_strsplit(said, "left until ", -1);
    g_assert_cmpuint(g_strv_length(parts), ==, 3);
    g_assert_cmpstr(parts[1], >=, least);
    g_assert_cmpstr(parts[2], >=, least);
}

/* A slow machine can only lengthen the pauses that these two look for. */
static void test_short_retry_after(void)
{
    static const Route routes[] = {{"/busy", 503, "Retry-After: 1\r\n", .only_once = TRUE},
                                   {"/busy", 200, NULL, FERRY},
                                   {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_free(collect(server, "BASE/busy", 0, NULL, NULL));
    assert_asked(server, "/busy /busy ");
    g_assert_cmpint(server_get_shortest_gap(server), >=, G_USEC_PER_SEC);
}

static void test_pause_between_requests(void)
{
    static const Route routes[] = {{"/feed", 200, NULL, FERRY}, {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *said = collect(server, "BASE/feed?1\nBASE/feed?2", 0, "--delay=0.3", NULL);
    assert_holds(said, "Collected 1 new");
    g_assert_cmpint(server_get_shortest_gap(server), >=, G_USEC_PER_SEC / 4);
}

static void test_undated_items(void)
{
    static const Route routes[] = {
        {"/feed", 200, NULL, RSS("<item><title>Ferry sinks</title></item>")}, {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *first = collect(server, "BASE/feed", 0, NULL, NULL);
    assert_holds(first, "Collected 1 new article (1 dated on arrival");
    g_autofree char *second = collect(server, "BASE/feed", 0, NULL, NULL);
    assert_holds(second, "Collected 0 new");
    g_autofree char *articles = list_articles("news.paraspike");
    assert_holds(articles, "\"dated_on_arrival\"");
}

static void test_expansion(void)
{
    static const Route routes[] = {
        {"/feed", 200, NULL, RSS(ITEM("Tug &amp; ferry #1 sink - Docks", ""))},
        {"/search", 200, NULL, RSS(ITEM("Two boats go down", ""))},
        {NULL},
    };
    g_autoptr(Server) server = server_start(routes);
    g_free(collect(server, "BASE/feed", 2, "--expand=BASE/search", NULL));
    g_autofree char *said =
        collect(server, "BASE/feed", 0, "--expand=BASE/search?q={query}&n=9", NULL);
    assert_holds(said, "Collected 2 new");
    assert_asked(server, "/feed /search?q=Tug%20%26%20ferry%20%231%20sink&n=9 ");
    g_free(collect(server, "BASE/feed", 0, "--expand=BASE/search?q={query}", NULL));
    assert_asked(server, "/feed ");
}

static void test_searches_stop_when_told(void)
{
    static const Route routes[] = {
        {"/feed", 200, NULL, RSS(ITEM("A", "") ITEM("B", "") ITEM("C", ""))},
        {"/search", 429},
        {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *said =
        collect(server, "BASE/feed", 0, "--expand=BASE/search?{query}", "--expand-limit=2");
    assert_holds(said, "Searches: 0 made, 2 failed, 1 beyond --expand-limit.\nCollected 3 new");
    assert_asked(server, "/feed /search?A ");
}

static const Route SITE[] = {
    {"/feed", 200, NULL,
     RSS("<item><title>Ferry sinks</title><link>BASE/ferry</link></item>" ITEM(
         "Shut", "BASE/shut/1") ITEM("Moved", "BASE/moved") ITEM("Local", "file:///nowhere"))},
    {"/robots.txt", 200, NULL, "User-agent: *\nDisallow: /shut\n"},
    {"/ferry", 200, "Content-Type: text/html\r\n", PAGE},
    {"/moved", 302, "Location: /shut/2\r\n"},
    {NULL},
};

static void test_pages(void)
{
    g_autoptr(Server) server = server_start(SITE);
    g_autofree char *said = collect(server, "BASE/feed", 0, "--pages", "--allow-private");
    assert_asked(server, "/feed /robots.txt /ferry /moved ");
    assert_holds(said, "/shut/2: robots.txt forbids it");
    assert_holds(said, "file:///nowhere: not an http or https address");
    assert_holds(said, "Pages: 1 read, 3 not.\nCollected 4 new articles (0 dated on arrival");
    g_autofree char *articles = list_articles("news.paraspike");
    assert_holds(articles, LEAD);
    assert_holds(articles, "2020-05-14T09:00:00Z");
    assert_holds(articles, "Ferry sinks");
    g_autofree char *again = collect(server, "BASE/feed", 0, "--pages", "--allow-private");
    assert_holds(again, "Collected 0 new");
    assert_asked(server, "/feed ");
}

static void test_private_pages(void)
{
    g_autoptr(Server) server = server_start(SITE);
    g_autofree char *said = collect(server, "BASE/feed", 0, "--pages", NULL);
    assert_asked(server, "/feed ");
    assert_holds(said, "a private address, which only --allow-private permits");
    assert_holds(said, "Pages: 0 read, 4 not.\nCollected 4 new");
}

static void test_unreachable_robots(void)
{
    static const Route routes[] = {{"/feed", 200, NULL, FERRY}, {"/robots.txt", 500}, {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_free(collect(server, "BASE/feed", 0, "--pages", "--allow-private"));
    assert_asked(server, "/feed /robots.txt ");
}

int main(int argc, char **argv)
{
    g_setenv("no_proxy", "*", TRUE);
    test_init(&argc, &argv);
    g_test_add_func("/collect/conditional-requests", test_conditional_requests);
    g_test_add_func("/collect/charsets", test_charsets);
    g_test_add_func("/collect/certificate-file", test_certificate_file);
    g_test_add_func("/collect/changing-guids", test_changing_guids);
    g_test_add_func("/collect/very-long-retry-after", test_very_long_retry_after);
    g_test_add_func("/collect/redirects", test_redirects);
    g_test_add_func("/collect/dead-feeds", test_dead_feeds);
    g_test_add_func("/collect/stall", test_stall);
    g_test_add_func("/collect/long-retry-after", test_long_retry_after);
    g_test_add_func("/collect/short-retry-after", test_short_retry_after);
    g_test_add_func("/collect/pause-between-requests", test_pause_between_requests);
    g_test_add_func("/collect/undated-items", test_undated_items);
    g_test_add_func("/collect/expansion", test_expansion);
    g_test_add_func("/collect/searches-stop-when-told", test_searches_stop_when_told);
    g_test_add_func("/collect/pages", test_pages);
    g_test_add_func("/collect/private-pages", test_private_pages);
    g_test_add_func("/collect/unreachable-robots", test_unreachable_robots);
    return g_test_run();
}
