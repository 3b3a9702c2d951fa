/* The first paragraph of an article page, without rules for any site.
 *
 * The body is the group of paragraphs (paragraphs.h) with the most prose. The lead is its first
 * paragraph, or an earlier one in a box of its own that is no summary, caption or remark. */
#pragma once

#include "ingest/pages/page-words.h"

typedef struct {
    char *text; /* NULL where the page has no prose */
    const xmlNode *element;
    guint n_paragraphs;   /* of the body; 0 if teasers are all that there is */
    guint n_teasers;      /* headings that are links to other pages */
    gboolean is_doubtful; /* it seems to be a notice on a page that does not show its body */
} PskLead;

/* `headline` and `stated_body`, which is schema.org's articleBody, may be NULL. Free `text`. */
PskLead psk_page_find_lead(const xmlNode *root, const xmlNode *headline, const char *stated_body,
                           const PskPageWords *words);
