#include "ingest/outlet.h"

#include "base/data.h"
#include "base/hash.h"

enum { LONGEST_NAME = 48, MOST_NAME_WORDS = 6 };

typedef enum { NOT_A_PLATFORM, NAMED_IN_TITLE, NAMED_IN_SUBDOMAIN, NAMED_IN_PATH } Platform;

typedef struct {
    char *name;
    Platform platform;
    gboolean is_outlet_too; /* the platform itself is the outlet where no other is named */
} Outlet;

struct PskOutlets {
    GPtrArray *outlets;
    GHashTable *by_host;
    GHashTable *by_spelling; /* names and accounts, as dup_letters() leaves them */
    GHashTable *apps;        /* in the same form */
};

/* "Stuff.co.nz", but neither "E! News" nor "9.5". */
static gboolean is_host(const char *name)
{
    const char *dot = strrchr(name, '.');
    if (!dot || dot == name || !g_ascii_isalpha(dot[1]) || !g_ascii_isalpha(dot[2]))
        return FALSE;
    for (const char *c = name; *c; c++) {
        if (!g_ascii_isalnum(*c) && *c != '.' && *c != '-')
            return FALSE;
    }
    return TRUE;
}

static const char *find_label_start(const char *host, const char *end)
{
    while (end > host && end[-1] != '.')
        end--;
    return end;
}

/* The dot that starts ".com" or ".co.uk" in a lower-case host. */
static const char *find_ending(const char *host)
{
    static const char *const registries[] = {"ac.", "co.", "com.", "edu.", "gov.", "net.", "org."};
    const char *dot = strrchr(host, '.');
    const char *label = find_label_start(host, dot);
    for (guint i = 0; label > host && strlen(dot) == 3 && i < G_N_ELEMENTS(registries); i++) {
        if (g_str_has_prefix(label, registries[i]))
            return label - 1;
    }
    return dot;
}

static char *dup_bare_host(const char *host)
{
    gboolean has_www = g_ascii_strncasecmp(host, "www.", 4) == 0 && is_host(host + 4);
    return g_ascii_strdown(host + (has_www ? 4 : 0), -1);
}

/* Lower-case letters and digits, without a leading "the". Bytes beyond ASCII stay as they are. */
static char *dup_letters(const char *name, gsize length)
{
    char *letters = g_malloc0(length + 1);
    gsize kept = 0;
    for (gsize i = 0; i < length; i++) {
        if (g_ascii_isalnum(name[i]) || (guchar)name[i] >= 0x80)
            letters[kept++] = g_ascii_tolower(name[i]);
    }
    if (kept > 3 && g_str_has_prefix(letters, "the"))
        memmove(letters, letters + 3, kept - 2);
    return letters;
}

guint64 psk_outlet_key(const char *name)
{
    g_autofree char *host = is_host(name) ? dup_bare_host(name) : NULL;
    g_autofree char *letters =
        host ? dup_letters(host, find_ending(host) - host) : dup_letters(name, strlen(name));
    return psk_hash_string(letters);
}

static void add_spelling(PskOutlets *outlets, const char *spelling, Outlet *outlet)
{
    if (is_host(spelling))
        g_hash_table_replace(outlets->by_host, dup_bare_host(spelling), outlet);
    else
        g_hash_table_replace(outlets->by_spelling, dup_letters(spelling, strlen(spelling)), outlet);
}

static void add_outlet(gpointer name, gpointer columns, gpointer data)
{
    static const char *const marks[] = {[NAMED_IN_TITLE] = "*title",
                                        [NAMED_IN_SUBDOMAIN] = "*subdomain",
                                        [NAMED_IN_PATH] = "*path"};
    PskOutlets *outlets = data;
    g_auto(GStrv) spellings = g_strsplit(columns, "\t", -1);
    if (g_str_equal(name, "*apps")) {
        for (char **app = spellings; *app; app++)
            g_hash_table_add(outlets->apps, dup_letters(*app, strlen(*app)));
        return;
    }
    Outlet *outlet = g_new0(Outlet, 1);
    outlet->name = g_strdup(name);
    g_ptr_array_add(outlets->outlets, outlet);
    add_spelling(outlets, name, outlet);
    for (char **spelling = spellings; *spelling; spelling++) {
        for (Platform platform = NAMED_IN_TITLE; platform <= NAMED_IN_PATH; platform++) {
            if (g_str_equal(*spelling, marks[platform]))
                outlet->platform = platform;
        }
        outlet->is_outlet_too |= g_str_equal(*spelling, "*own");
        if (**spelling != '*')
            add_spelling(outlets, *spelling, outlet);
    }
}

static void free_outlet(gpointer data)
{
    Outlet *outlet = data;
    g_free(outlet->name);
    g_free(outlet);
}

