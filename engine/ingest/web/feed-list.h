/* Which feeds to poll. */
#pragma once

#include "ingest/source.h"

/* Reads OPML, or an address a line with "#" for comments, and adds those that `urls` lacks. Fails
 * if the list holds no web address at all; a single bad one fails when it is polled. */
gboolean psk_feed_list_read(PskSource *source, GPtrArray *urls, GError **error);

/* Adds a copy unless it is there. "feed://" is the browsers' spelling of "http://". */
void psk_feed_list_add(GPtrArray *urls, const char *url);
