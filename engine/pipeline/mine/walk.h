/* Visits every proposition of a project's parsed days, in the order of time. */
#pragma once

#include "rank/ranker.h"
#include "store/store.h"

/* The proposition, its sentence and its article are lent for the call. */
gboolean psk_walk_propositions(PskStore *store, PskPropositionFunc visit, gpointer user_data,
                               const PskTask *task, GError **error);

/* Opens a second project to draw on. Fails unless its articles have been parsed. */
PskStore *psk_open_background(const char *path, GError **error);
