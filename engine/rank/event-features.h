/* The features of an event's graph, as a day's evidence keeps them for the features of pairs. */
#pragma once

#include "rank/evidence.h"

typedef struct {
    guint n_phrases; /* 0 where it has no links */
    guint n_links;
    float *event;
    float *unary;    /* a row for each phrase */
    float *pairwise; /* a row for each of the evidence's links */
} PskEventFeatures;

/* A day's bytes are those of its events, one after another. */
void psk_event_features_pack(GString *bytes, const PskGraph *graph, const PskEvidence *evidence);

/* Appends to an array of PskEventFeatures, whose rows live in the arena. */
gboolean psk_event_features_unpack_day(GBytes *bytes, PskArena *arena, GArray *events,
                                       GError **error);
