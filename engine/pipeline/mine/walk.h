/* Visits every proposition of a project's parsed days, in the order of time. */
#pragma once

#include "base/task.h"
#include "core/day.h"
#include "store/store.h"

/* Lent for the call. */
typedef struct {
    const PskReading *reading;
    const PskPassage *passage;
    const PskProposition *proposition;
} PskSighting;

typedef void (*PskSightingFunc)(const PskSighting *sighting, gpointer user_data);

gboolean psk_walk_propositions(PskStore *store, PskSightingFunc visit, gpointer user_data,
                               const PskTask *task, GError **error);
