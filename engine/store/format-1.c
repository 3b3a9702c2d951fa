#include "store/format-1.h"

#include "base/hash.h"
#include "base/url.h"
#include "store/sql.h"

/* The same for feeds.example.com and www.example.com. 0 for a link without a host. */
static guint64 hash_site(const char *url)
{
    static const char *const prefixes[] = {"www.", "feeds.", "feed.", "rss.", "api.", NULL};
    g_autofree char *host = NULL;
    g_uri_split(url, G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED, NULL, NULL, &host, NULL, NULL,
                NULL, NULL, NULL);
    if (!host || !*host)
        return 0;
    g_autofree char *site = g_ascii_strdown(host, -1);
    for (const char *const *prefix = prefixes; *prefix; prefix++)
        if (g_str_has_prefix(site, *prefix))
            return psk_hash_string(site + strlen(*prefix));
    return psk_hash_string(site);
}

PskMap *psk_format_1_list_private_sites(PskStore *store, GError **error)
{
    g_autoptr(PskMap) sites = psk_map_new(0);
    g_auto(PskSql) sql = psk_sql_start(store, "SELECT url, location FROM feeds");
    while (psk_sql_step(&sql)) {
        for (int i = 0, needed_credentials = FALSE; i < 2; i++) {
            gboolean had_secrets;
            g_autofree char *url =
                psk_url_dup_without_secrets(psk_sql_get_text(&sql, i), &had_secrets);
            needed_credentials |= had_secrets;
            if (needed_credentials && hash_site(url))
                psk_map_add(sites, hash_site(url));
        }
    }
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&sites) : NULL;
}

gboolean psk_format_1_mend_article(PskArticle *article, const PskMap *private_sites)
{
    gboolean had_secrets = psk_article_remove_secrets(article);
    if (psk_map_get_size(private_sites) > 0 && psk_map_find(private_sites, hash_site(article->url)))
        article->restricted = TRUE;
    return had_secrets || article->restricted;
}

/* Without validators the next poll fetches the whole feed, and marks the articles that link to
 * other sites. */
gboolean psk_format_1_mend_feeds(PskStore *store, GError **error)
{
    g_auto(PskSql) feeds = psk_sql_start(store, "SELECT url, location FROM feeds ORDER BY +rowid");
    g_auto(PskSql) update =
        psk_sql_start(store, "UPDATE OR REPLACE feeds SET url = ?, location = '', etag = '', "
                             "last_modified = '' WHERE url = ?");
    while (psk_sql_step(&feeds)) {
        gboolean had_secrets[2];
        g_autofree char *url =
            psk_url_dup_without_secrets(psk_sql_get_text(&feeds, 0), had_secrets);
        g_free(psk_url_dup_without_secrets(psk_sql_get_text(&feeds, 1), had_secrets + 1));
        if (had_secrets[0] || had_secrets[1]) {
            psk_sql_bind_text(&update, url);
            psk_sql_bind_text(&update, psk_sql_get_text(&feeds, 0));
            psk_sql_step(&update);
        }
    }
    return psk_sql_finish(&feeds, error) && psk_sql_finish(&update, error);
}