PskOutlets *psk_outlets_load(GError **error)
{
    g_autoptr(GHashTable) lines = psk_word_list_load("outlets.txt", error);
    if (!lines)
        return NULL;
    PskOutlets *outlets = g_new(PskOutlets, 1);
    outlets->outlets = g_ptr_array_new_with_free_func(free_outlet);
    outlets->by_host = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    outlets->by_spelling = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    outlets->apps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_foreach(lines, add_outlet, outlets);
    return outlets;
}

void psk_outlets_free(PskOutlets *outlets)
{
    g_hash_table_unref(outlets->by_host);
    g_hash_table_unref(outlets->by_spelling);
    g_hash_table_unref(outlets->apps);
    g_ptr_array_unref(outlets->outlets);
    g_free(outlets);
}

/* The listed outlet of the host or of the nearest domain above it, which `domain` is set to. */
static const Outlet *find_by_domain(const PskOutlets *outlets, const char *host,
                                    const char **domain)
{
    for (*domain = host; strchr(*domain, '.'); *domain = strchr(*domain, '.') + 1) {
        const Outlet *outlet = g_hash_table_lookup(outlets->by_host, *domain);
        if (outlet)
            return outlet;
    }
    return NULL;
}

/* The same, also where a link has lost the slash after its host: "docks.comsport/2020/a". */
static const Outlet *find_by_host(const PskOutlets *outlets, const char *host, const char **domain)
{
    static const char *const endings[] = {".com", ".net", ".org", ".uk"};
    static const char *const true_endings[] = {".community", ".company", ".computer",
                                               ".network",   ".organic", NULL};
    const Outlet *outlet = find_by_domain(outlets, host, domain);
    const char *dot = strrchr(host, '.'), *within;
    for (guint i = 0; !outlet && i < G_N_ELEMENTS(endings); i++) {
        if (!g_str_has_prefix(dot, endings[i]) || g_strv_contains(true_endings, dot))
            continue;
        g_autofree char *meant = g_strndup(host, dot - host + strlen(endings[i]));
        outlet = find_by_domain(outlets, meant, &within);
        *domain = host + (within - meant);
    }
    return outlet;
}

static const Outlet *find_by_name(const PskOutlets *outlets, const char *name)
{
    if (is_host(name)) {
        g_autofree char *host = dup_bare_host(name);
        const char *domain;
        const Outlet *outlet = find_by_host(outlets, host, &domain);
        /* docks.wordpress.com is an outlet, though wordpress.com is not. */
        return outlet && outlet->platform == NAMED_IN_SUBDOMAIN && domain != host ? NULL : outlet;
    }
    g_autofree char *letters = dup_letters(name, strlen(name));
    return g_hash_table_lookup(outlets->by_spelling, letters);
}

/* What follows the last " - ", where that can be a name; or else "". */
static const char *find_title_suffix(const char *title)
{
    const char *dash = g_strrstr(title, " - ");
    if (!dash || strlen(dash + 3) > LONGEST_NAME)
        return "";
    guint words = 1;
    for (const char *c = dash + 3; *c; c++)
        words += *c == ' ';
    return words <= MOST_NAME_WORDS ? dash + 3 : "";
}

/* The account in /NAME/status/1, /@NAME/1, /~r/NAME/~3/1, /profile/NAME/post/1 or /s/NAME/1.
 * Twitter's /i/status/1 and Telegram's /c/1001/1 have none. */
static char *dup_account(const char *path)
{
    gboolean has_none = g_str_has_prefix(path, "/i/") || g_str_has_prefix(path, "/c/") ||
                        g_str_has_prefix(path, "/statuses/");
    g_auto(GStrv) parts = g_strsplit(has_none ? "" : path, "/", -1);
    for (char **part = parts; *part; part++) {
        if (strlen(*part) > 1 && **part != '~' && !g_str_equal(*part, "profile"))
            return g_utf8_make_valid(*part + (**part == '@'), -1);
    }
    return g_strdup("");
}

/* NAME@HOST for Mastodon's /@NAME/ID and /users/NAME/statuses/ID, on any server; or else NULL. */
static char *dup_federated_account(const char *host, const char *path)
{
    if (!g_str_has_prefix(path, "/@") && !g_str_has_prefix(path, "/users/"))
        return NULL;
    g_auto(GStrv) parts = g_regex_split_simple(
        "^/(?|@([\\w.-]+)|users/([\\w.-]+)/statuses)/[0-9A-Z]+$", path, G_REGEX_RAW, 0);
    return g_strv_length(parts) >= 2 && g_str_is_ascii(parts[1])
               ? g_strconcat(parts[1], "@", host, NULL)
               : NULL;
}

/* A link may lack its scheme. */
static gboolean split_link(const char *url, char **host, char **path)
{
    g_autofree char *absolute = g_strconcat(strstr(url, "//") ? "" : "//", url, NULL);
    return g_uri_split(absolute, G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED, NULL, NULL, host,
                       NULL, path, NULL, NULL, NULL) &&
           *host;
}

