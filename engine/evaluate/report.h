/* The result of an evaluation: tables and curves. The CLI prints them as text or JSON, and
 * the viewer shows them. */
#pragma once

#include "base/arena.h"
#include "base/point.h"
#include "evaluate/share.h"

typedef enum { PSK_CELL_TEXT, PSK_CELL_COUNT, PSK_CELL_NUMBER, PSK_CELL_SHARE } PskCellKind;

typedef struct {
    PskCellKind kind;
    const char *text;
    PskShare number; /* of a count or a plain number, only the value; NAN where there is none */
} PskCell;

typedef struct {
    const char *key; /* its name in JSON */
    const char *title;
    const char *const *columns;
    guint n_columns;
    GArray *cells; /* PskCell, row by row */
    PskArena *arena;
} PskTable;

typedef struct {
    const char *name;
    GArray *points;    /* PskPoint, joined in this order; one that is not finite breaks the line */
    const char *title; /* for the viewer's legend, marked for translation; may be NULL */
} PskCurve;

typedef struct {
    const char *key; /* its name in JSON, and that of its files */
    const char *title;
    const char *x_label;
    const char *y_label;
    gboolean of_shares; /* both axes run from 0 to 1 */
    GArray *curves;     /* PskCurve */
} PskCurveSet;

typedef struct {
    GPtrArray *tables;     /* PskTable */
    GPtrArray *curve_sets; /* PskCurveSet */
    PskArena *arena;
} PskReport;

PskReport *psk_report_new(void);
void psk_report_free(PskReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskReport, psk_report_free)

/* `columns` is their names, separated by "|". */
PskTable *psk_report_add_table(PskReport *report, const char *key, const char *columns,
                               const char *title_format, ...) G_GNUC_PRINTF(4, 5);

/* Each appends one cell. Cells fill the table row by row. */
void psk_table_add_text(PskTable *table, const char *text);
void psk_table_add_count(PskTable *table, guint64 count);
void psk_table_add_number(PskTable *table, double number);
void psk_table_add_share(PskTable *table, PskShare share);

/* The texts of `about` and a curve's name must outlive the report. */
PskCurveSet *psk_report_add_curves(PskReport *report, PskCurveSet about);

/* Returns the new curve's points. */
GArray *psk_curve_set_add(PskCurveSet *set, const char *name);

/* The tables, in aligned columns. */
char *psk_report_format_text(const PskReport *report);

/* {"tables": {KEY: {"title", "rows": [{COLUMN: value}]}}, "curves": {KEY: {"title", "x", "y",
 * "lines": {NAME: [[x, y]]}}}}. A share is {"value", "low", "high"}, and NAN is null. */
char *psk_report_format_json(const PskReport *report);
