/* Parallel work that says how far it is. */
#pragma once

#include "base/task.h"

/* As psk_task_for_each(), and reports `stage` with the number of items that are done. */
gboolean psk_task_for_each_reporting(const PskTask *task, const char *stage, guint n,
                                     PskWorkFunc work, gpointer user_data, GError **error);
