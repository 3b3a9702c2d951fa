/* How often Chirps's alignment has found each pair. Every method's table shows that. */
#pragma once

#include "rank/evidence.h"

typedef struct {
    guint64 n_instances;
    guint n_days;
    PskDate last_day;
} PskAlignmentCount;

typedef struct PskAlignmentCounts PskAlignmentCounts;

PskAlignmentCounts *psk_alignment_counts_new(void);
void psk_alignment_counts_free(PskAlignmentCounts *counts);

/* A day's bytes are those of its aligned events that have links, one after another. */
void psk_alignment_pack_event(GString *bytes, const PskEvent *event, gboolean needs_two_outlets);

/* Days come in order. Fails if the bytes are damaged. */
gboolean psk_alignment_counts_add_day(PskAlignmentCounts *counts, PskDate day, GBytes *bytes,
                                      GError **error);

/* Zeros for a pair that never aligned. */
PskAlignmentCount psk_alignment_counts_get(const PskAlignmentCounts *counts, guint64 pair);

/* Whether any two articles of the day aligned. */
gboolean psk_alignment_counts_have_day(const PskAlignmentCounts *counts, PskDate day);
