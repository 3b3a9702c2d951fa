#include "ingest/records/credentials.h"

#include "base/url.h"

struct PskCredentials {
    gboolean has_secrets; /* of the address that the user gave */
    GPtrArray *values;    /* decoded */
    GPtrArray *tokens;    /* both as written and decoded */
};

#define REDACTED "REDACTED"

/* Patterns for a decoded part of an address. */
#define LOOKS_RANDOM "^\\S*(?=\\d*[A-Za-z])(?=[A-Za-z]*\\d)[A-Za-z\\d]{12}\\S*$"
#define IS_NO_WORD "^(?![A-Z]?[a-z]{0,11}$).{6}"
#define IS_NOT_SHORT "^(.{6}|(?=.*\\d).{4})"

static gboolean matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}

static void add_part(PskCredentials *credentials, const char *part, gboolean is_secret,
                     gboolean is_value)
{
    g_autofree char *decoded = g_uri_unescape_string(part, NULL);
    const char *plain = decoded ? decoded : part;
    if (is_value && matches(IS_NOT_SHORT, plain))
        g_ptr_array_add(credentials->values, g_strdup(plain));
    if (g_utf8_validate(plain, -1, NULL) && matches(is_secret ? IS_NO_WORD : LOOKS_RANDOM, plain)) {
        g_ptr_array_add(credentials->tokens, g_strdup(part));
        g_ptr_array_add(credentials->tokens, g_strdup(plain));
    }
}

void psk_credentials_add(PskCredentials *credentials, const char *url)
{
    g_autofree char *user = NULL, *password = NULL, *path = NULL, *query = NULL;
    if (!g_uri_split_with_user(
            url, G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED | G_URI_FLAGS_HAS_PASSWORD, NULL,
            &user, &password, NULL, NULL, NULL, &path, &query, NULL, NULL))
        return;
    add_part(credentials, user ? user : "", FALSE, FALSE);
    add_part(credentials, password ? password : "", TRUE, TRUE);
    g_auto(GStrv) segments = g_strsplit_set(path, "/.;=", -1);
    for (char **segment = segments; *segment; segment++)
        add_part(credentials, *segment, FALSE, FALSE);
    g_auto(GStrv) parameters = g_strsplit_set(query ? query : "", "&;", -1);
    for (char **parameter = parameters; *parameter; parameter++) {
        g_autofree char *alone = g_strconcat("?", *parameter, NULL);
        gboolean is_secret;
        g_free(psk_url_dup_without_secrets(alone, &is_secret));
        const char *equals = strchr(*parameter, '=');
        add_part(credentials, equals ? equals + 1 : *parameter, is_secret, TRUE);
    }
}

PskCredentials *psk_credentials_new(const char *url)
{
    PskCredentials *credentials = g_new(PskCredentials, 1);
    *credentials = (PskCredentials){FALSE, g_ptr_array_new_null_terminated(1, g_free, TRUE),
                                    g_ptr_array_new_with_free_func(g_free)};
    if (url) {
        g_free(psk_url_dup_without_secrets(url, &credentials->has_secrets));
        psk_credentials_add(credentials, url);
    }
    return credentials;
}

void psk_credentials_free(PskCredentials *credentials)
{
    g_ptr_array_unref(credentials->values);
    g_ptr_array_unref(credentials->tokens);
    g_free(credentials);
}

/* Returns whether `*text` held any. */
static gboolean redact_tokens(const PskCredentials *credentials, char **text)
{
    GString *redacted = g_string_new(*text);
    guint n_found = 0;
    for (guint i = 0; i < credentials->tokens->len; i++)
        n_found += g_string_replace(redacted, credentials->tokens->pdata[i], REDACTED, 0);
    g_free(*text);
    *text = g_string_free(redacted, FALSE);
    return n_found > 0;
}

void psk_credentials_remove_from(const PskCredentials *credentials, PskArticle *article)
{
    /* A relative link has been resolved against the redacted address. */
    article->restricted |= credentials->has_secrets ||
                           (credentials->tokens->len > 0 && strstr(article->url, REDACTED));
    char **fields[] = {&article->id,    &article->outlet, &article->url,
                       &article->title, &article->text,   &article->conllu};
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        for (guint t = 0; t < credentials->tokens->len; t++)
            article->restricted |= strstr(*fields[i], credentials->tokens->pdata[t]) != NULL;
        gboolean held_any =
            psk_text_remove_url_values(fields[i], (const char *const *)credentials->values->pdata);
        held_any |= redact_tokens(credentials, fields[i]);
        if (held_any && fields[i] == &article->id)
            *article->id = '\0';
    }
}

char *psk_credentials_dup_redacted(const PskCredentials *credentials, const char *message)
{
    char *redacted = g_utf8_make_valid(message, -1);
    psk_text_remove_url_secrets(&redacted);
    redact_tokens(credentials, &redacted);
    return redacted;
}

char *psk_address_dup_redacted(const char *url)
{
    const char *slashes = strstr(url, "://") ? "" : "//";
    g_autofree char *whole = g_strconcat(slashes, url, NULL);
    g_autofree char *clean = psk_url_dup_without_secrets(whole, NULL);
    g_autoptr(PskCredentials) credentials = psk_credentials_new(whole);
    return psk_credentials_dup_redacted(credentials, clean + strlen(slashes));
}
