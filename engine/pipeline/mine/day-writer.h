/* Stores what each day gave: its stories, bursts and events, their evidence, and its checkpoint. */
#pragma once

#include "base/map.h"
#include "lexicon/types.h"
#include "pipeline/mine/day-pipeline.h"

typedef struct {
    PskGeneration *generation;
    PskMethod method;
    PskTyper *typer;
} PskDayWriter;

/* A day pipeline's `take_day`. */
gboolean psk_day_writer_take_day(const PskDayResult *result, gpointer writer, GError **error);

/* Where the set `ids` has the event's id, gives it another. Adds its id to the set. */
void psk_event_make_id_unique(PskEvent *event, PskMap *ids);
