/* Work on several threads of which any item may fail. */
#pragma once

#include "base/task.h"

typedef gboolean (*PskItemFunc)(guint item, guint worker, gpointer user_data, GError **error);

/* As psk_task_for_each(), but it starts no item after one has failed, and reports that failure. */
gboolean psk_try_each(const PskTask *task, guint n, PskItemFunc work, gpointer user_data,
                      GError **error);
