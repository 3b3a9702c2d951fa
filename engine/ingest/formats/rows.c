#include "ingest/formats/rows.h"

#include "base/error.h"
#include "ingest/formats/twitter.h"
#include "ingest/limits.h"

struct PskRows {
    PskSink *sink;
    const char *format;
    GPtrArray *header;  /* until it is found, the row that looks most like one */
    GPtrArray *columns; /* each a PskFieldName or NULL; empty until then */
    guint nearest;      /* the fields that the first row with a known name names */
    guint64 header_line;
    PskTwarcColumns twarc;
    GPtrArray *first_rows; /* a few below the header, each a GStrv with a cell for each column */
};

PskRows *psk_rows_new(PskSink *sink, const char *format)
{
    PskRows *rows = g_new(PskRows, 1);
    *rows = (PskRows){sink, format, g_ptr_array_new_with_free_func(g_free), g_ptr_array_new(),
                      .first_rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev)};
    return rows;
}

void psk_rows_free(PskRows *rows)
{
    g_ptr_array_unref(rows->header);
    g_ptr_array_unref(rows->columns);
    g_ptr_array_unref(rows->first_rows);
    g_free(rows);
}

guint psk_rows_count_columns(const PskRows *rows)
{
    return rows->columns->len;
}

static guint find_named_fields(const PskRows *rows, char *const *cells, guint n_cells)
{
    guint fields = 0;
    for (guint i = 0; i < n_cells; i++) {
        const PskFieldName *name =
            psk_field_names_find(psk_sink_get_field_names(rows->sink), cells[i]);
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

static void copy_header(PskRows *rows, char *const *cells, guint n_cells)
{
    g_ptr_array_set_size(rows->header, 0);
    g_ptr_array_set_size(rows->first_rows, 0);
    for (guint i = 0; i < n_cells; i++)
        g_ptr_array_add(rows->header, g_strdup(cells[i]));
}

static gboolean keep_if_first(PskRows *rows, char *const *cells, guint n_cells)
{
    if (rows->first_rows->len == PSK_FIRST_VALUES || n_cells != rows->header->len)
        return FALSE;
    GStrv row = g_new0(char *, n_cells + 1);
    for (guint i = 0; i < n_cells; i++)
        row[i] = g_strdup(cells[i]);
    g_ptr_array_add(rows->first_rows, row);
    return TRUE;
}

static void describe_row(const PskRows *rows, char *const *cells)
{
    for (guint i = 0; i < rows->header->len; i++)
        psk_sink_add_value(rows->sink, rows->header->pdata[i], cells[i]);
}

static void describe(const PskRows *rows)
{
    psk_sink_set_format(rows->sink, rows->format);
    for (guint i = 0; i < rows->header->len; i++)
        psk_sink_add_column(rows->sink, rows->header->pdata[i]);
}

static gboolean take_header(PskRows *rows, guint fields, GError **error)
{
    const char *file = psk_sink_get_file_name(rows->sink);
    char **header = (char **)rows->header->pdata;
    if (rows->header->len > PSK_MOST_COLUMNS)
        return psk_fail(error, PSK_ERROR_INPUT, "%s: more columns than the limit of %d", file,
                        PSK_MOST_COLUMNS);
    describe(rows);
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        const char *asked = psk_sink_get_options(rows->sink)->field_names[field];
        if (asked && !(fields & 1U << field))
            return psk_fail(error, PSK_ERROR_INPUT,
                            psk_sink_has_options(rows->sink)
                                ? "%s: no column is named \"%s\" (--%s-field)"
                                : "%s: no column is named \"%s\" (the %s)",
                            file, asked, psk_field_get_name(field));
    }
    const PskFieldNames *names = psk_sink_get_field_names(rows->sink);
    for (guint i = 0; i < rows->header->len; i++)
        g_ptr_array_add(rows->columns, (gpointer)psk_field_names_find(names, header[i]));
    rows->twarc = psk_twarc_find_columns(header, rows->header->len);
    return TRUE;
}

/* The number of cells up to the last that holds something. */
static guint count_filled(char *const *cells, guint n_cells)
{
    while (n_cells > 0 && *cells[n_cells - 1] == '\0')
        n_cells--;
    return n_cells;
}

static gboolean seek_header(PskRows *rows, guint64 line, char *const *cells, guint n_cells,
                            GError **error)
{
    if (line > PSK_MOST_LINES_ABOVE_HEADER)
        return psk_rows_finish(rows, error);
    guint fields = find_named_fields(rows, cells, n_cells);
    if (names_words(fields) && names_date(fields)) {
        copy_header(rows, cells, n_cells);
        return take_header(rows, fields, error);
    }
    /* Without a known name, the header is the first row of several cells, under the separator that
     * gives it most. */
    guint filled = count_filled(cells, n_cells);
    gboolean is_named = (names_words(fields) || names_date(fields)) && (n_cells > 1 || line == 1);
    gboolean is_widest =
        filled > MAX(rows->header->len, 1) && (rows->header->len == 0 || line == rows->header_line);
    if (!rows->nearest && (is_named || is_widest)) {
        copy_header(rows, cells, n_cells);
        rows->header_line = line;
        rows->nearest = is_named ? fields : 0;
    } else if (line > rows->header_line) {
        keep_if_first(rows, cells, n_cells);
    }
    return TRUE;
}

gboolean psk_rows_finish(PskRows *rows, GError **error)
{
    if (rows->columns->len > 0)
        return TRUE;
    describe(rows);
    for (guint i = 0; i < rows->first_rows->len; i++)
        describe_row(rows, rows->first_rows->pdata[i]);
    const char *name = psk_sink_get_file_name(rows->sink);
    gboolean advises = psk_sink_has_options(rows->sink);
    if (names_words(rows->nearest))
        return psk_fail(error, PSK_ERROR_INPUT, "%s: no column holds dates%s", name,
                        advises ? "; if one does, name it with --date-field" : "");
    if (names_date(rows->nearest))
        return psk_fail(error, PSK_ERROR_INPUT, "%s: no column holds titles or texts%s", name,
                        advises ? "; name it with --title-field or --text-field" : "");
    if (rows->header->len > 0 && psk_sink_get_options(rows->sink)->are_from_form)
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: no column has a known name", name);
    return psk_fail(
        error, PSK_ERROR_NOT_FOUND,
        "%s: unknown format: not JSON, a feed, a page, CoNLL-U or a table with a header%s", name,
        advises ? " (name a table's columns with --title-field and --date-field)" : "");
}

/* As in files that were joined end to end. */
static gboolean repeats_header(const PskRows *rows, char *const *cells, guint n_cells)
{
    for (guint i = 1; i < rows->header->len; i++) {
        if (i >= n_cells || !g_str_equal(cells[i], rows->header->pdata[i]))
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
    g_auto(GStrv) parts = g_regex_split_simple(
        "['\"](?:name|title|username)['\"]: ?(['\"])(.*?)\\1 ?[,}]", cell, G_REGEX_RAW, 0);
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

gboolean psk_rows_add(PskRows *rows, guint64 line, char *const *cells, guint n_cells,
                      GError **error)
{
    if (rows->columns->len == 0)
        return seek_header(rows, line, cells, n_cells, error);
    guint filled = count_filled(cells, n_cells);
    if (filled == 0 || repeats_header(rows, cells, n_cells))
        return TRUE;
    if (keep_if_first(rows, cells, n_cells))
        describe_row(rows, cells);
    if (filled > rows->columns->len) {
        psk_sink_skip(rows->sink, line,
                      "it has more cells than the header's %u; a cell that holds the separator "
                      "needs quotes",
                      rows->columns->len);
        return TRUE;
    }
    g_auto(PskRecord) record = {line};
    for (guint i = 0; i < filled; i++) {
        const PskFieldName *name = rows->columns->pdata[i];
        if (name)
            offer_cell(&record, *name, cells[i]);
    }
    if (rows->twarc.is_twarc && !psk_twarc_mend_record(&rows->twarc, cells, filled, &record)) {
        psk_sink_skip(rows->sink, line, "a retweet without its original");
        return TRUE;
    }
    return psk_sink_add(rows->sink, &record, error);
}
