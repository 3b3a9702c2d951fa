#include "ingest/web/crawler.h"

#include "ingest/limits.h"
#include "ingest/web/address.h"
#include "ingest/web/robots.h"

/* A site that wants longer pauses than this would hold up the run, and is left alone. */
enum { LONGEST_DELAY_SECONDS = 30 };

typedef struct {
    PskCrawler *crawler;
    char *url;
    gpointer data;
    guint n_redirects;
} Visit;

typedef struct {
    PskCrawler *crawler;
    char *robots_url;
    PskRobots *robots; /* at most one of these two, and neither until robots.txt has answered */
    char *refusal;
    GPtrArray *waiting;
} Site;

struct PskCrawler {
    PskHttp *http;
    PskPageFunc done;
    gpointer user_data;
    GHashTable *sites; /* by robots_url */
    GPtrArray *visits;
};

static void visit_free(gpointer data)
{
    Visit *visit = data;
    g_free(visit->url);
    g_free(visit);
}

static void site_free(gpointer data)
{
    Site *site = data;
    g_clear_pointer(&site->robots, psk_robots_free);
    g_ptr_array_unref(site->waiting);
    g_free(site->refusal);
    g_free(site->robots_url);
    g_free(site);
}

PskCrawler *psk_crawler_new(PskHttp *http, PskPageFunc done, gpointer user_data)
{
    PskCrawler *crawler = g_new(PskCrawler, 1);
    *crawler = (PskCrawler){http, done, user_data,
                            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, site_free),
                            g_ptr_array_new_with_free_func(visit_free)};
    return crawler;
}

void psk_crawler_free(PskCrawler *crawler)
{
    g_hash_table_unref(crawler->sites);
    g_ptr_array_unref(crawler->visits);
    g_free(crawler);
}

static gboolean refuse(const Visit *visit, const char *cause, GError **error)
{
    g_autoptr(PskResponse) response = psk_response_new_failed(visit->url, "%s", cause);
    return visit->crawler->done(response, visit->data, visit->crawler->user_data, error);
}

static gboolean request_page(Visit *visit, GError **error);

static gboolean take_page(const PskResponse *response, const char *moved_to, gpointer data,
                          GError **error)
{
    Visit *visit = data;
    if (!response->location)
        return visit->crawler->done(response, visit->data, visit->crawler->user_data, error);
    if (++visit->n_redirects > PSK_MOST_REDIRECTS)
        return refuse(visit, "too many redirects", error);
    g_free(visit->url);
    visit->url = g_strdup(response->location);
    return request_page(visit, error);
}

static gboolean take_robots(const PskResponse *response, const char *moved_to, gpointer data,
                            GError **error)
{
    Site *site = data;
    gboolean is_missing = response->status / 100 == 4 && response->status != 429;
    gsize length = 0;
    const char *text = response->failure ? "" : g_bytes_get_data(response->body, &length);
    g_autoptr(PskRobots) robots = psk_robots_parse(text, length);
    if (response->failure && !is_missing) {
        site->refusal = g_strdup_printf("robots.txt: %s", response->failure);
    } else if (psk_robots_get_delay(robots) > LONGEST_DELAY_SECONDS) {
        site->refusal = g_strdup("robots.txt asks for too long a pause between pages");
    } else {
        psk_http_slow_down(site->crawler->http, site->robots_url, psk_robots_get_delay(robots));
        site->robots = g_steal_pointer(&robots);
    }
    for (guint i = 0; i < site->waiting->len; i++) {
        if (!request_page(site->waiting->pdata[i], error))
            return FALSE;
    }
    return TRUE;
}

static Site *get_site(PskCrawler *crawler, GUri *uri)
{
    g_autofree char *host = g_ascii_strdown(g_uri_get_host(uri), -1);
    g_autofree char *robots_url = g_uri_join(G_URI_FLAGS_ENCODED, g_uri_get_scheme(uri), NULL, host,
                                             g_uri_get_port(uri), "/robots.txt", NULL, NULL);
    Site *site = g_hash_table_lookup(crawler->sites, robots_url);
    if (!site) {
        site = g_new(Site, 1);
        *site = (Site){crawler, g_steal_pointer(&robots_url), .waiting = g_ptr_array_new()};
        g_hash_table_insert(crawler->sites, site->robots_url, site);
        psk_http_add(crawler->http,
                     &(PskRequest){site->robots_url, PSK_REQUEST_IN_BULK, take_robots, site});
    }
    return site;
}

static gboolean request_page(Visit *visit, GError **error)
{
    g_autoptr(GUri) uri = psk_web_url_parse(visit->url);
    if (!uri)
        return refuse(visit, "not an http or https address", error);
    Site *site = get_site(visit->crawler, uri);
    if (site->refusal)
        return refuse(visit, site->refusal, error);
    if (!site->robots) {
        g_ptr_array_add(site->waiting, visit);
        return TRUE;
    }
    const char *query = g_uri_get_query(uri);
    g_autofree char *path = g_strconcat(g_uri_get_path(uri), query ? "?" : NULL, query, NULL);
    if (!psk_robots_allow(site->robots, path))
        return refuse(visit, "robots.txt forbids it", error);
    /* As we parsed it, so that the page asked for is the page checked. */
    g_autofree char *url = g_uri_to_string_partial(uri, G_URI_HIDE_USERINFO | G_URI_HIDE_FRAGMENT);
    psk_http_add(
        visit->crawler->http,
        &(PskRequest){url, PSK_REQUEST_IN_BULK | PSK_REQUEST_NO_REDIRECTS, take_page, visit});
    return TRUE;
}

gboolean psk_crawler_add(PskCrawler *crawler, const char *url, gpointer page_data, GError **error)
{
    Visit *visit = g_new(Visit, 1);
    *visit = (Visit){crawler, g_strdup(url), page_data};
    g_ptr_array_add(crawler->visits, visit);
    return request_page(visit, error);
}
