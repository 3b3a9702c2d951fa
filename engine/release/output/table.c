#include "release/output/table.h"

#include <math.h>

enum { BUFFER_BYTES = 1 << 18, DECIMALS = 4, DECIMAL_SCALE = 10000 };

typedef struct {
    PskOutput *output; /* NULL for the JSON of a bare table */
    GString *buffer;
} Stream;

struct PskTableWriter {
    PskResource resource;
    const PskColumn *column; /* the next */
    Stream tsv;
    Stream json;
};

static PskOutput *open_output(PskFolder *folder, const char *name, const char *ending,
                              GError **error)
{
    g_autofree char *path = g_strconcat(name, ending, NULL);
    return psk_output_new(folder, path, error);
}

PskTableWriter *psk_table_writer_new(PskFolder *folder, const PskTableSchema *schema,
                                     GError **error)
{
    g_autoptr(PskTableWriter) table = g_new(PskTableWriter, 1);
    *table = (PskTableWriter){
        {schema}, schema->columns, {NULL, g_string_new(NULL)}, {NULL, g_string_new(NULL)}};
    table->tsv.output = open_output(folder, schema->name, ".tsv", error);
    if (!table->tsv.output || schema->is_bare)
        return table->tsv.output ? g_steal_pointer(&table) : NULL;
    for (const PskColumn *column = schema->columns; column->name; column++)
        g_string_append_printf(table->tsv.buffer, "%s%c", column->name,
                               column[1].name ? '\t' : '\n');
    table->json.output = open_output(folder, schema->name, ".jsonl", error);
    return table->json.output ? g_steal_pointer(&table) : NULL;
}

static void clear_stream(Stream *stream)
{
    g_clear_pointer(&stream->output, psk_output_free);
    g_string_free(stream->buffer, TRUE);
}

void psk_table_writer_free(PskTableWriter *table)
{
    clear_stream(&table->tsv);
    clear_stream(&table->json);
    g_free(table);
}

static void start_cell(PskTableWriter *table)
{
    gboolean is_first = table->column == table->resource.schema->columns;
    if (!is_first)
        g_string_append_c(table->tsv.buffer, '\t');
    g_string_append(table->json.buffer, is_first ? "{\"" : ",\"");
    g_string_append(table->json.buffer, table->column++->name);
    g_string_append(table->json.buffer, "\":");
}

static void append_to_both(PskTableWriter *table, const char *text, gssize length)
{
    g_string_append_len(table->tsv.buffer, text, length);
    g_string_append_len(table->json.buffer, text, length);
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

static void append_escaped(GString *out, const char *text, const char *quote, const char *backslash)
{
    const char *plain = text;
    while (*text) {
        guint break_length = measure_break(text);
        if (break_length == 0 && *text != '"' && *text != '\\') {
            text++;
            continue;
        }
        g_string_append_len(out, plain, text - plain);
        g_string_append(out, break_length ? " " : *text == '"' ? quote : backslash);
        plain = text += MAX(break_length, 1);
    }
    g_string_append_len(out, plain, text - plain);
}

void psk_tsv_append_text(GString *tsv, const char *text)
{
    gboolean is_quoted = strchr(text, '"') != NULL;
    if (is_quoted)
        g_string_append_c(tsv, '"');
    if (*text && strchr("=+-@", *text))
        g_string_append_c(tsv, '\'');
    append_escaped(tsv, text, "\"\"", "\\");
    if (is_quoted)
        g_string_append_c(tsv, '"');
}

void psk_table_writer_add_text(PskTableWriter *table, const char *text)
{
    start_cell(table);
    psk_tsv_append_text(table->tsv.buffer, text);
    g_string_append_c(table->json.buffer, '"');
    append_escaped(table->json.buffer, text, "\\\"", "\\\\");
    g_string_append_c(table->json.buffer, '"');
}

void psk_table_writer_add_id(PskTableWriter *table, PskIdKind kind, guint64 id)
{
    psk_table_writer_add_text(table, psk_id_format(kind, id).text);
}

static void append_digits(PskTableWriter *table, guint64 value, int least)
{
    char digits[20];
    char *end = digits + sizeof digits, *start = end;
    for (; value > 0 || end - start < least; value /= 10)
        *--start = (char)('0' + value % 10);
    append_to_both(table, start, end - start);
}

void psk_table_writer_add_integer(PskTableWriter *table, guint64 value)
{
    start_cell(table);
    append_digits(table, value, 1);
}

/* Whole numbers make this quick, and the same in every locale. */
void psk_table_writer_add_number(PskTableWriter *table, double value)
{
    start_cell(table);
    double scaled = round(fabs(value) * DECIMAL_SCALE);
    if (!(scaled < (double)G_MAXINT64)) {
        g_string_append(table->json.buffer, "null");
        return;
    }
    if (value < 0 && scaled > 0)
        append_to_both(table, "-", 1);
    append_digits(table, (guint64)scaled / DECIMAL_SCALE, 1);
    append_to_both(table, ".", 1);
    append_digits(table, (guint64)scaled % DECIMAL_SCALE, DECIMALS);
}

static gboolean flush(Stream *stream, GError **error)
{
    gboolean ok = !stream->output ||
                  psk_output_write(stream->output, stream->buffer->str, stream->buffer->len, error);
    g_string_truncate(stream->buffer, 0);
    return ok;
}

gboolean psk_table_writer_end_row(PskTableWriter *table, GError **error)
{
    g_assert(!table->column->name);
    table->column = table->resource.schema->columns;
    table->resource.n_rows++;
    g_string_append_c(table->tsv.buffer, '\n');
    g_string_append(table->json.buffer, "}\n");
    return table->json.buffer->len < BUFFER_BYTES ||
           (flush(&table->tsv, error) && flush(&table->json, error));
}

static gboolean finish_stream(Stream *stream, GError **error)
{
    return flush(stream, error) && (!stream->output || psk_output_finish(stream->output, error));
}

gboolean psk_table_writer_finish(PskTableWriter *table, GArray *resources, GError **error)
{
    g_array_append_val(resources, table->resource);
    return finish_stream(&table->tsv, error) && finish_stream(&table->json, error);
}
