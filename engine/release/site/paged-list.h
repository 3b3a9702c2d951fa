/* The ranked lists of rules, clusters, pairs, stories and events. The top of each is a run of plain
 * pages. The whole of it is in shards, with what data/site/script/list.js needs to filter it. */
#pragma once

#include "release/site/writer.h"

gboolean psk_entry_kind_is_ranked(PskEntryKind kind);

/* Adds the entries of the kind PSK_ENTRY_LIST, and writes one. */
void psk_site_gather_list_parts(PskSite *site);
void psk_write_list_part(PskWriter *writer, GString *calls, gconstpointer entry);

typedef struct {
    PskEntryKind kind;
    guint number; /* from 1 */
} PskListPage;

/* There is one even for an empty list. */
guint psk_site_count_list_pages(const PskSite *site, PskEntryKind kind);

/* "index.html", "page-2.html" and so on. */
char *psk_dup_list_page_name(guint number);

void psk_write_list_page(PskWriter *writer, GString *calls, gconstpointer page);
