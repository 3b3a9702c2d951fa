/* Corpus statistics: counts that are taken for each day once, stored with it, and added up over
 * whichever days a feature may draw on. */
#pragma once

#include "model/statistics/cooccurrence.h"
#include "model/statistics/distribution.h"
#include "model/statistics/subcategorization.h"
#include "model/statistics/verb-sequences.h"

/* The tables of base/counts.h. */
typedef enum {
    PSK_COUNTS_SENTENCES, /* story/boilerplate.h */
    PSK_COUNTS_USAGE,     /* extract/usage.h */
    PSK_COUNTS_SHAPES,    /* subcategorization.h */
    PSK_COUNTS_SEQUENCES, /* verb-sequences.h */
    PSK_COUNTS_COOCCURRENCE,
    PSK_COUNTS_DISTRIBUTION = PSK_COUNTS_COOCCURRENCE + PSK_N_COOCCURRENCE_TABLES,
    PSK_N_COUNTS = PSK_COUNTS_DISTRIBUTION + PSK_N_DISTRIBUTION_TABLES,
} PskCountsKind;

/* Which tables to add up: a bit for each. */
typedef enum {
    PSK_STATISTICS_FOR_SELECTING = 1 << PSK_COUNTS_SENTENCES | 1 << PSK_COUNTS_USAGE,
    PSK_STATISTICS_FOR_EVENTS = (1 << PSK_COUNTS_DISTRIBUTION) - (1 << PSK_COUNTS_USAGE),
    PSK_STATISTICS_FOR_PAIRS = (1 << PSK_N_COUNTS) - (1 << PSK_COUNTS_DISTRIBUTION),
    PSK_STATISTICS_ALL = (1 << PSK_N_COUNTS) - 1,
} PskStatisticsUse;

typedef struct {
    PskMap *counts[PSK_N_COUNTS];  /* NULL where not wanted */
    PskCooccurrence *cooccurrence; /* derived from them by psk_statistics_finish() */
} PskStatistics;

/* All of one day's counts, packed. */
GBytes *psk_statistics_count_day(const PskDay *day, const PskWordNet *wordnet);

/* A day's bytes are a table of each kind, added like this. */
void psk_day_counts_pack_table(GString *bytes, const PskMap *counts);

/* Sets an unpacker for each table of those bytes. Whoever has read some then checks them all. */
void psk_day_counts_split(GBytes *counts, PskUnpacker tables[PSK_N_COUNTS]);
gboolean psk_day_counts_check(const PskUnpacker tables[PSK_N_COUNTS], GError **error);

PskStatistics *psk_statistics_new(PskStatisticsUse use);
void psk_statistics_free(PskStatistics *statistics);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskStatistics, psk_statistics_free)

/* Adds a day's counts `times` over: -1 takes them away again. Days may come in any order. */
gboolean psk_statistics_add(PskStatistics *statistics, GBytes *counts, int times, GError **error);

/* Call it after adding, and before measuring. */
void psk_statistics_finish(PskStatistics *statistics);
