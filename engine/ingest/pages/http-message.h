/* The headers and the body of an HTTP response as a crawler has stored it (RFC 9112).
 *
 * Crawlers often store the body decoded, but keep the headers that say that it is chunked or
 * compressed. So a coding is undone only where the body is really in it. */
#pragma once

#include <glib.h>

/* The length of the header lines with the blank line after them, or 0 if there is none. */
gsize psk_headers_measure(const char *text, gsize length);

/* The value of a header, in any letter case, or "". WARC's headers have the same form. */
char *psk_headers_dup_value(const char *headers, const char *name);

/* Undoes chunks, deflate and Brotli, and leaves gzip and zstd to a PskSource. Gives at most a
 * little more than `most` bytes. */
GBytes *psk_http_body_decode(const char *headers, const char *body, gsize length, gsize most);
