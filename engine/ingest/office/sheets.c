#include "ingest/office/sheets.h"

#include "base/error.h"
#include "ingest/formats/file-end.h"
#include "ingest/formats/rows.h"
#include "ingest/limits.h"

enum { MOST_NOTICES = 20 };

struct PskSheets {
    PskSink *sink;
    const char *format;
    const PskPackage *workbook;
    PskRows *rows; /* NULL unless a sheet is being read */
    GPtrArray *cells;
    gboolean has_rows;
    gsize row_bytes;
    guint64 all_bytes; /* a string that is stored once may fill any number of cells */
    guint n_read;
    GPtrArray *passed_over; /* of GError */
    GError *failure;        /* the first of a sheet that has a header */
};

PskSheets *psk_sheets_new(PskSink *sink, const char *format, const PskPackage *workbook)
{
    PskSheets *sheets = g_new(PskSheets, 1);
    *sheets =
        (PskSheets){sink, format, workbook, .cells = g_ptr_array_new_with_free_func(g_free),
                    .passed_over = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free)};
    return sheets;
}

void psk_sheets_free(PskSheets *sheets)
{
    g_clear_pointer(&sheets->rows, psk_rows_free);
    g_ptr_array_unref(sheets->cells);
    g_ptr_array_unref(sheets->passed_over);
    g_clear_error(&sheets->failure);
    g_free(sheets);
}

/* Takes `failure`. */
static void pass_over(PskSheets *sheets, GError *failure)
{
    if (sheets->passed_over->len < MOST_NOTICES)
        g_ptr_array_add(sheets->passed_over, failure);
    else
        g_error_free(failure);
}

/* Takes `failure`, which may be NULL. Fails only where the sink has stopped. */
static gboolean end_sheet(PskSheets *sheets, GError *failure, GError **error)
{
    g_autoptr(PskRows) rows = g_steal_pointer(&sheets->rows);
    if (rows && !failure && sheets->has_rows)
        psk_rows_finish(rows, &failure);
    if (rows && psk_end_file(sheets->sink, !failure, &failure))
        sheets->n_read += sheets->has_rows;
    if (!failure)
        return TRUE;
    if (psk_sink_has_stopped(sheets->sink)) {
        g_propagate_error(error, failure);
        return FALSE;
    }
    if (rows && psk_rows_count_columns(rows) > 0 && !sheets->failure)
        sheets->failure = failure;
    else
        pass_over(sheets, failure);
    return TRUE;
}

gboolean psk_sheets_begin(PskSheets *sheets, const char *name, gboolean is_hidden, GError **error)
{
    if (!end_sheet(sheets, NULL, error))
        return FALSE;
    g_autofree char *path = g_strconcat(psk_package_get_name(sheets->workbook), "/", name, NULL);
    if (is_hidden) {
        pass_over(sheets, g_error_new(PSK_ERROR, PSK_ERROR_NOT_FOUND, "%s: a hidden sheet", path));
        return TRUE;
    }
    psk_sink_begin_file(sheets->sink, path);
    sheets->rows = psk_rows_new(sheets->sink, sheets->format);
    sheets->has_rows = FALSE;
    return TRUE;
}

static void pad_row(PskSheets *sheets, guint n_cells)
{
    for (; sheets->cells->len < n_cells; sheets->all_bytes++)
        g_ptr_array_add(sheets->cells, g_strdup(""));
}

void psk_sheets_set_cell(PskSheets *sheets, guint64 column, const char *text)
{
    guint n_columns = sheets->rows ? psk_rows_count_columns(sheets->rows) : 0;
    /* A note beside the table is no part of it. */
    if (!sheets->rows || !*text || column >= (n_columns ? n_columns : PSK_MOST_COLUMNS) ||
        sheets->row_bytes > PSK_MOST_RECORD_BYTES)
        return;
    pad_row(sheets, column + 1);
    g_free(sheets->cells->pdata[column]);
    sheets->cells->pdata[column] = g_strdup(text);
    sheets->row_bytes += strlen(text);
}

gboolean psk_sheets_add_row(PskSheets *sheets, guint64 number, GError **error)
{
    if (sheets->cells->len == 0)
        return psk_task_check(psk_sink_get_task(sheets->sink), error);
    sheets->has_rows = TRUE;
    sheets->all_bytes += sheets->row_bytes;
    if (sheets->all_bytes >
        PSK_EXPANSION_ALLOWANCE + PSK_MOST_EXPANSION * psk_package_get_size(sheets->workbook))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s: its cells hold more than %d times its size, which is the limit",
                        psk_package_get_name(sheets->workbook), PSK_MOST_EXPANSION);
    GError *failure = NULL;
    if (sheets->row_bytes > PSK_MOST_RECORD_BYTES)
        psk_sink_skip(sheets->sink, number, "the row is longer than the limit of %d MB",
                      PSK_MOST_RECORD_BYTES / PSK_MEGABYTE);
    else
        psk_rows_add(sheets->rows, number, (char **)sheets->cells->pdata, sheets->cells->len,
                     &failure);
    g_ptr_array_set_size(sheets->cells, 0);
    sheets->row_bytes = 0;
    return !failure || end_sheet(sheets, failure, error);
}

/* Of sheets that are all no news, the first that came near it says most. */
static guint find_nearest(const GPtrArray *failures)
{
    for (guint i = 0; i < failures->len; i++) {
        if (((GError *)failures->pdata[i])->code != PSK_ERROR_NOT_FOUND)
            return i;
    }
    return 0;
}

gboolean psk_sheets_finish(PskSheets *sheets, gboolean was_read, GError **error)
{
    if (!end_sheet(sheets, NULL, was_read ? error : NULL) || !was_read)
        return FALSE;
    GPtrArray *passed_over = sheets->passed_over;
    if (!sheets->failure && sheets->n_read == 0 && passed_over->len > 0)
        sheets->failure = g_ptr_array_steal_index(passed_over, find_nearest(passed_over));
    for (guint i = 0; i < passed_over->len; i++)
        psk_task_notice(psk_sink_get_task(sheets->sink), "passed over %s",
                        ((GError *)passed_over->pdata[i])->message);
    if (sheets->failure) {
        g_propagate_error(error, g_steal_pointer(&sheets->failure));
        return FALSE;
    }
    return sheets->n_read > 0 ||
           psk_fail(error, PSK_ERROR_NOT_FOUND, "%s: an office document without a sheet of cells",
                    psk_package_get_name(sheets->workbook));
}
