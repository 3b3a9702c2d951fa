/* `paraspike collect` leaks no secret and loses no item. All requests go to a server on loopback.
 */
#include "collecting.h"
#include "pipeline/intake/collect.h"
#include "store/job.h"

#include <signal.h>

#define assert_lacks(text, part) g_assert_cmpstr(strstr(text, part) ? (text) : "", ==, "")

static guint count(const char *text, const char *part)
{
    guint n = 0;
    for (const char *c = text; (c = strstr(c, part)); c++)
        n++;
    return n;
}

/* `feeds`, with "ann:hunter2@" before the host of each address that starts with "LOGIN". */
static char *log_in(const Server *server, const char *feeds)
{
    g_autofree char *base = server_expand(server, "BASE");
    g_autofree char *login = g_strconcat("http://ann:hunter2@", base + strlen("http://"), NULL);
    GString *list = g_string_new(feeds);
    g_string_replace(list, "LOGIN", login, 0);
    return g_string_free(list, FALSE);
}

static void assert_project_lacks(const char *secret)
{
    g_autofree char *path = test_scratch_path("news.paraspike");
    g_autofree char *bytes = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    g_assert_null(memmem(bytes, size, secret, strlen(secret)));
}

static void test_secrets_in_items(void)
{
    static const Route routes[] = {
        {"/old", 301, "Location: /login\r\n"},
        {"/login", 200, NULL, RSS(ITEM("Ferry sinks", "ferry")),
         .only_with = "Authorization: Basic"},
        {"/keyed", 200, NULL, RSS(ITEM("Tug sinks, hunter2", "#tug"))},
        {"/odd", 200, NULL,
         RSS(ITEM("Yacht sinks", "BASE/yacht?id=5&amp;who=opensesame&amp;hl=en"))},
        {"/0a1b2c3d4e5f6a7b/rss", 200, NULL, RSS(ITEM("Barge sinks", "barge"))},
        {"/open", 200, NULL, RSS(ITEM("Raft sinks", "BASE/harbour/raft?access_token=hunter2"))},
        {NULL},
    };
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *feeds =
        log_in(server, "LOGIN/old\nBASE/keyed?key=hunter2\nBASE/odd?u=opensesame&hl=en\nBASE/"
                       "0a1b2c3d4e5f6a7b/rss\nBASE/open?section=harbour");
    g_autofree char *said = collect(server, feeds, 0, NULL, NULL);
    assert_holds(said, "Collected 5 new");
    g_autofree char *articles = list_articles("news.paraspike");
    static const char *const links[] = {"BASE/ferry\"", "BASE/keyed#tug\"",
                                        "BASE/yacht?id=5&hl=en\"", "BASE/harbour/raft\""};
    for (guint i = 0; i < G_N_ELEMENTS(links); i++) {
        g_autofree char *link = server_expand(server, links[i]);
        assert_holds(articles, link);
    }
    assert_lacks(articles, "opensesame");
    assert_project_lacks("hunter2");
    assert_project_lacks("0a1b2c3d4e5f6a7b");
    g_auto(GStrv) lines = g_strsplit(articles, "\n", -1);
    for (char **line = lines; **line; line++)
        g_assert_cmpint(!strstr(*line, "\"restricted\""), ==,
                        strstr(*line, "Yacht") || strstr(*line, "Raft"));

    g_autofree char *other = test_scratch_path("other.paraspike");
    test_run_free(test_run_cli(articles, "import", other, "-", NULL));
    g_autofree char *read_back = list_articles("other.paraspike");
    g_assert_cmpstr(read_back, ==, articles);
}

static void test_secrets_in_messages(void)
{
    static const Route routes[] = {
        {"/moved", 302, "Location: /gone?token=hunter2\r\n"},
        {"/busy", 429, "Retry-After: 3600\r\n"},
        {"/cross", 200, NULL, "{\"status\": \"error\", \"message\": \"Bad key hunter2\"}"},
        {"/flawed", 200, NULL, RSS("<item/>" ITEM("Ferry sinks", ""))},
        {"/open", 200, NULL, RSS(ITEM("Tug sinks", "BASE/moved"))},
        {NULL},
    };
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *feeds =
        log_in(server, "LOGIN/moved\nLOGIN/busy\nBASE/cross?key=hunter2\nLOGIN/flawed\nBASE/"
                       "open\nann:hunter2@localhost/feed");
    g_autofree char *said =
        collect(server, feeds, 0, "--expand=BASE/search?q={query}&apiKey=hunter2", NULL);
    g_autofree char *again = collect(server, feeds, 0, NULL, NULL);
    assert_holds(said, "/moved (feed 1): HTTP 404");
    assert_holds(said, "Bad key REDACTED");
    assert_holds(said, "/flawed:1: skipped");
    assert_holds(said, "/search?q=Tug%20sinks: HTTP 404");
    assert_holds(again, "/busy (feed 2): left until");
    assert_lacks(said, "hunter2");
    assert_lacks(again, "hunter2");
    g_autofree char *log = server_take_log(server);
    assert_lacks(log, "Ferry");

    g_autofree char *project = test_scratch_path("news.paraspike");
    static const char *const mistakes[][2] = {
        {"collect", "ann:hunter2@localhost/feed"},
        {"collect", "--feeds=http://ann:hunter2@localhost/list"},
        {"import", "http://localhost/feed?key=hunter2"}};
    for (guint i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autoptr(TestRun) run = test_run_cli(NULL, mistakes[i][0], project, mistakes[i][1], NULL);
        assert_holds(run->err, "localhost/");
        assert_lacks(run->err, "hunter2");
    }
}

