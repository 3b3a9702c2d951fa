#include "evaluate/report.h"

#include "base/json-writer.h"

static void table_clear(gpointer table)
{
    g_array_unref(((PskTable *)table)->cells);
}

static void curve_set_clear(gpointer set)
{
    g_array_unref(((PskCurveSet *)set)->curves);
}

static void curve_clear(gpointer curve)
{
    g_array_unref(((PskCurve *)curve)->points);
}

PskReport *psk_report_new(void)
{
    PskReport *report = g_new(PskReport, 1);
    *report = (PskReport){g_ptr_array_new_with_free_func(table_clear),
                          g_ptr_array_new_with_free_func(curve_set_clear), psk_arena_new()};
    return report;
}

void psk_report_free(PskReport *report)
{
    g_ptr_array_unref(report->tables);
    g_ptr_array_unref(report->curve_sets);
    psk_arena_free(report->arena);
    g_free(report);
}

PskTable *psk_report_add_table(PskReport *report, const char *key, const char *columns,
                               const char *title_format, ...)
{
    va_list values;
    va_start(values, title_format);
    g_autofree char *title = g_strdup_vprintf(title_format, values);
    va_end(values);
    g_auto(GStrv) split = g_strsplit(columns, "|", -1);
    guint n_columns = g_strv_length(split);
    const char **names = psk_arena_array(report->arena, const char *, n_columns);
    for (guint i = 0; i < n_columns; i++)
        names[i] = psk_arena_string(report->arena, split[i], -1);
    PskTable *table = psk_arena_array(report->arena, PskTable, 1);
    *table = (PskTable){
        .key = psk_arena_string(report->arena, key, -1),
        .title = psk_arena_string(report->arena, title, -1),
        .columns = names,
        .n_columns = n_columns,
        .cells = g_array_new(FALSE, FALSE, sizeof(PskCell)),
        .arena = report->arena,
    };
    g_ptr_array_add(report->tables, table);
    return table;
}

static void add_cell(PskTable *table, PskCell cell)
{
    g_array_append_val(table->cells, cell);
}

void psk_table_add_text(PskTable *table, const char *text)
{
    add_cell(table, (PskCell){PSK_CELL_TEXT, psk_arena_string(table->arena, text, -1)});
}

void psk_table_add_count(PskTable *table, guint64 count)
{
    add_cell(table, (PskCell){PSK_CELL_COUNT, NULL, {(double)count}});
}

void psk_table_add_number(PskTable *table, double number)
{
    add_cell(table, (PskCell){PSK_CELL_NUMBER, NULL, {number}});
}

void psk_table_add_share(PskTable *table, PskShare share)
{
    add_cell(table, (PskCell){PSK_CELL_SHARE, NULL, share});
}

PskCurveSet *psk_report_add_curves(PskReport *report, PskCurveSet about)
{
    about.curves = g_array_new(FALSE, FALSE, sizeof(PskCurve));
    g_array_set_clear_func(about.curves, curve_clear);
    PskCurveSet *set = psk_arena_copy(report->arena, &about, sizeof about);
    g_ptr_array_add(report->curve_sets, set);
    return set;
}

GArray *psk_curve_set_add(PskCurveSet *set, const char *name)
{
    PskCurve curve = {name, g_array_new(FALSE, FALSE, sizeof(PskPoint))};
    g_array_append_val(set->curves, curve);
    return curve.points;
}

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} Digits;

static Digits format_number(const char *format, double number)
{
    Digits digits;
    g_ascii_formatd(digits.text, sizeof digits.text, format, number);
    return digits;
}

/* "0.92 (0.89-0.95)", or "-" for NAN. */
static char *format_cell(const PskCell *cell)
{
    if (cell->kind == PSK_CELL_TEXT)
        return g_strdelimit(g_strdup(cell->text), "\t\r\n\033", ' ');
    if (isnan(cell->number.value))
        return g_strdup("-");
    if (cell->kind != PSK_CELL_SHARE)
        return g_strdup(
            format_number(cell->kind == PSK_CELL_COUNT ? "%.0f" : "%.3f", cell->number.value).text);
    return g_strdup_printf("%s (%s-%s)", format_number("%.2f", cell->number.value).text,
                           format_number("%.2f", cell->number.low).text,
                           format_number("%.2f", cell->number.high).text);
}

