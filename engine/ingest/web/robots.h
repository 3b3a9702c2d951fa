/* robots.txt, by RFC 9309: the groups that name "Paraspike", or else those for "*"; the longest
 * matching rule wins, and "Allow" wins a tie. Crawl-delay is no part of the RFC, but is kept too.
 */
#pragma once

#include <glib.h>

typedef struct PskRobots PskRobots;

PskRobots *psk_robots_parse(const char *text, gsize length);
void psk_robots_free(PskRobots *robots);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskRobots, psk_robots_free)

/* `path` includes the query. */
gboolean psk_robots_allow(const PskRobots *robots, const char *path);

/* In seconds, or 0. */
double psk_robots_get_delay(const PskRobots *robots);
