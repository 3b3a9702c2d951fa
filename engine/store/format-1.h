/* Format 1 kept the secrets in links (base/url.h), and did not mark restricted articles. The
 * migration mends the articles for good; those of a read-only project are mended as they load. */
#pragma once

#include "base/map.h"
#include "core/article.h"
#include "store/store.h"

/* The sites of the stored feeds that needed credentials. */
PskMap *psk_format_1_list_private_sites(PskStore *store, GError **error);

/* Removes the article's secrets, and makes it restricted if it links to one of those sites. TRUE if
 * it has changed. */
gboolean psk_format_1_mend_article(PskArticle *article, const PskMap *private_sites);

/* Removes the secrets from the stored feeds' addresses. */
gboolean psk_format_1_mend_feeds(PskStore *store, GError **error);
