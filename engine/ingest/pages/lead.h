/* The first paragraph of an article page, without rules for any site.
 *
 * As in Boilerpipe (Kohlschütter et al., 2010), prose is told from boilerplate by shallow features:
 * length, few links, the end of a sentence. We then use what templates give away. The paragraphs of
 * a body all hang from the page by the same chain of tags, so the chain with the most prose is the
 * body, and its first paragraph the lead. Prose counts for less inside parts whose tag or class
 * says that they are boilerplate (data/words/pages.txt). */
#pragma once

#include "ingest/pages/markup.h"

/* `boilerplate` holds words in lower case. NULL where the page has no prose. */
char *psk_page_dup_lead(const xmlNode *root, const char *const *boilerplate);
