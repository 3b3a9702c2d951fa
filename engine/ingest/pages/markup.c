#include "ingest/pages/markup.h"

#include <libxml/HTMLparser.h>

enum { MOST_ROUNDS = 8, LONGEST_NAME = 10 };

gboolean psk_node_is(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE && g_ascii_strcasecmp((char *)node->name, name) == 0;
}

const char *psk_node_get(const xmlNode *node, const char *attribute)
{
    const xmlAttr *found = node->type == XML_ELEMENT_NODE ? node->properties : NULL;
    while (found && g_ascii_strcasecmp((char *)found->name, attribute) != 0)
        found = found->next;
    return found && found->children && found->children->content ? (char *)found->children->content
                                                                : "";
}

xmlNode *psk_node_next(const xmlNode *node, const xmlNode *root, gboolean descend)
{
    if (descend && node->type == XML_ELEMENT_NODE && node->children)
        return node->children;
    while (node != root && !node->next)
        node = node->parent;
    return node == root ? NULL : node->next;
}

gboolean psk_node_holds(const xmlNode *node, const xmlNode *inner)
{
    while (inner && inner != node)
        inner = inner->parent;
    return inner != NULL;
}

xmlDoc *psk_html_parse(const char *html, gsize length)
{
    return htmlReadMemory(html, (int)length, NULL, "UTF-8",
                          HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                              HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC);
}

static gboolean is_html_block(const xmlNode *node)
{
    /* libxml2 knows only HTML 4. Newer elements count as blocks, except these. */
    static const char *const inline_since[] = {"bdi", "data", "mark", "nobr", "time", "wbr", NULL};
    if (node->type != XML_ELEMENT_NODE)
        return FALSE;
    const htmlElemDesc *known = htmlTagLookup(node->name);
    /* A site's own element within a paragraph is a part of its sentence. */
    if (!known && psk_node_is(node->parent, "p") && strchr((char *)node->name, '-'))
        return FALSE;
    return psk_node_is(node, "br") ||
           (known ? !known->isinline : !g_strv_contains(inline_since, (char *)node->name));
}

gboolean psk_html_is_hidden(const xmlNode *node)
{
    static const char *const hidden[] = {"button", "figcaption", "iframe", "noscript", "script",
                                         "select", "style",      "svg",    "template", NULL};
    return node->type == XML_ELEMENT_NODE && g_strv_contains(hidden, (char *)node->name);
}

gboolean psk_html_is_folded(const xmlNode *node)
{
    const char *style = psk_node_get(node, "style");
    return strstr(style, "display:none") || strstr(style, "display: none") ||
           (node->type == XML_ELEMENT_NODE && xmlHasProp(node, (const xmlChar *)"hidden"));
}

static void append_break(GString *text, char kind)
{
    if (text->len > 0 && !g_ascii_isspace(text->str[text->len - 1]))
        g_string_append_c(text, kind);
    else if (text->len > 0 && kind == '\n')
        text->str[text->len - 1] = kind;
}

static void append_collapsed(GString *text, const char *words)
{
    for (const char *c = words; *c; c++) {
        gboolean is_hard_space = g_str_has_prefix(c, "\u00a0");
        if (is_hard_space || g_ascii_isspace(*c))
            append_break(text, ' ');
        else
            g_string_append_c(text, *c);
        c += is_hard_space;
    }
}

/* libxml2 bounds the depth of a tree, and so of these recursions. */
static void append_node(GString *text, const xmlNode *node, PskNodeTest skip,
                        gconstpointer user_data)
{
    if (node->type == XML_TEXT_NODE && node->content)
        append_collapsed(text, (char *)node->content);
    if (node->type != XML_ELEMENT_NODE || psk_html_is_hidden(node) ||
        (skip && skip(node, user_data)))
        return;
    gboolean is_block = is_html_block(node);
    if (is_block)
        append_break(text, '\n');
    for (const xmlNode *child = node->children; child; child = child->next)
        append_node(text, child, skip, user_data);
    if (is_block)
        append_break(text, '\n');
}

