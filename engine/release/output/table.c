#include "release/output/table.h"

#include "base/json-writer.h"

#include <math.h>

enum { BUFFER_BYTES = 1 << 18, DECIMAL_SCALE = 10000 };

typedef struct {
    PskOutput *output; /* NULL for the JSON of a bare table */
    GString *buffer;
} Stream;

struct PskTableWriter {
    PskResource resource;
    const PskColumn *column; /* the next */
    Stream tsv;
    Stream json;
    GError *error; /* the first; nothing is written after it */
    PskJson row;   /* from its first cell to its end */
};

static void open_stream(Stream *stream, PskFolder *folder, const char *name, const char *ending,
                        GError **error)
{
    g_autofree char *path = g_strconcat(name, ending, NULL);
    stream->output = *error ? NULL : psk_output_new(folder, path, error);
}

PskTableWriter *psk_table_writer_new(PskFolder *folder, const PskTableSchema *schema)
{
    PskTableWriter *table = g_new(PskTableWriter, 1);
    *table = (PskTableWriter){
        {schema}, schema->columns, {NULL, g_string_new(NULL)}, {NULL, g_string_new(NULL)}};
    open_stream(&table->tsv, folder, schema->name, ".tsv", &table->error);
    if (schema->is_bare)
        return table;
    for (const PskColumn *column = schema->columns; column->name; column++)
        g_string_append_printf(table->tsv.buffer, "%s%c", column->name,
                               column[1].name ? '\t' : '\n');
    open_stream(&table->json, folder, schema->name, ".jsonl", &table->error);
    return table;
}

static void clear_stream(Stream *stream)
{
    g_clear_pointer(&stream->output, psk_output_free);
    g_string_free(stream->buffer, TRUE);
}

void psk_table_writer_free(PskTableWriter *table)
{
    g_clear_error(&table->error);
    clear_stream(&table->tsv);
    clear_stream(&table->json);
    g_free(table);
}

/* Returns the column's name. */
static const char *start_cell(PskTableWriter *table)
{
    if (table->row.writer)
        g_string_append_c(table->tsv.buffer, '\t');
    else
        table->row = psk_json_start(table->json.buffer, PSK_JSON_OBJECT);
    return table->column++->name;
}

/* The length of the control character or the line or paragraph separator here, or else 0. */
static guint measure_break(const char *text)
{
    const guchar *bytes = (const guchar *)text;
    if (bytes[0] < 0x20 || bytes[0] == 0x7f)
        return 1;
    if (bytes[0] == 0xc2 && bytes[1] >= 0x80 && bytes[1] < 0xa0)
        return 2;
    return bytes[0] == 0xe2 && bytes[1] == 0x80 && (bytes[2] == 0xa8 || bytes[2] == 0xa9) ? 3 : 0;
}

/* The text with a space for each such character, or NULL where it has none. */
static char *dup_flattened(const char *text)
{
    const char *first = text;
    while (*first && measure_break(first) == 0)
        first++;
    if (!*first)
        return NULL;
    GString *flat = g_string_new(NULL);
    for (; *text; text += MAX(measure_break(text), 1))
        g_string_append_c(flat, measure_break(text) ? ' ' : *text);
    return g_string_free(flat, FALSE);
}

static void append_cell(GString *tsv, const char *text)
{
    gboolean is_quoted = strchr(text, '"') != NULL;
    if (is_quoted)
        g_string_append_c(tsv, '"');
    if (*text && strchr("=+-@", *text))
        g_string_append_c(tsv, '\'');
    for (const char *quote; (quote = strchr(text, '"')); text = quote + 1)
        g_string_append(g_string_append_len(tsv, text, quote - text), "\"\"");
    g_string_append(tsv, text);
    if (is_quoted)
        g_string_append_c(tsv, '"');
}

void psk_tsv_append_text(GString *tsv, const char *text)
{
    g_autofree char *flat = dup_flattened(text);
    append_cell(tsv, flat ? flat : text);
}

void psk_table_writer_add_text(PskTableWriter *table, const char *text)
{
    const char *key = start_cell(table);
    g_autofree char *flat = dup_flattened(text);
    append_cell(table->tsv.buffer, flat ? flat : text);
    psk_json_add_text(table->row, key, flat ? flat : text);
}

void psk_table_writer_add_id(PskTableWriter *table, PskIdKind kind, guint64 id)
{
    psk_table_writer_add_text(table, psk_id_format(kind, id).text);
}

static void add_digits(PskTableWriter *table, const char *digits)
{
    const char *key = start_cell(table);
    g_string_append(table->tsv.buffer, digits);
    psk_json_add_literal(table->row, key, *digits ? digits : "null");
}

void psk_table_writer_add_integer(PskTableWriter *table, guint64 value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(digits, sizeof digits, "%" G_GUINT64_FORMAT, value);
    add_digits(table, digits);
}

/* Whole numbers make this quick, and the same in every locale. */
void psk_table_writer_add_number(PskTableWriter *table, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE] = "";
    double scaled = round(fabs(value) * DECIMAL_SCALE);
    if (scaled < (double)G_MAXINT64)
        g_snprintf(digits, sizeof digits, "%s%" G_GUINT64_FORMAT ".%04u",
                   value < 0 && scaled > 0 ? "-" : "", (guint64)scaled / DECIMAL_SCALE,
                   (guint)((guint64)scaled % DECIMAL_SCALE));
    add_digits(table, digits);
}

static void flush(PskTableWriter *table, gboolean is_last)
{
    Stream *streams[] = {&table->tsv, &table->json};
    for (guint i = 0; i < G_N_ELEMENTS(streams); i++) {
        PskOutput *output = table->error ? NULL : streams[i]->output;
        GString *buffer = streams[i]->buffer;
        if (output && psk_output_write(output, buffer->str, buffer->len, &table->error) && is_last)
            psk_output_finish(output, &table->error);
        g_string_truncate(buffer, 0);
    }
}

void psk_table_writer_end_row(PskTableWriter *table)
{
    g_assert(!table->column->name);
    table->column = table->resource.schema->columns;
    table->resource.n_rows++;
    g_string_append_c(table->tsv.buffer, '\n');
    if (psk_json_finish(table->row)->len >= BUFFER_BYTES)
        flush(table, FALSE);
    table->row = (PskJson){0};
}

gboolean psk_table_writer_finish(PskTableWriter *table, GArray *resources, GError **error)
{
    g_array_append_val(resources, table->resource);
    flush(table, TRUE);
    return psk_task_settle(TRUE, g_steal_pointer(&table->error), error);
}
