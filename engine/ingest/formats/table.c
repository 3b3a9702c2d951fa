/* Tables. The header is the first line that, under some separator, names a date and a title or a
 * text; that one search settles the separator and passes any title above the table.
 *
 * Each row is first read strictly by RFC 4180. Headlines are full of quotation marks that their
 * writer did not escape, so a row that fails is read again from its first line alone, more loosely,
 * and kept if that gives the header's number of cells. One stray mark thus never swallows the rows
 * after it. */
#include "base/error.h"
#include "ingest/formats/formats.h"
#include "ingest/limits.h"

#include <csv.h>

enum {
    MOST_LINES_ABOVE_HEADER = 100,
    HEAD_BYTES = 256 * 1024,
    CELL_GROWTH = 16384,
    NEVER_IN_UTF8 = 0xff
};

typedef enum { QUOTES_STRICT, QUOTES_LOOSE, QUOTES_AS_TEXT } Quoting;

typedef struct {
    PskSource *source;
    PskSink *sink;
    struct csv_parser parser;
    char separator;
    GPtrArray *cells; /* of the row last parsed */
    gboolean row_ended;
    GPtrArray *header;
    GPtrArray *columns; /* each a PskFieldName or NULL */
    guint64 line;
} Table;

static void add_cell(void *bytes, size_t length, void *data)
{
    Table *table = data;
    char *cell = g_malloc0(length + 1);
    /* Fixed-width exports pad with NUL. */
    for (gsize i = 0; i < length; i++)
        cell[i] = ((char *)bytes)[i] ? ((char *)bytes)[i] : ' ';
    /* One cell past the limit is enough for the row to be refused. */
    if (table->cells->len <= PSK_MOST_COLUMNS)
        g_ptr_array_add(table->cells, cell);
    else
        g_free(cell);
}

static void end_row(int ending, void *data)
{
    ((Table *)data)->row_ended = TRUE;
}

static void start_row(Table *table, Quoting quoting)
{
    csv_set_opts(&table->parser, 0);
    csv_fini(&table->parser, NULL, NULL, NULL);
    csv_set_opts(&table->parser, CSV_REPALL_NL | (quoting == QUOTES_STRICT ? CSV_STRICT : 0));
    csv_set_delim(&table->parser, table->separator);
    csv_set_quote(&table->parser, quoting == QUOTES_AS_TEXT ? NEVER_IN_UTF8 : '"');
    g_ptr_array_set_size(table->cells, 0);
    table->row_ended = FALSE;
}

/* Parses a line without its ending, which then ends the row unless a quoted cell is open. */
static gboolean parse_line(Table *table, const char *line, gsize length)
{
    return csv_parse(&table->parser, line, length, add_cell, end_row, table) == length &&
           csv_parse(&table->parser, "\n", 1, add_cell, end_row, table) == 1;
}

static gboolean parse_alone(Table *table, Quoting quoting, const char *line, gsize length)
{
    start_row(table, quoting);
    return parse_line(table, line, length) && table->row_ended;
}

/* The line that starts `offset` bytes into the source. `next` is where the one after it starts,
 * and equals `offset` at the end. A line ends in LF, CRLF or CR. */
static const char *peek_line(Table *table, gsize offset, gsize *length, gsize *next, GError **error)
{
    for (gsize end = offset;;) {
        gsize wanted = end + 2, available;
        const char *text = psk_source_peek(table->source, wanted, &available, error);
        if (!text)
            return NULL;
        while (end < available && text[end] != '\n' && text[end] != '\r')
            end += MAX(strcspn(text + end, "\r\n"), 1);
        if (end - offset > PSK_MOST_RECORD_BYTES) {
            psk_fail(error, PSK_ERROR_INPUT,
                     "%s:%" G_GUINT64_FORMAT ": the row is longer than the limit of %d MB",
                     psk_source_get_name(table->source), table->line,
                     PSK_MOST_RECORD_BYTES / PSK_MEGABYTE);
            return NULL;
        }
        if (end + 2 <= available || available < wanted) {
            *length = end - offset;
            *next = end + (end < available) + g_str_has_prefix(text + end, "\r\n");
            return text + offset;
        }
    }
}

