/* What the Events view shows, as a place of widgets/view.h. */
#pragma once

#include "draw/scene.h"

typedef struct {
    guint64 event;        /* 0 for the one with most articles */
    guint heuristics_off; /* a bit for each PskHeuristic */
    PskTarget selected;
    /* Opens the list on the events that switching off `heuristics_off`, a single one, changes. */
    gboolean lists_changes;
} PskEventPlace;

/* Both are floating. The second is a target of "project.go". */
GVariant *psk_event_place_pack(PskEventPlace place);
GVariant *psk_event_place_to_target(PskEventPlace place);

PskEventPlace psk_event_place_unpack(GVariant *packed);
