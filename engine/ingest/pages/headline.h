/* The headline that a page's readers see.
 *
 * Many pages give search engines and social media other headlines, so the <h1> is preferred. But an
 * <h1> may also be the site's logo or a section's name. The stated titles tell which one is about
 * the article, and the best of them stands in where none is. */
#pragma once

#include "ingest/pages/metadata.h"

/* Sets the record's title, and returns the element that shows it, or NULL. */
const xmlNode *psk_page_find_headline(const xmlNode *root, const PskMetadata *metadata,
                                      const PskPageWords *words, PskRecord *record);