static char *dup_name_from_link(const PskOutlets *outlets, const char *url, const char *title)
{
    g_autofree char *whole_host = NULL;
    g_autofree char *path = NULL;
    if (!split_link(url, &whole_host, &path))
        return g_strdup("");
    if (!is_host(whole_host))
        return strstr(url, "//") ? g_utf8_make_valid(whole_host, -1) : g_strdup("");
    g_autofree char *host = dup_bare_host(whole_host);
    const char *domain;
    const Outlet *outlet = find_by_host(outlets, host, &domain);
    char *account = !outlet || outlet->platform == NAMED_IN_SUBDOMAIN
                        ? dup_federated_account(host, path)
                        : NULL;
    if (account)
        return account;
    if (!outlet)
        return g_strdup(find_label_start(host, find_ending(host)));
    if (outlet->platform == NAMED_IN_TITLE && *find_title_suffix(title))
        return g_strdup(find_title_suffix(title));
    if (outlet->platform == NAMED_IN_PATH)
        return dup_account(path);
    if (outlet->platform == NAMED_IN_SUBDOMAIN && domain != host)
        return g_strdup(find_label_start(host, domain - 1));
    return g_strdup(outlet->name);
}

/* For a record that names no outlet, or only a platform or an address. */
static char *dup_better_name(const PskOutlets *outlets, const char *given, const Outlet *platform,
                             const char *url, const char *title)
{
    g_autofree char *name = NULL;
    if (*url || strstr(given, "://"))
        name = dup_name_from_link(outlets, *url ? url : given, title);
    else
        name = g_strdup(platform && platform->platform == NAMED_IN_TITLE ? find_title_suffix(title)
                                                                         : "");
    return *name || !platform ? g_steal_pointer(&name) : g_strdup(platform->name);
}

static const Outlet *find_by_link(const PskOutlets *outlets, const char *url)
{
    g_autofree char *whole_host = NULL;
    if (!split_link(url, &whole_host, NULL) || !is_host(whole_host))
        return NULL;
    g_autofree char *host = dup_bare_host(whole_host);
    const char *domain;
    return find_by_host(outlets, host, &domain);
}

char *psk_outlets_dup_name(const PskOutlets *outlets, const char *given, const char *url,
                           const char *title)
{
    given += strspn(given, "@ ");
    const Outlet *outlet = find_by_name(outlets, given);
    /* "+Name" is a page of Google+, which crawlers took from a platform's template. */
    const Outlet *linked =
        *given == '+' && *find_title_suffix(title) ? find_by_link(outlets, url) : NULL;
    outlet = linked && linked->platform == NAMED_IN_TITLE ? linked : outlet;
    gboolean is_name = *given && !strstr(given, "://") && !(outlet && outlet->platform);
    g_autofree char *name =
        is_name ? g_strdup(given) : dup_better_name(outlets, given, outlet, url, title);
    if (!is_name)
        outlet = find_by_name(outlets, name);
    if (outlet)
        return g_strdup(outlet->platform && !outlet->is_outlet_too ? "" : outlet->name);
    if (!is_host(name))
        return g_steal_pointer(&name);
    /* The title often has the better spelling: "Harbour Post" for harbourpost.com. */
    const char *suffix = find_title_suffix(title);
    gboolean spelled_out = *suffix && !is_host(suffix) && !find_by_name(outlets, suffix) &&
                           psk_outlet_key(suffix) == psk_outlet_key(name);
    return spelled_out ? g_strdup(suffix) : dup_bare_host(name);
}

const char *psk_outlets_find_listed(const PskOutlets *outlets, const char *name, const char *url)
{
    const Outlet *outlet = find_by_name(outlets, name);
    outlet = outlet ? outlet : find_by_link(outlets, url);
    return outlet && !outlet->platform ? outlet->name : NULL;
}

gboolean psk_outlets_is_platform(const PskOutlets *outlets, const char *name_or_url)
{
    const Outlet *outlet = strstr(name_or_url, "://") ? find_by_link(outlets, name_or_url)
                                                      : find_by_name(outlets, name_or_url);
    return outlet && outlet->platform;
}

gboolean psk_outlets_is_aggregator(const PskOutlets *outlets, const char *url)
{
    const Outlet *outlet = find_by_link(outlets, url);
    return outlet && outlet->platform == NAMED_IN_TITLE && !outlet->is_outlet_too;
}

gboolean psk_outlets_is_post(const PskOutlets *outlets, const char *url)
{
    const Outlet *outlet = find_by_link(outlets, url);
    return outlet && outlet->platform == NAMED_IN_PATH && !outlet->is_outlet_too;
}

gboolean psk_outlets_is_app(const PskOutlets *outlets, const char *value)
{
    /* Twitter 1.1 gives the app as a link, and a list of pictures starts with a bracket. */
    if (g_str_has_prefix(value, "<a ") || *value == '[' || strstr(value, ".twimg.com/"))
        return TRUE;
    g_autofree char *letters = dup_letters(value, strlen(value));
    return g_str_has_prefix(letters, "twitter") || g_hash_table_contains(outlets->apps, letters);
}
