/* The pages of a release. They are written after its tables.
 *
 * A large release has some 250,000 pairs, phrases, events and entities, too many for a file each.
 * So each has a key, and shares one of 256 pages by its hash: phrases/3f.html#t-A-buy-B. That link
 * never changes. A leading entry is in the page, and CSS shows the one that the link names; the
 * script fetches any other from the shards in site/. Both expand the same template calls.
 *
 *   template-calls.h  content, as calls        page-templates.h  what turns the calls into HTML
 *   pages.h           pages, and the script    shards.h          records for the script
 *   sections.h        what each page says      state.h           what the sections share */
#pragma once

#include "base/task.h"
#include "release/output/contents.h"

gboolean psk_site_write(const PskRelease *release, const PskTask *task, GError **error);