static guint find_named_fields(const Table *table)
{
    guint fields = 0;
    for (guint i = 0; i < table->cells->len; i++) {
        const PskFieldName *name =
            psk_field_names_find(psk_sink_get_field_names(table->sink), table->cells->pdata[i]);
        fields |= name ? 1U << name->field : 0;
    }
    return fields;
}

static gboolean names_words(guint fields)
{
    return (fields & (1U << PSK_FIELD_TITLE | 1U << PSK_FIELD_TEXT)) != 0;
}

static gboolean names_date(guint fields)
{
    return (fields & (1U << PSK_FIELD_DATE | 1U << PSK_FIELD_TIME)) != 0;
}

static gboolean take_header(Table *table, GError **error)
{
    if (table->cells->len > PSK_MOST_COLUMNS)
        return psk_fail(error, PSK_ERROR_INPUT, "%s: more columns than the limit of %d",
                        psk_source_get_name(table->source), PSK_MOST_COLUMNS);
    guint fields = find_named_fields(table);
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        const char *asked = psk_sink_get_options(table->sink)->field_names[field];
        if (asked && !(fields & 1U << field))
            return psk_fail(error, PSK_ERROR_INPUT, "%s: no column is named \"%s\" (--%s-field)",
                            psk_source_get_name(table->source), asked, psk_field_get_name(field));
    }
    for (guint i = 0; i < table->cells->len; i++) {
        const char *name = table->cells->pdata[i];
        g_ptr_array_add(table->header, g_strdup(name));
        g_ptr_array_add(table->columns, (gpointer)psk_field_names_find(
                                            psk_sink_get_field_names(table->sink), name));
    }
    return TRUE;
}

static gboolean fail_without_header(const Table *table, guint nearest, GError **error)
{
    const char *name = psk_source_get_name(table->source);
    if (names_words(nearest))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s: no column holds dates; if one does, name it with --date-field", name);
    if (names_date(nearest))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s: no column holds titles or texts; name it with --title-field or "
                        "--text-field",
                        name);
    return psk_fail(
        error, PSK_ERROR_NOT_FOUND,
        "%s: unknown format: not JSON, a feed, a page, CoNLL-U or a table with a header "
        "(name a table's columns with --title-field and --date-field)",
        name);
}

static gboolean read_header(Table *table, GError **error)
{
    guint nearest = 0;
    for (; table->line <= MOST_LINES_ABOVE_HEADER; table->line++) {
        gsize length, next;
        const char *line = peek_line(table, 0, &length, &next, error);
        if (!line)
            return FALSE;
        psk_source_skip(table->source, next);
        for (const char *separator = "\t,;|"; *separator && length < HEAD_BYTES; separator++) {
            table->separator = *separator;
            guint fields =
                parse_alone(table, QUOTES_LOOSE, line, length) ? find_named_fields(table) : 0;
            if (names_words(fields) && names_date(fields)) {
                table->line++;
                return take_header(table, error);
            }
            if (!nearest && (names_words(fields) || names_date(fields)) &&
                (table->cells->len > 1 || table->line == 1))
                nearest = fields;
        }
    }
    return fail_without_header(table, nearest, error);
}

/* The number of cells up to the last that holds something. */
static guint count_filled(const Table *table)
{
    guint n = table->cells->len;
    while (n > 0 && *(char *)table->cells->pdata[n - 1] == '\0')
        n--;
    return n;
}

static gboolean fits_header(const Table *table)
{
    return table->cells->len >= table->header->len && count_filled(table) <= table->header->len;
}

/* Sets `size` and `n_lines` to what the row takes up; `size` stays 0 if no row can be read so. */
static gboolean parse_strictly(Table *table, gsize *size, guint *n_lines, GError **error)
{
    start_row(table, QUOTES_STRICT);
    gsize offset = 0, length, next;
    for (guint lines = 1; offset <= PSK_MOST_RECORD_BYTES; lines++, offset = next) {
        const char *line = peek_line(table, offset, &length, &next, error);
        if (!line)
            return FALSE;
        if (next == offset || !parse_line(table, line, length))
            break;
        if (table->row_ended) {
            *size = next;
            *n_lines = lines;
            break;
        }
    }
    return TRUE;
}

