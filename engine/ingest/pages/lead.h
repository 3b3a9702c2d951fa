/* The first paragraph of an article page, without rules for any site.
 *
 * As in Boilerpipe (Kohlschütter et al., 2010), prose is told from boilerplate by shallow features:
 * length, few links, the end of a sentence. We then use what templates give away. The paragraphs of
 * a body all hang from the page by the same chain of tags, so the chain with the most prose is the
 * body. Prose counts for less above the headline, in teasers for other articles, and inside parts
 * whose tag or class says that they are boilerplate (data/words/pages.txt).
 *
 * The lead is the body's first paragraph, or an earlier one in a box of its own that is no summary,
 * caption or remark. */
#pragma once

#include "ingest/pages/page-words.h"

typedef struct {
    char *text; /* NULL where the page has no prose */
    const xmlNode *element;
    guint n_paragraphs; /* of the body; 0 if teasers are all that there is */
    guint n_teasers;    /* headings that are links to other pages */
} PskLead;

/* `headline` may be NULL. Free `text`. */
PskLead psk_page_find_lead(const xmlNode *root, const xmlNode *headline, const PskPageWords *words);

/* Whether valid UTF-8 is as long as a sentence and ends as one, or is far longer. */
gboolean psk_text_is_prose(const char *text);