char *psk_html_dup_text(const xmlNode *node)
{
    return psk_html_dup_run(node, node->next, NULL, NULL);
}

char *psk_html_dup_run(const xmlNode *first, const xmlNode *stop, PskNodeTest skip,
                       gconstpointer user_data)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const xmlNode *node = first; node != stop; node = node->next)
        append_node(text, node, skip, user_data);
    return g_strchomp(g_utf8_make_valid(text->str, text->len));
}

static void measure(const xmlNode *node, gboolean in_link, gsize *all, gsize *linked)
{
    for (const xmlChar *c = node->type == XML_TEXT_NODE ? node->content : NULL; c && *c; c++) {
        *all += !g_ascii_isspace(*c);
        *linked += in_link && !g_ascii_isspace(*c);
    }
    if (node->type != XML_ELEMENT_NODE || psk_html_is_hidden(node))
        return;
    for (const xmlNode *child = node->children; child; child = child->next)
        measure(child, in_link || psk_node_is(node, "a"), all, linked);
}

void psk_html_measure(const xmlNode *node, gsize *all, gsize *linked)
{
    *all = *linked = 0;
    measure(node, FALSE, all, linked);
}

/* A closing tag, a tag that needs none, or one with an attribute. `text` follows the "<". */
static gboolean is_sure_tag(const char *text)
{
    static const char *const unclosed[] = {"br", "hr", "li", "p", NULL};
    gboolean is_closing = *text == '/';
    text += is_closing;
    char name[LONGEST_NAME + 1] = "";
    for (gsize length = 0; length < LONGEST_NAME && g_ascii_isalnum(*text); text++)
        name[length++] = g_ascii_tolower(*text);
    if (!g_ascii_isalpha(name[0]))
        return g_str_has_prefix(text, "!--");
    const char *after = text + strspn(text, " \t\r\n");
    if (*after == '>' || g_str_has_prefix(after, "/>"))
        return is_closing || g_strv_contains(unclosed, name);
    const char *equals = after;
    while (g_ascii_isalpha(*equals) || *equals == '-')
        equals++;
    return after > text && equals > after && *equals == '=' && htmlTagLookup((xmlChar *)name);
}

static gboolean has_tags(const char *text)
{
    for (const char *c = text; (c = strchr(c, '<'));) {
        if (is_sure_tag(++c))
            return TRUE;
    }
    return FALSE;
}

/* In a body of its own, so that no tag in it is taken for the head of a page. */
static xmlDoc *parse_fragment(const char *html)
{
    g_autofree char *page = g_strconcat("<body>", html, NULL);
    return psk_html_parse(page, strlen(page));
}

static char *strip_tags(const char *html)
{
    g_autoptr(xmlDoc) document = parse_fragment(html);
    GString *text = g_string_new(NULL);
    for (const xmlNode *node = document ? document->children : NULL; node; node = node->next)
        append_node(text, node, NULL, NULL);
    g_autofree char *bytes = g_string_free(text, FALSE);
    return g_utf8_make_valid(bytes, -1);
}

gboolean psk_markup_is_links(const char *html)
{
    g_autoptr(xmlDoc) document = strstr(html, "<a ") ? parse_fragment(html) : NULL;
    const xmlNode *root = document ? xmlDocGetRootElement(document) : NULL;
    gsize all = 0, linked = 0;
    if (root)
        psk_html_measure(root, &all, &linked);
    return linked * 3 > all * 2;
}

/* For a text without tags, whose line breaks stay. So does an entity that lacks its ";", since a
 * link such as "?a=1&copy=2" has none. */
static char *decode_entities(const char *text)
{
    g_autoptr(GRegex) bare = g_regex_new("&(?!#?\\w+;)", G_REGEX_RAW, 0, NULL);
    g_autofree char *escaped = g_regex_replace_literal(bare, text, -1, 0, "&amp;", 0, NULL);
    g_autoptr(GString) html = g_string_new(escaped);
    g_string_replace(html, "<", "&lt;", 0);
    g_autoptr(xmlDoc) document = parse_fragment(html->str);
    xmlChar *content = xmlNodeGetContent(xmlDocGetRootElement(document));
    char *decoded = g_utf8_make_valid(content ? (char *)content : "", -1);
    xmlFree(content);
    return decoded;
}

