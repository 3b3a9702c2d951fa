/* Tells an item's own page from the consent, paywall or error page that a site may send instead.
 *
 * A text reports the item if it repeats content words of the item's title and description, and has
 * none of the phrases of such pages (data/words/pages.txt) that the item lacks. A wrong "no" costs
 * little, since the item then stays as its feed gave it. */
#pragma once

#include "core/article.h"

typedef struct PskPageMatcher PskPageMatcher;

PskPageMatcher *psk_page_matcher_load(GError **error);
void psk_page_matcher_free(PskPageMatcher *matcher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPageMatcher, psk_page_matcher_free)

/* `text` is a page's title or lead. */
gboolean psk_page_matches(const PskPageMatcher *matcher, const PskArticle *item, const char *text);
