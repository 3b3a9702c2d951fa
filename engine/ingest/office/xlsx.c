/* Excel workbooks (ECMA-376 SpreadsheetML). A date there is a number of days, which only the number
 * format of the cell's style tells from any other number. */
#include "base/error.h"
#include "ingest/limits.h"
#include "ingest/office/office.h"
#include "ingest/office/sheets.h"

#include <math.h>

enum { SECONDS_A_DAY = 86400, LAST_DAY = 2958465, MOST_ENTRIES = 100000, EXACT_DIGITS = 15 };

/* The days from each date system's day 0 to 1970. */
enum { DAYS_FROM_1900 = 25569, DAYS_FROM_1904 = 24107 };

typedef struct {
    char *name, *relation;
    gboolean is_hidden;
} Sheet;

typedef struct {
    const PskPackage *package;
    GHashTable *targets; /* a relation's id, or the end of its type -> the path of a part */
    GArray *sheet_list;
    int days_before_1970;
    GHashTable *date_formats; /* the id of a format that the workbook defines -> "date" or "" */
    GByteArray *date_styles;  /* for each style, whether it shows a date or a time */
    GStringChunk *text;
    GPtrArray *strings;
    gsize string_bytes;
    PskSheets *sheets;
    guint64 row;
} Workbook;

static void clear_sheet(gpointer data)
{
    g_free(((Sheet *)data)->name);
    g_free(((Sheet *)data)->relation);
}

static guint64 get_number(const xmlNode *element, const char *attribute)
{
    return g_ascii_strtoull(psk_node_get(element, attribute), NULL, 10);
}

static gboolean check_count(const Workbook *book, guint n, GError **error)
{
    return n <= MOST_ENTRIES ||
           psk_fail(error, PSK_ERROR_INPUT, "%s: more sheets or styles than the limit of %d",
                    psk_package_get_name(book->package), MOST_ENTRIES);
}

static gboolean read_relation(const xmlNode *element, gpointer data, GError **error)
{
    Workbook *book = data;
    const char *type = strrchr(psk_node_get(element, "Type"), '/');
    if (!type || g_str_equal(type, "/chartsheet"))
        return TRUE;
    g_autofree char *path = g_canonicalize_filename(psk_node_get(element, "Target"), "/xl");
    const char *key = g_str_equal(type, "/worksheet") ? psk_node_get(element, "Id") : type;
    g_hash_table_replace(book->targets, g_strdup(key), g_strdup(path + 1));
    return check_count(book, g_hash_table_size(book->targets), error);
}

static gboolean read_contents(const xmlNode *element, gpointer data, GError **error)
{
    Workbook *book = data;
    const char *system = psk_node_get(element, "date1904");
    if (g_str_equal(system, "1") || g_str_equal(system, "true"))
        book->days_before_1970 = DAYS_FROM_1904;
    if (psk_node_is(element, "sheet")) {
        Sheet sheet = {g_strdup(psk_node_get(element, "name")),
                       g_strdup(psk_node_get(element, "id")),
                       strcasestr(psk_node_get(element, "state"), "hidden") != NULL};
        g_array_append_val(book->sheet_list, sheet);
    }
    return check_count(book, book->sheet_list->len, error);
}

/* Whether a format has a letter of a date or a time outside its quotes, escapes and brackets. */
static gboolean shows_date(const char *code)
{
    for (const char *c = code; *c; c++) {
        if (strchr("dmyhs", g_ascii_tolower(*c)))
            return TRUE;
        const char *end = *c == '"' ? strchr(c + 1, '"') : *c == '[' ? strchr(c, ']') : NULL;
        c = end ? end : c + (strchr("\\_*", *c) && c[1]);
    }
    return FALSE;
}

