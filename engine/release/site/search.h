/* The index that data/site/script/search.js reads. A record for each beginning of a word, up to
 * three letters, holds a line for each entry: its weight, its words and its template call. So a
 * search loads a shard or two, however large the release is. */
#pragma once

#include "release/site/pages.h"

typedef struct PskSearchIndex PskSearchIndex;

PskSearchIndex *psk_search_index_new(void);
void psk_search_index_free(PskSearchIndex *index);

/* Give the entries of a kind heaviest first: one or two letters find only the first of them.
 * The one-letter name of the template that is called tells the kind. */
void psk_search_index_add(PskSearchIndex *index, const char *text, guint weight,
                          const GString *calls);

/* Also adds the irregular forms of the phrases' words. */
gboolean psk_search_index_add_records(const PskSearchIndex *index, PskPages *pages, GError **error);

/* Makes the forms of the template's words find it. */
void psk_search_index_add_lemmas(PskSearchIndex *index, const char *template);
