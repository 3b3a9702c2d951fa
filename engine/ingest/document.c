#include "ingest/document.h"

#include "base/error.h"

#include <libxml/chvalid.h>
#include <libxml/parser.h>

enum { DECLARATION_BYTES = 4096 };

char *psk_document_dup_encoding(const char *text, gsize length)
{
    g_autoptr(GRegex) declaration = g_regex_new(
        "(?:<\\?xml[^>]*\\sencoding|<meta[^>]*[\\s;]charset)\\s*=\\s*[\"']?([a-z0-9][\\w.:-]*)",
        G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(declaration, text, MIN(length, DECLARATION_BYTES), 0, 0, &match, NULL))
        return NULL;
    char *name = g_match_info_fetch(match, 1);
    /* What we could read as ASCII is no UTF-16, whatever it says. */
    if (g_ascii_strncasecmp(name, "UTF-16", strlen("UTF-16")) == 0)
        g_clear_pointer(&name, g_free);
    return name;
}

char *psk_document_read_text(PskSource *source, GError **error)
{
    gsize length;
    const char *text = psk_source_peek(source, DECLARATION_BYTES, &length, error);
    g_autofree char *declared = text ? psk_document_dup_encoding(text, length) : NULL;
    if (!text || (declared && !psk_source_set_encoding(source, declared, error)))
        return NULL;
    text = psk_source_peek_all(source, &length, error);
    if (!text)
        return NULL;
    g_autofree char *copy = g_memdup2(text, length + 1);
    for (gsize i = 0; i < length; i++) {
        if ((guchar)copy[i] < ' ' && !strchr("\t\n\r", copy[i] ? copy[i] : ' '))
            copy[i] = ' ';
    }
    const char *end;
    if (g_utf8_validate_len(copy, length, &end))
        return g_steal_pointer(&copy);
    guint line = 1;
    for (const char *c = copy; c < end; c++)
        line += *c == '\n';
    psk_fail(error, PSK_ERROR_INPUT,
             "%s:%u: the text is not UTF-8; name the encoding, as in --encoding windows-1252",
             psk_source_get_name(source), line);
    return NULL;
}

/* Appends what starts with "&" as a character reference, and returns its length. Any other entity,
 * and a bare "&", is an error in XML but common in feeds; it becomes text. References, because
 * libxml2 drops even &lt; once a document has had a fault. */
static gsize append_entity(GString *safe, const char *text)
{
    static const struct {
        const char *entity, *reference;
    } predefined[] = {{"&amp;", "&#38;"},  {"&lt;", "&#60;"},   {"&gt;", "&#62;"},
                      {"&quot;", "&#34;"}, {"&apos;", "&#39;"}, {"&", "&#38;"}};
    guint i = 0;
    while (strncmp(text, predefined[i].entity, strlen(predefined[i].entity)) != 0)
        i++;
    gboolean is_hex = text[1] == '#' && text[2] == 'x';
    char *end = NULL;
    guint64 code = text[1] == '#' && g_ascii_isxdigit(text[2 + is_hex])
                       ? g_ascii_strtoull(text + 2 + is_hex, &end, is_hex ? 16 : 10)
                       : 0;
    if (end && *end == ';' && code <= G_MAXINT && xmlIsCharQ(code)) {
        g_string_append_printf(safe, "&#%u;", (guint)code);
        return end + 1 - text;
    }
    g_string_append(safe, predefined[i].reference);
    return strlen(predefined[i].entity);
}

/* The length of the markup at `text` up to and including `ending`, or of all that is left. */
static gsize measure_to(const char *text, const char *ending)
{
    const char *end = strstr(text, ending);
    return end ? (gsize)(end - text) + strlen(ending) : strlen(text);
}

/* Leaves out the prolog, and with it any DTD, but keeps its lines. */
static const char *skip_prolog(GString *safe, const char *text)
{
    const char *root = text;
    while ((root += strcspn(root, "<"))[0] && (root[1] == '?' || root[1] == '!'))
        root += strncmp(root, "<!--", 4) == 0 ? measure_to(root, "-->") : 1;
    for (const char *c = text; c < root; c++) {
        if (*c == '\n')
            g_string_append_c(safe, '\n');
    }
    return root;
}

static GString *disarm(const char *text)
{
    static const char cdata[] = "<![CDATA[";
    GString *safe = g_string_sized_new(strlen(text));
    for (const char *c = skip_prolog(safe, text); *c;) {
        if (*c == '&') {
            c += append_entity(safe, c);
            continue;
        }
        gsize length =
            strncmp(c, cdata, strlen(cdata)) == 0 ? measure_to(c, "]]>") : 1 + strcspn(c + 1, "&<");
        g_string_append_len(safe, c, length);
        c += length;
    }
    return safe;
}

/* libxml2 made the error const in 2.12, so this is cast where it is installed. */
static void note_fault(void *data, const xmlError *problem)
{
    xmlParserCtxt *parser = data;
    char **fault = parser->_private;
    /* Servers append warnings and counters to finished documents. */
    if (problem->level != XML_ERR_FATAL || problem->code == XML_ERR_DOCUMENT_END)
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
    g_autoptr(GString) safe = disarm(text);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    parser->_private = fault;
    parser->sax->serror = (xmlStructuredErrorFunc)note_fault;
    xmlDoc *document = xmlCtxtReadMemory(parser, safe->str, (int)safe->len, NULL, "UTF-8",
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
