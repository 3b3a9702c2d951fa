#include "ingest/web/feed-list.h"

#include "base/error.h"
#include "ingest/pages/document.h"
#include "ingest/web/address.h"

void psk_feed_list_add(GPtrArray *urls, const char *url)
{
    g_autofree char *given = g_strstrip(g_strdup(url));
    const char *rest = g_str_has_prefix(given, "feed:") ? given + strlen("feed:") : given;
    g_autofree char *address =
        g_strconcat(rest != given && *rest == '/' ? "http:" : "", rest, NULL);
    if (*address && !g_ptr_array_find_with_equal_func(urls, address, g_str_equal, NULL))
        g_ptr_array_add(urls, g_steal_pointer(&address));
}

static gboolean read_outlines(const char *name, const char *text, GPtrArray *urls, GError **error)
{
    g_autofree char *fault = NULL;
    g_autoptr(xmlDoc) document = psk_xml_parse(text, &fault);
    if (fault)
        return psk_fail(error, PSK_ERROR_INPUT, "%s: broken XML at %s", name, fault);
    const xmlNode *root = document ? xmlDocGetRootElement(document) : NULL;
    for (const xmlNode *node = root; node; node = psk_node_next(node, root, TRUE))
        psk_feed_list_add(urls, psk_node_get(node, "xmlUrl"));
    return TRUE;
}

/* What follows an address, after a space, is a remark. */
static void read_lines(char *text, GPtrArray *urls)
{
    for (char *line; (line = strsep(&text, "\r\n"));) {
        line += strspn(line, " \t\"");
        line[strcspn(line, " \t\"")] = '\0';
        if (*line != '#')
            psk_feed_list_add(urls, line);
    }
}

gboolean psk_feed_list_read(PskSource *source, GPtrArray *urls, GError **error)
{
    const char *name = psk_source_get_name(source);
    g_autofree char *text = psk_source_dup_document(source, error);
    if (!text)
        return FALSE;
    if (text[strspn(text, " \t\r\n")] != '<')
        read_lines(text, urls);
    else if (!read_outlines(name, text, urls, error))
        return FALSE;
    for (guint i = 0; i < urls->len; i++) {
        g_autoptr(GUri) uri = psk_web_url_parse(urls->pdata[i]);
        if (uri)
            return TRUE;
    }
    return psk_fail(error, PSK_ERROR_INPUT,
                    "%s: it lists no feed; give OPML with xmlUrl attributes, or an http or https "
                    "address a line",
                    name);
}
