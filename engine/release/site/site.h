/* The pages of a release.
 *
 * A large release has some 250,000 words, rules, pairs, stories, events and entities, too many for
 * a file each. So each of these *entries* has a key, and shares one of 256 pages by its hash:
 * phrases/3f.html#t-A-buy-B. That link never changes. The script fetches the entry from the shards
 * in site/. For readers without the script, the page itself holds the leading entries.
 *
 * First the entries are gathered and linked. They are then written on all threads, each from what
 * was gathered alone, so that the bytes do not depend on the threads.
 *
 *   state.h           the entries and their links     sections.h        what each kind says
 *   writer.h          an entry's records and lists    template-calls.h  content, as calls
 *   shards.h          records for the script          page-templates.h  calls to HTML
 *   pages.c           the files of HTML               search.h          the search's index */
#pragma once

#include "base/task.h"
#include "release/output/contents.h"

typedef struct PskSite PskSite;

/* Gathers the entries. Keeps the pointers. */
PskSite *psk_site_new(PskRelease *release, const PskTask *task, GError **error);
void psk_site_free(PskSite *site);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSite, psk_site_free)

/* Writes the shards. It reads every event of the evidence, whose mentions last as the site does. */
gboolean psk_site_write_entries(PskSite *site, GError **error);

/* Once the tables are written. */
gboolean psk_site_write_pages(PskSite *site, GError **error);
