/* The pages of a release. They are written after its tables.
 *
 * A large release has some 250,000 pairs, phrases, events and entities, too many for a file each.
 * So each has a key, and shares one of 256 pages by its hash: phrases/3f.html#t-A-buy-B. That link
 * never changes. A leading entry is in the page, and CSS shows the one that the link names; the
 * script fetches any other from the pieces in site/. Both are made from the same sketch and parts.
 *
 *   sketch.h   content in short form     parts.h   the templates that turn it into HTML
 *   pages.h    pages, and the script      pieces.h  records for the script
 *   sections.h what there is to say */
#pragma once

#include "base/task.h"
#include "release/output/contents.h"

gboolean psk_site_write(const PskRelease *release, const PskTask *task, GError **error);
