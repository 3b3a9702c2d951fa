/* The index that data/site/script/search.js reads. A record holds a line for each entry that it
 * finds: its weight, its words and its template call. So a search loads a few shards, however large
 * the release is.
 *
 * Words, phrases and entities are under each beginning of their words, up to three letters: q-bu.
 * Events are under each whole word of their arguments, and the largest stories under each of their
 * headlines': q+giphy. Their calls are long, so a line refers to the record KEY.row. */
#pragma once

#include "release/site/writer.h"

enum { PSK_MOST_SEARCHED_STORIES = 4000 };

/* Adds the entries of the kind PSK_ENTRY_SEARCH, and the table of the words' irregular forms. */
gboolean psk_site_gather_search(PskSite *site, GError **error);

void psk_write_search_record(PskWriter *writer, GString *calls, gconstpointer entry);
