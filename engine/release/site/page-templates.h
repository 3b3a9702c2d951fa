/* The page templates in data/site/, which turn template calls into HTML. Each is written as
 *
 *   <template id="NAME" data-slots="first second"> ... </template>
 *
 * In its body {{first}} is a value, {{#first}}...{{/first}} counts if that is not empty and
 * {{^first}}...{{/first}} if it is. {{s:first}} and {{ies:first}} end a plural, {{page:first}}
 * is the file that holds a key, and {{root}} the way up to the release's folder.
 *
 * data/site/script/templates.js does the same in the browser, where a call may include records. */
#pragma once

#include <glib.h>

enum { PSK_SHARED_PAGES = 256 };

typedef struct PskPageTemplates PskPageTemplates;

PskPageTemplates *psk_page_templates_new(void);
void psk_page_templates_free(PskPageTemplates *templates);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPageTemplates, psk_page_templates_free)

gboolean psk_page_templates_load(PskPageTemplates *templates, const char *path, GError **error);

/* The templates loaded so far, as a JSON object from a name to its slots and its body. */
void psk_page_templates_append_json(const PskPageTemplates *templates, GString *text);

/* Fails where a template or a slot is missing. Threads may share the templates. */
gboolean psk_page_templates_expand(const PskPageTemplates *templates, const char *calls,
                                   const char *root, GString *html, GError **error);
