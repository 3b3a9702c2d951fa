/* Gives labels the feature values of a project's latest results. */
#pragma once

#include "base/task.h"
#include "model/label/label.h"
#include "store/store.h"

/* Does so for the labels from `first` on, within the caller's psk_store_begin_read(). An event is
 * sought in the latest result with graphs, and a pair, by its id, in the combined method's. The
 * task is told how many are not found. */
gboolean psk_labels_refresh(PskLabels *labels, guint first, PskStore *store, const PskTask *task,
                            GError **error);
