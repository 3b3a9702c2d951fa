/* Turns the titles and descriptions of sources into plain text.
 *
 * A title or description may be plain, HTML, or HTML escaped once or twice more, and its source
 * seldom says which. So tags and entities are undone until none is left, which also means that
 * cleaning clean text changes nothing. A lone "<div>" or "a < b" is text and stays. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* `text` is valid UTF-8. Paragraphs end in a newline, but for the last. */
char *psk_markup_dup_text(const char *text);

/* The same on one line, with single spaces. */
char *psk_markup_dup_line(const char *text);

/* Whether `html` is links and little else, as a list of related stories is. */
gboolean psk_markup_is_links(const char *html);

/* Reads UTF-8 HTML, however broken, without the network. NULL if nothing is in it. */
xmlDoc *psk_html_parse(const char *html, gsize length);

/* What a reader sees of a node: no scripts, captions or buttons. */
char *psk_html_dup_text(const xmlNode *node);

typedef gboolean (*PskNodeTest)(const xmlNode *node, gconstpointer user_data);

/* The same of the siblings from `first` up to `stop`, which may be NULL, without what `skip` picks.
 */
char *psk_html_dup_run(const xmlNode *first, const xmlNode *stop, PskNodeTest skip,
                       gconstpointer user_data);

/* How many bytes of that text, spaces aside, there are in all and within links. */
void psk_html_measure(const xmlNode *node, gsize *all, gsize *linked);

gboolean psk_html_is_hidden(const xmlNode *node);

/* Whether its own attributes hide it until a script shows it. */
gboolean psk_html_is_folded(const xmlNode *node);

/* Whether `inner` is `node` or lies within it. */
gboolean psk_node_holds(const xmlNode *node, const xmlNode *inner);

/* Whether `node` is an element with this local name, in any letter case. */
gboolean psk_node_is(const xmlNode *node, const char *name);

/* An attribute's value, lent, or "". */
const char *psk_node_get(const xmlNode *node, const char *attribute);

/* The node after `node` in document order, within `root`; without `descend`, after its children. */
xmlNode *psk_node_next(const xmlNode *node, const xmlNode *root, gboolean descend);
