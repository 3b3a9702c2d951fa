#include "ingest/formats/links.h"

char *psk_link_dup_resolved(const char *link, const char *base)
{
    if (!base || g_uri_peek_scheme(link))
        return g_strdup(link);
    /* A link such as "#3" would take over the base's query, which may hold a key. */
    g_autofree char *bare_base = g_strndup(base, strcspn(base, "?"));
    const GUriFlags flags = G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED;
    g_autoptr(GUri) parsed_base = g_uri_parse(bare_base, flags, NULL);
    g_autoptr(GUri) absolute =
        parsed_base ? g_uri_parse_relative(parsed_base, link, flags, NULL) : NULL;
    /* Odd dot segments can leave a path that GLib then refuses to write. */
    const char *path = absolute ? g_uri_get_path(absolute) : NULL;
    gboolean is_sound =
        path && (g_uri_get_host(absolute) ? !*path || *path == '/' : !g_str_has_prefix(path, "//"));
    return is_sound ? g_uri_to_string(absolute) : g_strdup(link);
}

char *psk_link_dup_unwrapped(const char *link)
{
    g_autofree char *query = NULL;
    if (!g_regex_match_simple("^https?://(\\w+\\.)*(google|bing)\\.", link, G_REGEX_RAW, 0) ||
        !g_uri_split(link, G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED, NULL, NULL, NULL, NULL,
                     NULL, &query, NULL, NULL))
        return g_strdup(link);
    g_autoptr(GHashTable) parameters =
        query ? g_uri_parse_params(query, -1, "&", G_URI_PARAMS_PARSE_RELAXED, NULL) : NULL;
    const char *inner = parameters ? g_hash_table_lookup(parameters, "url") : NULL;
    return g_strdup(inner && g_str_has_prefix(inner, "http") ? inner : link);
}

gboolean psk_links_have_same_host(const char *first, const char *second)
{
    g_autoptr(GUri) one = first ? g_uri_parse(first, G_URI_FLAGS_PARSE_RELAXED, NULL) : NULL;
    g_autoptr(GUri) other = second ? g_uri_parse(second, G_URI_FLAGS_PARSE_RELAXED, NULL) : NULL;
    return one && other && g_strcmp0(g_uri_get_host(one), g_uri_get_host(other)) == 0;
}
