/* What is private in the address of a feed or a search, so that it can be taken out of the items
 * and the messages that repeat it.
 *
 * base/url.h knows a secret by its name. Here it is known by its value, whatever it is called:
 *
 * - A link loses each parameter whose value is also in the address's query. Short values, such as
 *   "rss" and "en-US", do not count.
 * - A token becomes "REDACTED" wherever it stands. Tokens are the password and the values of secret
 *   parameters, unless they could be ordinary words, and any part of the address that looks random.
 */
#pragma once

#include "core/article.h"

typedef struct PskCredentials PskCredentials;

/* `url` is an address as the user gave it, or NULL. */
PskCredentials *psk_credentials_new(const char *url);
void psk_credentials_free(PskCredentials *credentials);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskCredentials, psk_credentials_free)

/* Adds the private parts of another address, such as the target of a redirect. */
void psk_credentials_add(PskCredentials *credentials, const char *url);

/* Takes the private parts out of an article, and empties an id that held one. The article becomes
 * restricted if the user's address has secrets, or if the article repeated a token. */
void psk_credentials_remove_from(const PskCredentials *credentials, PskArticle *article);

/* `message` without the tokens, and without the secrets of any link in it. */
char *psk_credentials_dup_redacted(const PskCredentials *credentials, const char *message);

/* An address as it may be shown or stored. It may lack its "http://". */
char *psk_address_dup_redacted(const char *url);
