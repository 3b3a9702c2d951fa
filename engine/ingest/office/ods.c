/* OpenDocument spreadsheets. All sheets lie in content.xml, and a cell states its type. */
#include "ingest/limits.h"
#include "ingest/office/office.h"
#include "ingest/office/sheets.h"

/* Equal cells in a row are written once, with their number. */
enum { MOST_REPEATS = 16 };

typedef struct {
    PskSheets *sheets;
    GHashTable *hidden_styles;
    gboolean has_sheets;
    guint64 row;
} Workbook;

static guint64 get_count(const xmlNode *element, const char *attribute)
{
    guint64 n = g_ascii_strtoull(psk_node_get(element, attribute), NULL, 10);
    return CLAMP(n, 1, G_MAXUINT32);
}

static void append_paragraphs(GString *text, const xmlNode *cell)
{
    for (const xmlNode *node = cell; node;
         node = psk_node_next(node, cell, !psk_node_is(node, "annotation"))) {
        if (node->type == XML_TEXT_NODE && node->parent != cell)
            g_string_append(text, (char *)node->content);
        else if (psk_node_is(node, "s") || psk_node_is(node, "tab"))
            g_string_append_c(text, ' ');
        else if (text->len > 0 && (psk_node_is(node, "p") || psk_node_is(node, "line-break")))
            g_string_append_c(text, '\n');
    }
}

static char *dup_value(const xmlNode *cell)
{
    GString *text = g_string_new(psk_node_get(cell, "date-value"));
    const char *time = psk_node_get(cell, "time-value");
    if (g_str_has_prefix(time, "PT")) {
        /* PT19H30M00S */
        g_string_append_len(text, time + 2, (gssize)strcspn(time + 2, "S"));
        g_strdelimit(text->str, "HM", ':');
    }
    if (text->len == 0)
        g_string_append(text, psk_node_get(cell, "boolean-value"));
    if (text->len == 0)
        g_string_append(text, psk_node_get(cell, "value"));
    if (text->len == 0)
        append_paragraphs(text, cell);
    return g_string_free(text, FALSE);
}

/* A repeated row is the same article again, and so is read once. */
static gboolean read_row(Workbook *book, const xmlNode *row, GError **error)
{
    guint64 column = 0, number = book->row + 1;
    for (const xmlNode *cell = row->children; cell; cell = cell->next) {
        if (cell->type != XML_ELEMENT_NODE)
            continue;
        g_autofree char *value = dup_value(cell);
        guint64 repeats = get_count(cell, "number-columns-repeated");
        for (guint64 i = 0; i < MIN(repeats, MOST_REPEATS); i++)
            psk_sheets_set_cell(book->sheets, column + i, value);
        column += repeats;
    }
    book->row += get_count(row, "number-rows-repeated");
    return psk_sheets_add_row(book->sheets, number, error);
}

static gboolean read_element(const xmlNode *element, gpointer data, GError **error)
{
    Workbook *book = data;
    if (psk_node_is(element, "table-properties") &&
        g_str_equal(psk_node_get(element, "display"), "false") &&
        g_hash_table_size(book->hidden_styles) < PSK_MOST_COLUMNS)
        g_hash_table_add(book->hidden_styles, g_strdup(psk_node_get(element->parent, "name")));
    if (psk_node_is(element, "table") && psk_node_is(element->parent, "spreadsheet")) {
        book->has_sheets = TRUE;
        book->row = 0;
        return psk_sheets_begin(
            book->sheets, psk_node_get(element, "name"),
            g_hash_table_contains(book->hidden_styles, psk_node_get(element, "style-name")), error);
    }
    return !book->has_sheets || !psk_node_is(element, "table-row") ||
           read_row(book, element, error);
}

gboolean psk_read_ods(const PskPackage *package, PskSink *sink, GError **error)
{
    g_autoptr(PskSheets) sheets = psk_sheets_new(sink, "OpenDocument", package);
    g_autoptr(GHashTable) hidden = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gboolean was_read = psk_package_read(package, "content.xml", "table-row", read_element,
                                         &(Workbook){sheets, hidden}, error);
    return psk_sheets_finish(sheets, was_read, error);
}
