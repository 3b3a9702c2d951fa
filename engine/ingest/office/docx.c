/* The paragraphs of a Word document (ECMA-376 WordprocessingML). */
#include "ingest/office/office.h"

typedef struct {
    PskExport *export;
    guint64 n_paragraphs;
} Document;

static gboolean is_bold(const xmlNode *run)
{
    for (const xmlNode *node = run; node; node = psk_node_next(node, run, TRUE)) {
        const char *value = psk_node_get(node, "val");
        if (psk_node_is(node, "b"))
            return !g_str_equal(value, "0") && !g_str_equal(value, "false");
    }
    return FALSE;
}

static gboolean read_paragraph(const xmlNode *paragraph, gpointer data, GError **error)
{
    Document *document = data;
    if (!psk_node_is(paragraph, "p"))
        return TRUE;
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean all_bold = TRUE, run_is_bold = FALSE;
    for (const xmlNode *node = paragraph; node;
         node = psk_node_next(node, paragraph,
                              !psk_node_is(node, "drawing") && !psk_node_is(node, "pict"))) {
        if (psk_node_is(node, "r")) {
            run_is_bold = is_bold(node);
        } else if (node->type == XML_TEXT_NODE && psk_node_is(node->parent, "t")) {
            g_string_append(text, (char *)node->content);
            all_bold &= run_is_bold || xmlIsBlankNode(node);
        } else if (psk_node_is(node, "br") || psk_node_is(node, "cr") || psk_node_is(node, "tab")) {
            g_string_append_c(text, ' ');
        } else if (psk_node_is(node, "noBreakHyphen")) {
            g_string_append_c(text, '-');
        }
    }
    return psk_export_add_line(document->export, ++document->n_paragraphs, text->str,
                               all_bold ? PSK_LINE_BOLD : 0, error);
}

gboolean psk_docx_read_lines(const PskPackage *package, PskExport *export, GError **error)
{
    return psk_package_read(package, "word/document.xml", "p", read_paragraph, &(Document){export},
                            error);
}
