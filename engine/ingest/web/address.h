/* Where a request may go. Whoever writes a feed chooses its links, and must not reach the user's
 * own machine or network through them. */
#pragma once

#include <gio/gio.h>

/* FALSE for loopback, private, link-local, multicast and reserved addresses, also where IPv6 wraps
 * them. */
gboolean psk_address_is_public(GInetAddress *address);

/* NULL unless `url` is HTTP or HTTPS and has a host. */
GUri *psk_web_url_parse(const char *url);

/* Whether an address that the user named may pass that trust on to where it redirects: only to its
 * own host, or if it is plainly private itself. */
gboolean psk_redirect_keeps_trust(const char *from, const char *to);
