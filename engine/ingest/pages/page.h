/* An article page. Its title, date, address and language come from what it tells search engines
 * (JSON-LD, Open Graph, other <meta> tags), and else from what it shows. */
#pragma once

#include "ingest/records/record.h"
#include "ingest/source.h"

/* Fills `record` with what the page has. */
gboolean psk_page_read(PskSource *source, PskRecord *record, GError **error);
