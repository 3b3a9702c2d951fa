#include "ingest/databases/export-files.h"

#include "ingest/office/office.h"
#include "ingest/pages/document.h"

#define GAP "(?:\\s|\\xc2\\xa0)"

typedef struct {
    PskExport *export;
    GString *line;
    guint64 number;
    gboolean is_headline;
} Html;

static gboolean matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

gboolean psk_text_is_export(const char *head)
{
    /* A table may hold whole exported articles in its cells. */
    if (matches(
            "(?i)\\A[^\\n:]*([,;\\t|][\\w \".]*(date|publish|time)|(date|publish|time)[\\w \".]*"
            "[,;\\t|])",
            head))
        return FALSE;
    return matches("^(?:[ \\t]|\\xc2\\xa0)*+(?:"
                   "(FOCUS - )?\\d+" GAP "of" GAP "\\d+" GAP "DOCUMENTS?\\s*$|"
                   "Do[ck]umento? \\d+ \\w+ \\d+\\s*$|"
                   "Job Number:|End" GAP "of" GAP "Document\\s*$|Length:" GAP "+\\d+ words\\s*$|"
                   "([\\d,.]+ (words|W\\xc3\\xb6rter|mots)\\s+|PD" GAP
                   "+)\\d\\d? \\S+ \\d{4}\\s*$)",
                   head);
}

gboolean psk_html_is_export(PskSource *source)
{
    gsize length;
    const char *html = psk_source_peek_all(source, &length, NULL);
    return html && (strstr(html, "<DOCFULL>") ||
                    (strstr(html, "Article") &&
                     matches("<div class=[\"']article [a-z]{2,4}Article[\"']", html)));
}

gboolean psk_read_text_export(PskSource *source, PskSink *sink, GError **error)
{
    g_autoptr(PskExport) export = psk_export_new(psk_source_get_name(source), sink, error);
    if (!export)
        return FALSE;
    GError *failure = NULL;
    guint64 number = 0;
    for (char *rest; (rest = psk_source_read_line(source, NULL, &failure));) {
        for (const char *line; (line = strsep(&rest, "\r"));) {
            if (!psk_export_add_line(export, ++number, line, PSK_LINE_OF_TEXT_FILE, error))
                return FALSE;
        }
    }
    if (failure)
        g_propagate_error(error, failure);
    return !failure && psk_export_finish(export, "text", error);
}

static gboolean end_line(Html *html, GError **error)
{
    g_string_replace(html->line, PSK_DOCUMENT_BAD_BYTE, "\xff", 0);
    gboolean added = psk_export_add_line(html->export, html->number, html->line->str,
                                         html->is_headline ? PSK_LINE_BOLD : 0, error);
    g_string_truncate(html->line, 0);
    html->is_headline = FALSE;
    return added;
}

/* The second line is blank, as between the paragraphs of a text file. */
static gboolean end_block(Html *html, GError **error)
{
    return end_line(html, error) && psk_export_add_line(html->export, html->number, "", 0, error);
}

/* libxml2 bounds the depth of a tree, and so of this recursion. */
static gboolean read_node(Html *html, const xmlNode *node, GError **error)
{
    static const char *const blocks[] = {"div", "p", "td", "pre", "li", NULL};
    if (node->type == XML_TEXT_NODE)
        g_string_append(html->line, (char *)node->content);
    if (node->type != XML_ELEMENT_NODE || psk_html_is_hidden(node) || psk_node_is(node, "title"))
        return TRUE;
    gboolean is_block = g_strv_contains(blocks, (char *)node->name);
    if (is_block ? !end_block(html, error) : psk_node_is(node, "br") && !end_line(html, error))
        return FALSE;
    html->number = node->line;
    html->is_headline |= g_str_has_suffix(psk_node_get(node, "class"), "Headline");
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (!read_node(html, child, error))
            return FALSE;
    }
    return !is_block || end_block(html, error);
}

gboolean psk_read_html_export(PskSource *source, PskSink *sink, GError **error)
{
    g_autofree char *text = psk_source_dup_marked_document(source, error);
    g_autoptr(PskExport) export =
        text ? psk_export_new(psk_source_get_name(source), sink, error) : NULL;
    if (!export)
        return FALSE;
    g_autoptr(xmlDoc) document = psk_html_parse(text, strlen(text));
    g_autoptr(GString) line = g_string_new(NULL);
    Html html = {export, line};
    for (const xmlNode *top = document ? document->children : NULL; top; top = top->next) {
        if (!read_node(&html, top, error))
            return FALSE;
    }
    return end_line(&html, error) && psk_export_finish(export, "a web page", error);
}

gboolean psk_read_rtf_export(PskSource *source, PskSink *sink, GError **error)
{
    g_autoptr(PskExport) export = psk_export_new(psk_source_get_name(source), sink, error);
    return export && psk_rtf_read_lines(source, export, error) &&
           psk_export_finish(export, "an RTF document", error);
}

gboolean psk_read_docx_export(const PskPackage *package, PskSink *sink, GError **error)
{
    g_autoptr(PskExport) export = psk_export_new(psk_package_get_name(package), sink, error);
    return export && psk_docx_read_lines(package, export, error) &&
           psk_export_finish(export, "a Word document", error);
}