/* ECMA-376, part 1, 18.8.30. Those from 27 to 36 and from 50 are East Asian and Thai. */
static gboolean is_built_in_date(guint64 id)
{
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
           (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
}

static gboolean read_style(const xmlNode *element, gpointer data, GError **error)
{
    Workbook *book = data;
    const char *id = psk_node_get(element, "numFmtId");
    if (psk_node_is(element->parent, "numFmts")) {
        g_hash_table_replace(book->date_formats, g_strdup(id),
                             shows_date(psk_node_get(element, "formatCode")) ? "date" : "");
    } else if (psk_node_is(element->parent, "cellXfs")) {
        const char *kind = g_hash_table_lookup(book->date_formats, id);
        guint8 is_date = kind ? *kind != '\0' : is_built_in_date(get_number(element, "numFmtId"));
        g_byte_array_append(book->date_styles, &is_date, 1);
    }
    return check_count(book, g_hash_table_size(book->date_formats), error);
}

/* Excel writes a character that XML forbids, and a carriage return, as _x000D_. */
static void append_unescaped(GString *text, const char *escaped)
{
    for (const char *c = escaped, *next; *c; c = next) {
        next = c + 1 + strcspn(c + 1, "_");
        if (g_str_has_prefix(c, "_x") && next == c + 6 && *next == '_' &&
            strspn(c + 2, "0123456789ABCDEFabcdef") == 4) {
            gunichar code = g_ascii_strtoull(c + 2, NULL, 16);
            g_string_append_unichar(text, code && g_unichar_validate(code) ? code : ' ');
            next++;
        } else {
            g_string_append_len(text, c, next - c);
        }
    }
}

/* The runs of a string or a cell's value, without a formula or a phonetic reading. */
static char *dup_text(const xmlNode *element)
{
    GString *text = g_string_new(NULL);
    for (const xmlNode *node = element; node;
         node = psk_node_next(node, element, !psk_node_is(node, "rPh"))) {
        if (node->type == XML_TEXT_NODE &&
            (psk_node_is(node->parent, "t") || psk_node_is(node->parent, "v")))
            append_unescaped(text, (char *)node->content);
    }
    return g_string_free(text, FALSE);
}

static gboolean read_string(const xmlNode *element, gpointer data, GError **error)
{
    Workbook *book = data;
    if (!psk_node_is(element, "si"))
        return TRUE;
    g_autofree char *text = dup_text(element);
    g_ptr_array_add(book->strings, g_string_chunk_insert(book->text, text));
    book->string_bytes += strlen(text) + 1 + 2 * sizeof(gpointer);
    return book->string_bytes <= PSK_MOST_SHARED_STRING_BYTES ||
           psk_fail(error, PSK_ERROR_INPUT,
                    "%s: it has more text than the limit of %d MB; save its sheets as CSV",
                    psk_package_get_name(book->package),
                    PSK_MOST_SHARED_STRING_BYTES / PSK_MEGABYTE);
}

/* A time of day, a day, or both. */
static char *dup_date(const Workbook *book, double days)
{
    gint64 seconds = llround(days * SECONDS_A_DAY);
    g_autoptr(GDateTime) moment =
        g_date_time_new_from_unix_utc(seconds - (gint64)book->days_before_1970 * SECONDS_A_DAY);
    if (!moment)
        return NULL;
    return g_date_time_format(moment, days < 1                  ? "%H:%M:%S"
                                      : seconds % SECONDS_A_DAY ? "%Y-%m-%d %H:%M:%S"
                                                                : "%Y-%m-%d");
}

/* NULL where the number stays as it is written. */
static char *dup_number(const Workbook *book, const char *written, guint64 style)
{
    char *end;
    double number = g_ascii_strtod(written, &end);
    if (end == written || *end != '\0' || !(number >= 0))
        return NULL;
    if (style < book->date_styles->len && book->date_styles->data[style] && number <= LAST_DAY)
        return dup_date(book, number);
    /* A long id has lost its last digits, which the sink knows by this form. */
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(digits, sizeof digits,
                                    number < pow(10, EXACT_DIGITS) ? "%.15G" : "%.14E", number));
}