static gboolean parse_loosely(Table *table, const char *line, gsize length)
{
    guint quotes = 0;
    for (gsize i = 0; i < length; i++)
        quotes += line[i] == '"';
    gboolean has_tabs = table->separator == '\t';
    if (!has_tabs && parse_alone(table, QUOTES_LOOSE, line, length) && fits_header(table))
        return TRUE;
    return (has_tabs || quotes % 2 == 0) && parse_alone(table, QUOTES_AS_TEXT, line, length) &&
           fits_header(table);
}

/* As in files that were joined end to end. */
static gboolean repeats_header(const Table *table)
{
    for (guint i = 1; i < table->header->len; i++) {
        if (i >= table->cells->len || !g_str_equal(table->cells->pdata[i], table->header->pdata[i]))
            return FALSE;
    }
    return TRUE;
}

/* What R, pandas, databases and spreadsheets write for an empty cell. */
static gboolean is_missing(const char *cell)
{
    static const char *const marks[] = {"NA",  "N/A",  "#N/A", "<NA>", "NaN", "nan",
                                        "NaT", "None", "NULL", "null", "\\N", NULL};
    return g_strv_contains(marks, cell);
}

/* pandas writes an object, such as newsapi.org's source, into one cell: {'id': None, 'name': 'X'}.
 */
static char *dup_name_within(const char *cell)
{
    g_auto(GStrv) parts =
        g_regex_split_simple("['\"]name['\"]: ?(['\"])(.*?)\\1 ?[,}]", cell, G_REGEX_RAW, 0);
    /* What comes before, the quotation mark, the name, and the rest. */
    return g_strv_length(parts) >= 3 ? g_strdup(parts[2]) : NULL;
}

static void offer_cell(PskRecord *record, PskFieldName name, const char *cell)
{
    if (name.field == PSK_FIELD_OUTLET && *cell == '{' && g_str_has_suffix(cell, "}")) {
        g_autofree char *outlet = dup_name_within(cell);
        psk_record_offer(record, name, outlet);
    } else if (!is_missing(cell)) {
        psk_record_offer(record, name, cell);
    }
}

static gboolean add_row(Table *table, GError **error)
{
    guint filled = count_filled(table);
    if (filled == 0 || repeats_header(table))
        return TRUE;
    if (filled > table->header->len) {
        psk_sink_skip(table->sink, table->line,
                      "it has more cells than the header's %u; a cell that holds the separator "
                      "needs quotes",
                      table->header->len);
        return TRUE;
    }
    g_auto(PskRecord) record = {table->line};
    for (guint i = 0; i < filled; i++) {
        const PskFieldName *name = table->columns->pdata[i];
        if (name)
            offer_cell(&record, *name, table->cells->pdata[i]);
    }
    return psk_sink_add(table->sink, &record, error);
}

static gboolean read_rows(Table *table, GError **error)
{
    for (;;) {
        gsize size = 0, length;
        guint n_lines = 1;
        if (!parse_strictly(table, &size, &n_lines, error))
            return FALSE;
        gboolean is_row = size > 0;
        if (!is_row) {
            const char *line = peek_line(table, 0, &length, &size, error);
            if (!line || size == 0)
                return line != NULL;
            is_row = parse_loosely(table, line, length);
            if (!is_row)
                psk_sink_skip(table->sink, table->line, "its quotation marks do not pair up");
        }
        if (is_row && !add_row(table, error))
            return FALSE;
        psk_source_skip(table->source, size);
        table->line += n_lines;
    }
}

gboolean psk_read_table(PskSource *source, PskSink *sink, GError **error)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) header = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) columns = g_ptr_array_new();
    Table table = {source, sink, .cells = cells, .header = header, .columns = columns, .line = 1};
    csv_init(&table.parser, 0);
    csv_set_blk_size(&table.parser, CELL_GROWTH);
    gboolean done = read_header(&table, error) && read_rows(&table, error);
    csv_free(&table.parser);
    return done;
}