/* Gives plain spaces and line breaks, and drops invisible characters. As in HTML, the control codes
 * 128 to 159 stand for the punctuation that Windows put there. */
static char *normalize_characters(const char *text)
{
    GString *normal = g_string_sized_new(strlen(text));
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        if (*c >= ' ' && (guchar)*c < 0x80) {
            g_string_append_c(normal, *c);
            continue;
        }
        gunichar code = g_utf8_get_char(c);
        if (code >= 0x80 && code < 0xa0) {
            g_autofree char *meant = g_convert(c + 1, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
            g_string_append(normal, meant ? meant : "");
        } else if (code == '\r' || code == 0x2028 || code == 0x2029) {
            g_string_append(normal, g_str_has_prefix(c, "\r\n") ? "" : "\n");
        } else if (code == 0xa0 || (code < ' ' && code != '\n' && code != '\t')) {
            g_string_append_c(normal, ' ');
        } else if (code != 0xfeff && code != 0x200b && code != 0xad) {
            g_string_append_unichar(normal, code);
        }
    }
    return g_string_free(normal, FALSE);
}

static char *clean_plain_text(const char *text)
{
    g_autofree char *normal = normalize_characters(text);
    const char *ampersand = strchr(normal, '&');
    return ampersand && strchr(ampersand, ';') ? decode_entities(normal) : g_steal_pointer(&normal);
}

static char *clean_once(const char *text)
{
    static const char opening[] = "<![CDATA[", closing[] = "]]>";
    if (g_str_has_prefix(text, opening) && g_str_has_suffix(text, closing))
        return g_strndup(text + strlen(opening), strlen(text) - strlen(opening) - strlen(closing));
    g_autofree char *clean = g_strstrip(has_tags(text) ? strip_tags(text) : clean_plain_text(text));
    /* These bytes start the accents that macOS keeps apart from their letters. */
    return strpbrk(clean, "\xcc\xcd") ? g_utf8_normalize(clean, -1, G_NORMALIZE_NFC)
                                      : g_steal_pointer(&clean);
}

/* By normalize_characters(). */
static gboolean is_replaced(gunichar code)
{
    return (code < ' ' && code != '\n' && code != '\t') || (code >= 0x80 && code <= 0xa0) ||
           code == 0xad || code == 0x200b || code == 0x2028 || code == 0x2029 || code == 0xfeff;
}

/* Whether there is nothing in the text for clean_once() to change, as in most. */
static gboolean is_clean(const char *text)
{
    const char *last_semicolon = strrchr(text, ';');
    for (const char *c = text; *c; c++) {
        guchar byte = *c;
        if ((byte > '<' && byte < 0xc2) || (byte >= ' ' && byte < '<' && byte != '&'))
            continue;
        gunichar code = g_utf8_get_char(c);
        gboolean is_accent = byte == 0xcc || byte == 0xcd;
        if (code == '&' ? last_semicolon && last_semicolon > c
                        : code == '<' || is_accent || is_replaced(code))
            return FALSE;
    }
    return TRUE;
}

char *psk_markup_dup_text(const char *text)
{
    if (is_clean(text))
        return g_strstrip(g_strdup(text));
    char *clean = g_strdup(text);
    for (guint round = 0; round < MOST_ROUNDS; round++) {
        g_autofree char *before = clean;
        clean = clean_once(before);
        if (g_str_equal(clean, before))
            break;
    }
    return clean;
}

char *psk_markup_dup_line(const char *text)
{
    char *line = psk_markup_dup_text(text);
    char *kept = line;
    for (const char *c = line; *c; c++) {
        if (!g_ascii_isspace(*c))
            *kept++ = *c;
        else if (!g_ascii_isspace(c[1]))
            *kept++ = ' ';
    }
    *kept = '\0';
    return line;
}
