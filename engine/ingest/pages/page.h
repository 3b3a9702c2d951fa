/* An article page. Its headline and lead are those that its readers see (headline.h, lead.h). Its
 * date, address and language come from what it tells search engines (metadata.h), and else from
 * what it shows. */
#pragma once

#include "ingest/records/record.h"
#include "ingest/source.h"

typedef enum {
    PSK_PAGE_ARTICLE,
    PSK_PAGE_AMBIGUOUS_DATE, /* an article whose date does not show which number is the month */
    PSK_PAGE_UNDATED,
    PSK_PAGE_NO_ARTICLE, /* a section's front, a profile, a page of service or of an error */
} PskPageKind;

/* Holds the word lists, for many pages on one thread. */
typedef struct PskPageReader PskPageReader;

PskPageReader *psk_page_reader_new(GError **error);
void psk_page_reader_free(PskPageReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPageReader, psk_page_reader_free)

/* Fills `record` with what the page has, whatever its kind. `html` is a marked document
 * (document.h). `address` is where the page was fetched, or NULL. */
PskPageKind psk_page_reader_read(PskPageReader *reader, const char *html, const char *address,
                                 PskRecord *record);

/* The same for one page. */
gboolean psk_page_read(PskSource *source, PskRecord *record, GError **error);
