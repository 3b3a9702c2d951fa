/* The sink's state, which its three files share. */
#pragma once

#include "base/task.h"
#include "ingest/records/account-export.h"
#include "ingest/records/conversion.h"
#include "ingest/records/file-kind.h"
#include "ingest/records/file-report.h"
#include "ingest/records/timestamp.h"
#include "ingest/source.h"

typedef struct {
    PskArticle *article;
    PskTimestamp timestamp;
    PskProvenance provenance;
} PskWaitingArticle;

typedef struct {
    PskFileReport report;
    PskFileKind *kind;        /* NULL unless files are described */
    PskAccountExport *export; /* that holds the file's articles back, or NULL */
    guint orders;             /* those that fit every date so far */
    GArray *waiting;
    char *first_ambiguous; /* the line and the date of the first record that waits */
    gboolean has_enough;
} PskSinkFile;

typedef struct PskSink PskSink;

struct PskSink {
    const PskImportOptions *options;
    const PskTask *task;
    gboolean (*take)(PskArticle *article, gpointer user_data, GError **error);
    gpointer user_data;
    PskFieldNames *field_names;
    PskCalendar *calendar;
    PskOutlets *outlets;
    guint orders; /* those that the options allow */
    gint64 arrival;
    const PskCredentials *credentials;
    GHashTable *exports; /* by folder */
    GPtrArray *kinds;
    guint most_articles;
    guint64 most_records;
    gboolean stopped;
    guint64 skipped;
    PskSinkFile file;
    const PskSource *followed;
    guint64 bytes_before, bytes_in_all;
};

/* Settles the order of the dates that waited for the file's end, and hands on their articles. */
gboolean psk_sink_deliver_waiting(PskSink *sink, GError **error);
