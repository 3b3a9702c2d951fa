/* Links without their secrets.
 *
 * A secret is a link's user name and password, or a parameter of its path, query or fragment that
 * is named like a credential: access_token, key, signature, jsessionid. Names match in any letter
 * case and percent-encoding, and a link inside a parameter is searched too. A link without secrets
 * stays as it is, byte for byte. */
#pragma once

#include <glib.h>

/* `had_secrets` may be NULL. */
char *psk_url_dup_without_secrets(const char *url, gboolean *had_secrets);

/* Does the same to each link in `*text`, replacing the string if need be. TRUE if it did. */
gboolean psk_text_remove_url_secrets(char **text);

/* The same, and a parameter of any name is a secret too if its decoded value is among `values`. */
gboolean psk_text_remove_url_values(char **text, const char *const *values);

/* Whether a user name or a password stands before the link's host. */
gboolean psk_url_has_user_info(const char *url);

/* Whether a link from the news may be offered to a reader: a javascript: one, say, may not. */
gboolean psk_link_is_safe(const char *url);
