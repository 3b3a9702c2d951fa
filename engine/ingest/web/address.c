#include "ingest/web/address.h"

/* From IANA's registries of special-purpose addresses. */
static const char *const RESERVED[] = {
    "0.0.0.0/8",       "10.0.0.0/8",     "100.64.0.0/10", "127.0.0.0/8",    "169.254.0.0/16",
    "172.16.0.0/12",   "192.0.0.0/24",   "192.0.2.0/24",  "192.168.0.0/16", "198.18.0.0/15",
    "198.51.100.0/24", "203.0.113.0/24", "224.0.0.0/3",   "2001::/23",      "2001:db8::/32",
};

/* IPv6 ranges that carry an IPv4 address, and the byte at which it starts. */
static const struct {
    const char *range;
    gsize offset;
} WRAPPERS[] = {{"64:ff9b::/96", 12}, {"2002::/16", 2}};

static gboolean is_in(GInetAddress *address, const char *range)
{
    GInetAddressMask *mask = g_inet_address_mask_new_from_string(range, NULL);
    gboolean matches = g_inet_address_mask_matches(mask, address);
    g_object_unref(mask);
    return matches;
}

gboolean psk_address_is_public(GInetAddress *address)
{
    for (guint i = 0; i < G_N_ELEMENTS(WRAPPERS); i++) {
        if (is_in(address, WRAPPERS[i].range)) {
            g_autoptr(GInetAddress) inner = g_inet_address_new_from_bytes(
                g_inet_address_to_bytes(address) + WRAPPERS[i].offset, G_SOCKET_FAMILY_IPV4);
            return psk_address_is_public(inner);
        }
    }
    for (guint i = 0; i < G_N_ELEMENTS(RESERVED); i++) {
        if (is_in(address, RESERVED[i]))
            return FALSE;
    }
    /* Of IPv6, only this range is the Internet. It leaves out ::ffff:127.0.0.1 and its like. */
    return g_inet_address_get_family(address) == G_SOCKET_FAMILY_IPV4 || is_in(address, "2000::/3");
}

GUri *psk_web_url_parse(const char *url)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED, NULL);
    if (!uri || !g_uri_get_host(uri) || !*g_uri_get_host(uri))
        return NULL;
    const char *scheme = g_uri_get_scheme(uri);
    return g_str_equal(scheme, "http") || g_str_equal(scheme, "https") ? g_steal_pointer(&uri)
                                                                       : NULL;
}

gboolean psk_redirect_keeps_trust(const char *from, const char *to)
{
    g_autoptr(GUri) first = psk_web_url_parse(from);
    g_autoptr(GUri) second = psk_web_url_parse(to);
    if (!first || !second)
        return FALSE;
    const char *host = g_uri_get_host(first);
    g_autoptr(GInetAddress) address = g_inet_address_new_from_string(host);
    return g_ascii_strcasecmp(host, g_uri_get_host(second)) == 0 ||
           g_ascii_strcasecmp(host, "localhost") == 0 ||
           (address && !psk_address_is_public(address));
}
