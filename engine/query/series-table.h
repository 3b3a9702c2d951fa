/* The daily series of many entities and pairs, counted in one pass over the days. They are those of
 * psk_query_load_series(), which reads every day again for each. */
#pragma once

#include "base/task.h"
#include "query/query.h"
#include "story/spike.h"

typedef struct {
    guint32 articles : 24;
    guint32 outlets : 7; /* stops at its greatest value */
    guint32 is_spike : 1;
} PskDayCount;

/* Some of the table's days, by their indexes. The days from `history` up to `first` are those that
 * the first one's usual level rests on. */
typedef struct {
    guint history;
    guint first;
    guint end;
} PskDayRange;

typedef struct {
    PskDayRange range;
    PskDayCount *counts; /* from `range.history` on; NULL for a name with no word to look for */
} PskCountedSeries;

typedef struct PskSeriesTable PskSeriesTable;

/* The query must be held until the table has been counted. */
PskSeriesTable *psk_series_table_new(PskQuery *query, GError **error);
void psk_series_table_free(PskSeriesTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSeriesTable, psk_series_table_free)

PskDayRange psk_series_table_find_days(const PskSeriesTable *table, PskDate from, PskDate to);

/* Asks for a series, which is the table's and has zeros until it is counted. `second` is the other
 * name of a pair, or NULL. */
const PskCountedSeries *psk_series_table_add(PskSeriesTable *table, const char *first,
                                             const char *second, PskDayRange range);

gboolean psk_series_table_count(PskSeriesTable *table, const PskTask *task, GError **error);

/* A parsed day's date and, once counted, its total. A total of 0 is a day without data. */
const PskSeriesPoint *psk_series_table_get_day(const PskSeriesTable *table, guint day);

/* The PskSeriesDay of each day with data in a range that lies within the series' own. */
GArray *psk_series_table_list_days(const PskSeriesTable *table, const PskCountedSeries *series,
                                   PskDayRange range);
