/* Which outlet an article is from.
 *
 * Sources spell one outlet in many ways: "Daily Mail", "Dailymail.co.uk", "@MailSport". Two things
 * bring them together. data/words/outlets.txt gives the large outlets one name, which is the one
 * stored. For the rest, a key ignores what the spellings usually differ in.
 *
 * Some hosts are platforms and not outlets: Google News, YouTube, WordPress. The list says where
 * each keeps the real outlet: at the end of the title, in the subdomain or in the link's path.
 *
 * A name depends only on its own record, and stays the same if the article is imported again. */
#pragma once

#include <glib.h>

/* Count distinct outlets by this. It ignores letter case, punctuation, "The", "www." and a
 * domain's ending. */
guint64 psk_outlet_key(const char *name);

typedef struct PskOutlets PskOutlets;

PskOutlets *psk_outlets_load(GError **error);
void psk_outlets_free(PskOutlets *outlets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskOutlets, psk_outlets_free)

/* Any of the three may be "". Gives "" where nothing names an outlet. */
char *psk_outlets_dup_name(const PskOutlets *outlets, const char *given, const char *url,
                           const char *title);

/* The listed name of the outlet that is called `name`, or else whose site is `url`; lent. NULL if
 * neither is listed, but as a platform. */
const char *psk_outlets_find_listed(const PskOutlets *outlets, const char *name, const char *url);

/* Whether this is the name of a platform, or a link to one. */
gboolean psk_outlets_is_platform(const PskOutlets *outlets, const char *name_or_url);

/* Whether the link is to a platform that has no news of its own and names the outlet in the title.
 */
gboolean psk_outlets_is_aggregator(const PskOutlets *outlets, const char *url);

/* Whether the link is to a post, and so names its account. */
gboolean psk_outlets_is_post(const PskOutlets *outlets, const char *url);

/* Whether a post's "source" or "media" holds the app that sent it, or a picture. */
gboolean psk_outlets_is_app(const PskOutlets *outlets, const char *value);
