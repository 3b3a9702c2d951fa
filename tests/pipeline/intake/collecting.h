/* Runs `paraspike collect` against a test server, into news.paraspike in the scratch folder. */
#pragma once

#include "outcome.h"
#include "server.h"

#define RSS(items) "<rss version='2.0'><channel><title>Docks</title>" items "</channel></rss>"
#define ITEM(title, link)                                                                          \
    "<item><title>" title "</title><link>" link "</link><description>Teaser.</description>"        \
    "<pubDate>Fri, 15 May 2020 10:00:00 GMT</pubDate></item>"
#define FERRY RSS(ITEM("Ferry sinks", "BASE/ferry"))
#define LEAD "A ferry sank in Norvik harbour on Friday."
#define PAGE                                                                                       \
    "<html><time datetime='2020-05-14T09:00:00Z'></time><h1>Sunk</h1><p>" LEAD "</p></html>"

/* `feeds` is a list of addresses; `option` may be NULL. Returns what was said. */
static inline char *collect(const Server *server, const char *feeds, int status, const char *option,
                            const char *other_option)
{
    g_autofree char *list = server_expand(server, feeds);
    g_autofree char *expanded = option ? server_expand(server, option) : NULL;
    g_autofree char *project = test_scratch_path("news.paraspike");
    g_autoptr(TestRun) run = test_run_cli(list, "collect", project, "--feeds=-", "--delay=0",
                                          expanded, other_option, NULL);
    if (run->status != status)
        g_error("exit %d: %s", run->status, run->err);
    return g_steal_pointer(&run->err);
}

static inline void assert_asked(Server *server, const char *expected)
{
    g_autofree char *log = server_take_log(server);
    g_assert_cmpstr(log, ==, expected);
}