static void test_restricted_search(void)
{
    static const Route routes[] = {{"/feed", 200, NULL, FERRY},
                                   {"/search", 200, NULL, RSS(ITEM("Boat goes down", "#1"))},
                                   {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_free(collect(server, "BASE/feed", 0, "--expand=BASE/search?q={query}&key=hunter2", NULL));
    g_autofree char *articles = list_articles("news.paraspike");
    g_assert_cmpuint(count(articles, "\n"), ==, 2);
    g_assert_cmpuint(count(articles, "\"restricted\""), ==, 1);
    assert_project_lacks("hunter2");
}

/* Feeds that differ only in their secrets do not share an ETag. */
static void test_twin_feeds(void)
{
    static const Route routes[] = {{"/feed", 304, .only_with = "If-None-Match"},
                                   {"/feed", 200, "ETag: \"1\"\r\n", FERRY},
                                   {NULL}};
    g_autoptr(Server) server = server_start(routes);
    g_free(collect(server, "BASE/feed?key=1", 0, NULL, NULL));
    g_autofree char *said = collect(server, "BASE/feed?key=1\nBASE/feed?key=2", 0, NULL, NULL);
    assert_holds(said, "1 read, 1 unchanged");
}

static const Route SLOW_SITE[] = {
    {"/feed", 200, NULL, RSS(ITEM("Ferry sinks", "BASE/ferry") ITEM("Tug sinks", "BASE/stall"))},
    {"/ferry", 200, NULL, PAGE},
    {"/stall", .manner = SEND_NOTHING},
    {NULL},
};

static gboolean has_reached_stall(Server *server)
{
    g_autofree char *log = server_take_log(server);
    return strstr(log, "/stall") != NULL;
}

static void test_interruptions(void)
{
    static const struct {
        const char *argument;
        int signal;
    } cases[] = {
        {"BASE/stall", SIGINT}, {"--expand=BASE/stall?{query}", SIGTERM}, {"--pages", SIGKILL}};
    signal(SIGINT, SIG_DFL); /* a shell ignores it in background jobs, and children inherit that */
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Server) server = server_start(SLOW_SITE);
        g_autofree char *name = g_strdup_printf("%u.paraspike", i);
        g_autofree char *project = test_scratch_path(name);
        g_autofree char *feed = server_expand(server, "BASE/feed");
        g_autofree char *argument = server_expand(server, cases[i].argument);
        g_autoptr(GSubprocess) child = g_subprocess_new(
            G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, g_getenv("PARASPIKE_CLI"), "collect", project,
            feed, argument, "--delay=0", "--allow-private", NULL);
        while (!has_reached_stall(server))
            g_usleep(10000);
        g_subprocess_send_signal(child, cases[i].signal);
        g_assert_false(g_subprocess_wait_check(child, NULL, NULL));
        g_autofree char *articles = list_articles(name);
        g_assert_cmpuint(count(articles, "\n"), ==, 2);
        g_assert_cmpuint(count(articles, LEAD), ==, cases[i].signal == SIGKILL);
    }
}

static void cancel_at_stall(const char *stage, guint64 done, guint64 total, gpointer server)
{
    if (has_reached_stall(server))
        g_cancellable_cancel(g_cancellable_get_current());
}

