/* The links of a feed's items. */
#pragma once

#include <glib.h>

/* `link` as an absolute address, if it is none yet and `base`, which may be NULL, is one. */
char *psk_link_dup_resolved(const char *link, const char *base);

/* Search engines wrap a link in one of their own, with the real one as its "url" parameter. */
char *psk_link_dup_unwrapped(const char *link);

/* Either may be NULL. */
gboolean psk_links_have_same_host(const char *first, const char *second);
