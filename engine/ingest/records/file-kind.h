/* How files were read: which of their fields became the title, text, date and outlet.
 *
 * Files are of one kind if they have one format and, where that format leaves the names open as a
 * table or JSON does, take their words and their date from the same names. */
#pragma once

#include "core/article.h"
#include "ingest/records/record.h"

typedef struct {
    char *name; /* as the file spells it: "Headline", "source.name", "pubDate" */
    guint64 n_articles;
} PskFieldUse;

typedef struct {
    const char *format; /* "table", "JSON", "RSS", "X posts"; "" if it was not recognised */
    char *first_file;
    guint n_files;
    guint64 n_articles; /* 0 if nothing in the files could be read */
    /* Of PskFieldUse, most used first. Empty where no article has the field. An outlet that the
     * link gave counts under the link's name, and one that the options gave under "--outlet". */
    GArray *fields[PSK_N_FIELDS];
    /* The names that PskImportOptions.field_names can choose from, in the files' order: a table's
     * columns, or JSON paths. Empty where the format fixes its fields. */
    GPtrArray *columns;
    GPtrArray *articles;      /* the first few, in a preview */
    GHashTable *first_values; /* from a column to a GPtrArray of texts, of the first file */
} PskFileKind;

PskFileKind *psk_file_kind_new(const char *file);
void psk_file_kind_free(PskFileKind *kind);

/* Adds a copy of `name` to the columns, unless it is there or they are too many. */
void psk_file_kind_add_column(PskFileKind *kind, const char *name);

/* Adds the start of `value` to the first values of a column, unless it has PSK_FIRST_VALUES. */
enum { PSK_FIRST_VALUES = 4 };
void psk_file_kind_add_value(PskFileKind *kind, const char *column, const char *value);

void psk_file_kind_count_field(PskFileKind *kind, PskField field, const char *name, guint64 n);

/* An array that owns PskFileKinds. */
GPtrArray *psk_file_kinds_new(void);

/* Takes `file`, which describes one file, and adds it to the kind in `kinds` that it belongs to, or
 * as a new one. A kind keeps at most `most_articles`. */
void psk_file_kinds_add(GPtrArray *kinds, PskFileKind *file, guint most_articles);

/* "news.csv and 2 more files (table): title from TITLE, no text, date from TIMESTAMP, outlet from
 * PUBLISHER" */
char *psk_file_kind_dup_summary(const PskFileKind *kind);