static void test_cancelling(void)
{
    g_autoptr(Server) server = server_start(SLOW_SITE);
    g_autofree char *path = test_scratch_path("news.paraspike");
    g_autofree char *feed = server_expand(server, "BASE/feed");
    g_autofree char *stall = server_expand(server, "BASE/stall");
    g_autoptr(GError) error = NULL;
    g_autoptr(PskProject) project = psk_project_create(path, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_auto(PskCollectReport) report = {0};
    PskCollectOptions options = PSK_COLLECT_DEFAULTS;
    options.http.delay = 0;
    PskTask task = {.cancellable = cancellable, .progress = cancel_at_stall, .user_data = server};
    g_cancellable_push_current(cancellable);
    psk_collect(project, (const char *const[]){feed, stall, NULL}, &options, &task, &report,
                &error);
    g_cancellable_pop_current(cancellable);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_autofree char *articles = list_articles("news.paraspike");
    g_assert_cmpuint(count(articles, "\n"), ==, 2);
}

static void append_notice(const char *message, gpointer said)
{
    g_string_append_printf(said, "%s\n", message);
}

/* The viewer collects with the defaults, and has no option for private addresses. */
static void test_refusal_names_no_option(void)
{
    g_autoptr(Server) server = server_start(SLOW_SITE);
    g_autofree char *path = test_scratch_path("news.paraspike");
    g_autofree char *feed = server_expand(server, "BASE/feed");
    g_autoptr(PskProject) project = psk_project_create(path, NULL);
    g_auto(PskCollectReport) report = {0};
    g_autoptr(GString) said = g_string_new(NULL);
    PskCollectOptions options = PSK_COLLECT_DEFAULTS;
    options.http.delay = 0;
    options.fetch_pages = TRUE;
    PskTask task = {.notice = append_notice, .user_data = said};
    g_assert_true(
        psk_collect(project, (const char *const[]){feed, NULL}, &options, &task, &report, NULL));
    assert_holds(said->str, "a private address, which is read only if the feed list names it");
    g_assert_null(strstr(said->str, "--allow-private"));
}

static void test_during_a_mine(void)
{
    g_autoptr(Server) server = server_start(SLOW_SITE);
    g_autofree char *path = test_scratch_path("news.paraspike");
    g_autoptr(PskProject) project = psk_project_create(path, NULL);
    g_autoptr(PskJob) mine = psk_job_start(psk_project_get_store(project), PSK_JOB_MINE, NULL);
    g_assert_nonnull(mine);
    g_autofree char *said = collect(server, "BASE/feed", 0, NULL, NULL);
    assert_holds(said, "Collected 2 new");
    g_autoptr(TestRun) run =
        test_run_cli("title,date\nRain,2020-05-15\n", "import", path, "-", NULL);
    assert_holds(run->err, "Imported 1 new");
}

#define WALL(title, text)                                                                          \
    "<html><time datetime='2021-01-01T00:00:00Z'></time><h1>" title "</h1><p>" text "</p></html>"

static void test_pages_in_the_way(void)
{
    static const Route routes[] = {
        {"/feed", 200, NULL,
         RSS(ITEM("Ferry sinks", "BASE/consent") ITEM("Tug sinks", "BASE/paywall") ITEM(
             "Raft sinks", "BASE/teaser") "<item><title>Yacht "
                                          "sinks</title><link>BASE/error</"
                                          "link><description>Teaser.</description></item>")},
        {"/consent", 302, "Location: /choices?sessionId=hunter2\r\n"},
        {"/choices", 200, NULL,
         WALL("Your choices", "We and our 241 partners store information on your device.")},
        {"/paywall", 200, NULL,
         WALL("Tug sinks", "Subscribe today to read Tug sinks and much more.")},
        {"/teaser", 200, NULL,
         WALL("Raft sinks", "A raft sank in Norvik harbour on Friday, and...")},
        {"/error", 200, NULL, WALL("Oops", "Our engineers have been told and are working on it.")},
        {NULL},
    };
    g_autoptr(Server) server = server_start(routes);
    g_autofree char *said = collect(server, "BASE/feed", 0, "--pages", "--allow-private");
    assert_holds(said, "Pages: 0 read, 4 not.\nCollected 4 new articles (1 dated on arrival");
    assert_lacks(said, "hunter2");
    g_autofree char *articles = list_articles("news.paraspike");
    g_assert_cmpuint(count(articles, "\n"), ==, 4);
    g_assert_cmpuint(count(articles, "Teaser."), ==, 4);
}

int main(int argc, char **argv)
{
    g_setenv("no_proxy", "*", TRUE);
    test_init(&argc, &argv);
    g_test_add_func("/collect/secrets-in-items", test_secrets_in_items);
    g_test_add_func("/collect/secrets-in-messages", test_secrets_in_messages);
    g_test_add_func("/collect/restricted-search", test_restricted_search);
    g_test_add_func("/collect/twin-feeds", test_twin_feeds);
    g_test_add_func("/collect/interruptions", test_interruptions);
    g_test_add_func("/collect/cancelling", test_cancelling);
    g_test_add_func("/collect/refusal-names-no-option", test_refusal_names_no_option);
    g_test_add_func("/collect/during-a-mine", test_during_a_mine);
    g_test_add_func("/collect/pages-in-the-way", test_pages_in_the_way);
    return g_test_run();
}
