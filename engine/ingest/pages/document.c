#include "ingest/pages/document.h"

#include "base/error.h"

#include <libxml/HTMLtree.h>
#include <libxml/parser.h>

enum { DECLARATION_BYTES = 4096 };

char *psk_dup_declared_encoding(const char *text, gsize length)
{
    g_autofree char *head = g_strchug(g_utf8_make_valid(text, MIN(length, DECLARATION_BYTES)));
    g_autofree char *prolog = g_strdup_printf("%.*s><a/>", (int)strcspn(head, ">"), head);
    g_autoptr(xmlDoc) xml =
        g_str_has_prefix(head, "<?xml")
            ? xmlReadDoc((xmlChar *)prolog, NULL, NULL,
                         XML_PARSE_RECOVER | XML_PARSE_NOERROR | XML_PARSE_NOWARNING)
            : NULL;
    const char *name = xml ? (char *)xml->encoding : NULL;
    g_autoptr(xmlDoc) html = !name && *head == '<' ? psk_html_parse(head, strlen(head)) : NULL;
    const xmlNode *root = html ? xmlDocGetRootElement(html) : NULL;
    for (const xmlNode *node = root; node && !name; node = psk_node_next(node, root, TRUE))
        name = psk_node_is(node, "meta") && *psk_node_get(node, "charset")
                   ? psk_node_get(node, "charset")
                   : NULL;
    name = name || !html ? name : (char *)htmlGetMetaEncoding(html);
    /* A declaration that could be read as ASCII is not in UTF-16, whatever it says. */
    return name && g_ascii_strncasecmp(name, "UTF-16", strlen("UTF-16")) != 0
               ? g_strndup(name, strcspn(name, " ;\"'"))
               : NULL;
}

static char *dup_unchecked(PskSource *source, GError **error)
{
    gsize length;
    const char *text = psk_source_peek(source, DECLARATION_BYTES, &length, error);
    g_autofree char *declared = text ? psk_dup_declared_encoding(text, length) : NULL;
    if (!text || (declared && !psk_source_set_encoding(source, declared, error)))
        return NULL;
    text = psk_source_peek_all(source, &length, error);
    if (!text)
        return NULL;
    char *copy = g_memdup2(text, length + 1);
    for (gsize i = 0; i < length; i++) {
        if ((guchar)copy[i] < ' ' && !strchr("\t\n\r", copy[i] ? copy[i] : ' '))
            copy[i] = ' ';
    }
    return copy;
}

char *psk_source_dup_marked_document(PskSource *source, GError **error)
{
    g_autofree char *text = dup_unchecked(source, error);
    if (!text)
        return NULL;
    GString *marked = g_string_new(NULL);
    const char *start = text, *stop = text + strlen(text);
    for (const char *end; !g_utf8_validate_len(start, stop - start, &end); start = end + 1)
        g_string_append(g_string_append_len(marked, start, end - start), PSK_DOCUMENT_BAD_BYTE);
    return g_string_free(g_string_append(marked, start), FALSE);
}

char *psk_source_dup_document(PskSource *source, GError **error)
{
    g_autofree char *copy =
        psk_source_check_text(source, error) ? dup_unchecked(source, error) : NULL;
    const char *end;
    if (!copy || g_utf8_validate(copy, -1, &end))
        return g_steal_pointer(&copy);
    guint line = 1;
    for (const char *c = copy; c < end; c++)
        line += *c == '\n';
    psk_fail(error, PSK_ERROR_INPUT, "%s:%u: the text is not UTF-8; save it as UTF-8",
             psk_source_get_name(source), line);
    return NULL;
}

/* What libxml2 must not see as it is, outside CDATA:
 * - The prolog. Without a DTD, no entity is ever loaded or expanded. Its line breaks are kept.
 * - A bare "&", or an entity of HTML's. These are errors in XML but common in feeds, and become
 * text.
 * - XML's own entities, which libxml2 drops once a document has had a fault. They become numbers.
 */
#define PROLOG "\\A(?>[^<]++|<!--.*?(?:-->|\\z)|<[?!])++"
#define CDATA "<!\\[CDATA\\[(?>[^]]++|](?!]>))*+(*SKIP)(*FAIL)"
#define AMPERSAND "&(?:(amp|lt|gt|quot|apos);|(?!#\\d+;|#x[[:xdigit:]]+;))"

static gboolean rewrite(const GMatchInfo *match, GString *result, gpointer data)
{
    g_autofree char *found = g_match_info_fetch(match, 0);
    g_autofree char *name = g_match_info_fetch(match, 1);
    const xmlEntity *entity = xmlGetPredefinedEntity((xmlChar *)name);
    if (*found == '&')
        g_string_append_printf(result, "&#%d;", entity ? *entity->content : '&');
    for (const char *c = found; (c = strchr(c, '\n')); c++)
        g_string_append_c(result, '\n');
    return FALSE;
}

/* libxml2 made the error const in 2.12, so this is cast where it is installed. */
static void note_fault(void *data, const xmlError *problem)
{
    xmlParserCtxt *parser = data;
    char **fault = parser->_private;
    /* Servers append warnings to finished documents, and write "&#11;", which is just left out. */
    if (problem->level != XML_ERR_FATAL || problem->code == XML_ERR_DOCUMENT_END ||
        problem->code == XML_ERR_INVALID_CHAR)
        return;
    if (!*fault) {
        g_autofree char *message = g_utf8_make_valid(problem->message ? problem->message : "", -1);
        *fault = g_strdup_printf("line %d: %s", problem->line,
                                 g_strchomp(g_strdelimit(message, "\n", ' ')));
    }
    for (xmlNode *node = parser->node; node && !node->_private; node = node->parent)
        node->_private = node;
}

xmlDoc *psk_xml_parse(const char *text, char **fault)
{
    g_autoptr(GRegex) regex =
        g_regex_new(PROLOG "|" CDATA "|" AMPERSAND, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    g_autofree char *safe = g_regex_replace_eval(regex, text, -1, 0, 0, rewrite, NULL, NULL);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    parser->_private = fault;
    parser->sax->serror = (xmlStructuredErrorFunc)note_fault;
    xmlDoc *document = xmlCtxtReadDoc(parser, (xmlChar *)(safe ? safe : ""), NULL, "UTF-8",
                                      XML_PARSE_RECOVER | XML_PARSE_NONET | XML_PARSE_NOCDATA |
                                          XML_PARSE_BIG_LINES);
    xmlFreeParserCtxt(parser);
    if (document && !xmlDocGetRootElement(document))
        g_clear_pointer(&document, xmlFreeDoc);
    return document;
}

gboolean psk_xml_is_damaged(const xmlNode *element)
{
    return element->_private != NULL;
}
