/* A table of a release, written as TSV and as JSON Lines at once, so the two cannot differ.
 *
 * In both, each control character and line separator in a text becomes a space. In TSV, a text with
 * a quotation mark is quoted as in CSV, and one that a spreadsheet would run as a formula gets a
 * leading apostrophe. */
#pragma once

#include "base/id.h"
#include "release/output/folder.h"

typedef enum {
    PSK_COLUMN_STRING,
    PSK_COLUMN_INTEGER,
    PSK_COLUMN_NUMBER,
    PSK_COLUMN_DATE,
} PskColumnType;

typedef struct {
    const char *name;
    PskColumnType type;
    const char *description;
    const char *refers_to; /* the table of which this column is the key, or NULL */
} PskColumn;

typedef struct {
    const char *name; /* its path without the ending */
    const char *description;
    const PskColumn *columns; /* the last has no name */
    const char *key;          /* the column that no two rows share, or NULL */
    gboolean is_bare;         /* TSV alone, without a header */
} PskTableSchema;

/* A table that has been written. */
typedef struct {
    const PskTableSchema *schema;
    guint64 n_rows;
} PskResource;

typedef struct PskTableWriter PskTableWriter;

PskTableWriter *psk_table_writer_new(PskFolder *folder, const PskTableSchema *schema);
void psk_table_writer_free(PskTableWriter *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskTableWriter, psk_table_writer_free)

/* Each fills the next cell. A number has four decimals; NAN is an empty cell, and null in JSON. */
void psk_table_writer_add_text(PskTableWriter *table, const char *text);
void psk_table_writer_add_id(PskTableWriter *table, PskIdKind kind, guint64 id);
void psk_table_writer_add_integer(PskTableWriter *table, guint64 value);
void psk_table_writer_add_number(PskTableWriter *table, double value);
void psk_table_writer_end_row(PskTableWriter *table);

/* Closes the files and appends the table to an array of PskResource. Fails if any write did. */
gboolean psk_table_writer_finish(PskTableWriter *table, GArray *resources, GError **error);

/* One cell by the same rules, for a table that is no part of a release. */
void psk_tsv_append_text(GString *tsv, const char *text);
