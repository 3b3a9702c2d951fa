#include "base/url.h"

enum { MOST_NESTING = 4, SHORTEST_SESSION_ID = 20 };

/* In lower case, without punctuation. "articlekey" and "keyword" are no secrets. */
static const char *const SECRET_NAMES[] = {
    "appid", "auth",  "authorization", "bearer", "cfid",     "jwt",
    "key",   "oauth", "otp",           "pass",   "passcode", "pw",
    "pwd",   "sas",   "session",       "sig",    "ticket",   NULL};
static const char *const SECRET_ENDINGS[] = {
    "accesscode", "accesskey",   "accesskeyid",     "apikey",      "appkey",  "authcode",
    "authkey",    "consumerkey", "credential",      "credentials", "feedkey", "hmac",
    "keypairid",  "licensekey",  "passkey",         "passphrase",  "passwd",  "password",
    "privatekey", "rsskey",      "secret",          "secretkey",   "sessid",  "sessionid",
    "sessionkey", "signature",   "subscriptionkey", "token",       "userkey", NULL};

static gboolean is_secret(const char *raw_name, gsize length, const char *value)
{
    g_autofree char *name = g_uri_unescape_segment(raw_name, raw_name + length, NULL);
    if (!name)
        name = g_strndup(raw_name, length);
    char *end = name;
    for (const char *c = name; *c; c++) {
        if (g_ascii_isalnum(*c))
            *end++ = g_ascii_tolower(*c);
    }
    *end = '\0';
    for (const char *const *ending = SECRET_ENDINGS; *ending; ending++) {
        if (g_str_has_suffix(name, *ending))
            return TRUE;
    }
    /* A short "sid" is the id of a story, and a long one that of a session. */
    return g_strv_contains(SECRET_NAMES, name) ||
           (g_str_equal(name, "sid") && strlen(value) >= SHORTEST_SESSION_ID);
}

/* The length of "user:password@" at the start of what follows "//", or 0. */
static gsize measure_user_info(const char *authority)
{
    gsize length = strcspn(authority, "/?#");
    const char *at = g_strrstr_len(authority, (gssize)length, "@");
    const char *colon = *authority == '[' ? NULL : memchr(authority, ':', length);
    /* What follows the colon is no port, so it is a password with a "/", "?" or "#" in it. */
    if (!at && colon && colon + 1 + strspn(colon + 1, "0123456789") < authority + length)
        at = strchr(colon, '@');
    return at ? at + 1 - authority : 0;
}

gboolean psk_url_has_user_info(const char *url)
{
    const char *slashes = strstr(url, "//");
    return slashes && measure_user_info(slashes + 2) > 0;
}

/* Of every link in `url`: an archive's or a redirector's address holds another. */
static void remove_user_info(char *url)
{
    for (char *c = url; (c = strstr(c, "//")); c += 2) {
        gsize length = c == url || c[-1] == ':' ? measure_user_info(c + 2) : 0;
        if (length > 0)
            memmove(c + 2, c + 2 + length, strlen(c + 2 + length) + 1);
    }
}

static char *dup_clean(const char *url, const char *const *values, guint depth);

/* `parameter` is "name=value" or any other text. NULL if it is a secret. */
static char *dup_clean_parameter(const char *parameter, const char *const *values, guint depth)
{
    const char *equals = strchr(parameter, '=');
    if (!equals || !equals[1])
        return g_strdup(parameter);
    g_autofree char *decoded = g_uri_unescape_string(equals + 1, NULL);
    const char *value = decoded ? decoded : equals + 1;
    if (is_secret(parameter, equals - parameter, value) ||
        (values && g_strv_contains(values, value)))
        return NULL;
    g_autofree char *clean =
        depth < MOST_NESTING && strchr(equals, '%') ? dup_clean(value, values, depth + 1) : NULL;
    if (!clean || g_str_equal(clean, value))
        return g_strdup(parameter);
    g_autofree char *escaped = g_uri_escape_string(clean, NULL, FALSE);
    return g_strdup_printf("%.*s=%s", (int)(equals - parameter), parameter, escaped);
}

static char *dup_clean(const char *url, const char *const *values, guint depth)
{
    static const char separators[] = "?#&;";
    g_autofree char *rest = g_strdup(url);
    remove_user_info(rest);
    GString *clean = g_string_new_len(rest, (gssize)strcspn(rest, separators));
    char opener = '\0'; /* the "?" or "#" of a removed parameter, which the next one takes over */
    for (const char *c = rest + clean->len; *c;) {
        char separator = *c++;
        g_autofree char *parameter = g_strndup(c, strcspn(c, separators));
        c += strlen(parameter);
        if (opener && strchr("&;", separator))
            separator = opener;
        g_autofree char *kept = dup_clean_parameter(parameter, values, depth);
        opener = (char)(!kept && strchr("?#", separator) ? separator : '\0');
        if (kept)
            g_string_append(g_string_append_c(clean, separator), kept);
    }
    return g_string_free(clean, FALSE);
}

char *psk_url_dup_without_secrets(const char *url, gboolean *had_secrets)
{
    char *clean = strpbrk(url, "@=") ? dup_clean(url, NULL, 0) : g_strdup(url);
    if (had_secrets)
        *had_secrets = !g_str_equal(clean, url);
    return clean;
}

gboolean psk_text_remove_url_secrets(char **text)
{
    return psk_text_remove_url_values(text, NULL);
}

gboolean psk_text_remove_url_values(char **text, const char *const *values)
{
    g_autoptr(GString) clean = NULL;
    const char *copied = *text;
    for (const char *c = *text; (c = strstr(c, "://"));) {
        gsize length = strcspn(c, " \t\r\n\"<>");
        /* The punctuation after a link belongs to the sentence. */
        while (strchr(".,:;!?)]'", c[length - 1]))
            length--;
        g_autofree char *link = g_strndup(c, length);
        g_autofree char *kept = dup_clean(link, values, 0);
        if (!g_str_equal(kept, link)) {
            clean = clean ? clean : g_string_new(NULL);
            g_string_append(g_string_append_len(clean, copied, c - copied), kept);
            copied = c + length;
        }
        c += length;
    }
    if (!clean)
        return FALSE;
    g_string_append(clean, copied);
    g_free(*text);
    *text = g_strdup(clean->str);
    return TRUE;
}

gboolean psk_link_is_safe(const char *url)
{
    return g_ascii_strncasecmp(url, "http://", strlen("http://")) == 0 ||
           g_ascii_strncasecmp(url, "https://", strlen("https://")) == 0;
}
