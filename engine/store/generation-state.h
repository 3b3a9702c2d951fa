/* What store/generation.c and store/resumption.c share. */
#pragma once

#include "store/blocks.h"
#include "store/job.h"
#include "store/pair-words.h"
#include "store/result-tables.h"

typedef struct PskGeneration {
    PskResult result;
    PskJob *job;
    GArray *rows;
    GString *records;
    GString *scratch;
    PskBlock events, features;
    PskDate events_day; /* a block holds one day's */
    PskPairWords *words;
    gint64 earlier;    /* the generation that it resumes, or 0 */
    PskDate first_day; /* that is its own, if it resumes one */
    GArray *forgotten; /* the PskDates of the checkpoints that it does not inherit */
} PskGeneration;

/* Adds a row whose record is these bytes, compressed. */
gboolean psk_generation_add_compressed(PskGeneration *generation, PskResultTable table, guint64 key,
                                       PskDate day, const GString *bytes, GError **error);

/* Writes the rows that wait in memory. */
gboolean psk_generation_flush(PskGeneration *generation, GError **error);

/* Takes over the earlier generation's days, within the transaction that commits. */
gboolean psk_generation_inherit(const PskGeneration *generation, GError **error);
