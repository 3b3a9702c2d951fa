/* The templates in data/site/, which turn sketches into HTML. Each is written as
 *
 *   <template id="NAME" data-slots="first second"> ... </template>
 *
 * In its body {{first}} is a value, {{#first}}...{{/first}} counts if that is not empty and
 * {{^first}}...{{/first}} if it is. {{s:first}} is the "s" of a plural, {{page:first}} the file
 * that holds a key, and {{root}} the way up to the release's folder.
 *
 * data/site/script/sketch.js does the same in the browser. */
#pragma once

#include <glib.h>

enum { PSK_SHARED_PAGES = 256 };

typedef struct PskParts PskParts;

/* `records` gives the sketch for a {@KEY}, and must outlive the parts. */
PskParts *psk_parts_new(GHashTable *records);
void psk_parts_free(PskParts *parts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskParts, psk_parts_free)

gboolean psk_parts_load(PskParts *parts, const char *path, GError **error);

/* Those loaded so far, as a JSON object from a name to its slots and its body. */
char *psk_parts_dup_json(const PskParts *parts);

/* Fails where a part, a slot or a record is missing. */
gboolean psk_parts_expand(const PskParts *parts, const char *sketch, const char *root,
                          GString *html, GError **error);