static void read_cell(Workbook *book, const xmlNode *cell, guint64 column)
{
    const char *type = psk_node_get(cell, "t");
    g_autofree char *value = dup_text(cell);
    g_autofree char *number =
        !*type || g_str_equal(type, "n") ? dup_number(book, value, get_number(cell, "s")) : NULL;
    const char *text = number ? number : value;
    if (g_str_equal(type, "s")) {
        guint64 index = *value ? g_ascii_strtoull(value, NULL, 10) : G_MAXUINT64;
        text = index < book->strings->len ? book->strings->pdata[index] : "";
    } else if (g_str_equal(type, "b")) {
        text = g_str_equal(value, "1") ? "true" : "false";
    }
    if (!g_str_equal(type, "e"))
        psk_sheets_set_cell(book->sheets, column, text);
}

static gboolean read_row(const xmlNode *row, gpointer data, GError **error)
{
    Workbook *book = data;
    if (!psk_node_is(row, "row"))
        return TRUE;
    book->row = *psk_node_get(row, "r") ? get_number(row, "r") : book->row + 1;
    guint64 column = 0; /* from 1 */
    for (const xmlNode *cell = row->children; cell; cell = cell->next) {
        if (!psk_node_is(cell, "c"))
            continue;
        guint64 named = 0;
        for (const char *c = psk_node_get(cell, "r"); g_ascii_isalpha(*c); c++)
            named = named * 26 + (g_ascii_toupper(*c) - 'A' + 1);
        column = named ? named : column + 1;
        read_cell(book, cell, column - 1);
    }
    return psk_sheets_add_row(book->sheets, book->row, error);
}

static gboolean read_target(Workbook *book, const char *key, const char *whole,
                            PskElementFunc visit, GError **error)
{
    const char *path = g_hash_table_lookup(book->targets, key);
    if (path && g_strcmp0(whole, "row") == 0 && !psk_package_has(book->package, path))
        return psk_fail(error, PSK_ERROR_INPUT, "%s: damaged: its part %s is missing",
                        psk_package_get_name(book->package), path);
    return !path || psk_package_read(book->package, path, whole, visit, book, error);
}

static gboolean read_sheets(Workbook *book, GError **error)
{
    /* Naming one part many times must not multiply the work. */
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < book->sheet_list->len; i++) {
        const Sheet *sheet = &g_array_index(book->sheet_list, Sheet, i);
        const char *path = g_hash_table_lookup(book->targets, sheet->relation);
        if (!path || !g_hash_table_add(seen, g_ascii_strdown(path, -1)))
            continue;
        book->row = 0;
        if (!psk_sheets_begin(book->sheets, sheet->name, sheet->is_hidden, error) ||
            !read_target(book, sheet->relation, "row", read_row, error))
            return FALSE;
    }
    return TRUE;
}

gboolean psk_read_xlsx(const PskPackage *package, PskSink *sink, GError **error)
{
    g_autoptr(GHashTable) targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) formats = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) sheet_list = g_array_new(FALSE, FALSE, sizeof(Sheet));
    g_array_set_clear_func(sheet_list, clear_sheet);
    g_autoptr(GByteArray) styles = g_byte_array_new();
    g_autoptr(GStringChunk) text = g_string_chunk_new(PSK_MEGABYTE / 16);
    g_autoptr(GPtrArray) strings = g_ptr_array_new();
    g_autoptr(PskSheets) sheets = psk_sheets_new(sink, "Excel", package);
    Workbook book = {package, targets, sheet_list, DAYS_FROM_1900,  formats,
                     styles,  text,    strings,    .sheets = sheets};
    gboolean was_read =
        psk_package_read(package, "xl/_rels/workbook.xml.rels", NULL, read_relation, &book,
                         error) &&
        psk_package_read(package, "xl/workbook.xml", NULL, read_contents, &book, error) &&
        read_target(&book, "/styles", NULL, read_style, error) &&
        read_target(&book, "/sharedStrings", "si", read_string, error) && read_sheets(&book, error);
    return psk_sheets_finish(sheets, was_read, error);
}