static void append_table(GString *text, const PskTable *table)
{
    guint n = table->n_columns;
    g_assert(n > 0);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < n; i++)
        g_ptr_array_add(words, g_strdup(table->columns[i]));
    for (guint i = 0; i < table->cells->len; i++)
        g_ptr_array_add(words, format_cell(&g_array_index(table->cells, PskCell, i)));
    g_autofree glong *widths = g_new0(glong, n);
    for (guint i = 0; i < words->len; i++)
        widths[i % n] = MAX(widths[i % n], g_utf8_strlen(words->pdata[i], -1));
    g_string_append_printf(text, "%s%s\n", text->len > 0 ? "\n" : "", table->title);
    for (guint i = 0; i < words->len; i++) {
        const char *word = words->pdata[i];
        int padding = (int)(widths[i % n] - g_utf8_strlen(word, -1));
        gboolean is_last = i % n == n - 1;
        if (table->cells->len > 0 &&
            g_array_index(table->cells, PskCell, i % n).kind != PSK_CELL_TEXT)
            g_string_append_printf(text, "  %*s%s", padding, "", word);
        else
            g_string_append_printf(text, "  %s%*s", word, is_last ? 0 : padding, "");
        g_string_append(text, is_last ? "\n" : "");
    }
}

char *psk_report_format_text(const PskReport *report)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < report->tables->len; i++)
        append_table(text, report->tables->pdata[i]);
    return g_string_free(text, FALSE);
}

static void add_number(PskJson parent, const char *key, double number)
{
    psk_json_add_formatted(parent, key, number, number == floor(number) ? "%.0f" : "%.4f");
}

static void write_cell(PskJson row, const char *column, const PskCell *cell)
{
    g_autofree char *key = g_strdelimit(g_strdup(column), " ", '_');
    if (cell->kind == PSK_CELL_TEXT) {
        psk_json_add_text(row, key, cell->text);
    } else if (cell->kind != PSK_CELL_SHARE || isnan(cell->number.value)) {
        add_number(row, key, cell->number.value);
    } else {
        PskJson share = psk_json_add_object(row, key);
        add_number(share, "value", cell->number.value);
        add_number(share, "low", cell->number.low);
        add_number(share, "high", cell->number.high);
    }
}

static void add_table(PskJson tables, const PskTable *table)
{
    PskJson object = psk_json_add_object(tables, table->key);
    psk_json_add_text(object, "title", table->title);
    PskJson rows = psk_json_add_array(object, "rows");
    for (guint first = 0; first < table->cells->len; first += table->n_columns) {
        PskJson row = psk_json_add_object(rows, NULL);
        for (guint i = 0; i < table->n_columns; i++)
            write_cell(row, table->columns[i], &g_array_index(table->cells, PskCell, first + i));
    }
}

static void add_curve_set(PskJson curves, const PskCurveSet *set)
{
    PskJson object = psk_json_add_object(curves, set->key);
    psk_json_add_text(object, "title", set->title);
    psk_json_add_text(object, "x", set->x_label);
    psk_json_add_text(object, "y", set->y_label);
    PskJson lines = psk_json_add_object(object, "lines");
    for (guint i = 0; i < set->curves->len; i++) {
        const PskCurve *curve = &g_array_index(set->curves, PskCurve, i);
        PskJson points = psk_json_add_array(lines, curve->name);
        for (guint j = 0; j < curve->points->len; j++) {
            PskJson point = psk_json_add_array(points, NULL);
            add_number(point, NULL, g_array_index(curve->points, PskPoint, j).x);
            add_number(point, NULL, g_array_index(curve->points, PskPoint, j).y);
        }
    }
}

char *psk_report_format_json(const PskReport *report)
{
    PskJson root = psk_json_start(g_string_new(NULL), PSK_JSON_OBJECT);
    PskJson tables = psk_json_add_object(root, "tables");
    for (guint i = 0; i < report->tables->len; i++)
        add_table(tables, report->tables->pdata[i]);
    PskJson curves = psk_json_add_object(root, "curves");
    for (guint i = 0; i < report->curve_sets->len; i++)
        add_curve_set(curves, report->curve_sets->pdata[i]);
    return g_string_free(psk_json_finish(root), FALSE);
}
