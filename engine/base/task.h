/* How a long call runs: its threads, its way out, and where its progress goes. */
#pragma once

#include <gio/gio.h>

/* `total` is 0 where it is not known. Called on the thread that made the engine call. */
typedef void (*PskProgressFunc)(const char *stage, guint64 done, guint64 total, gpointer user_data);

/* Something that the user should know but that does not stop the call, such as a skipped record. */
typedef void (*PskNoticeFunc)(const char *message, gpointer user_data);

/* Every field may be zero, and every function that takes a task accepts NULL. */
typedef struct {
    guint threads; /* 0 for every core */
    GCancellable *cancellable;
    PskProgressFunc progress;
    PskNoticeFunc notice;
    gpointer user_data;
} PskTask;

guint psk_task_get_threads(const PskTask *task);

/* FALSE, with G_IO_ERROR_CANCELLED, once the task has been cancelled. */
gboolean psk_task_check(const PskTask *task, GError **error);

/* Reports progress, then does psk_task_check(). */
gboolean psk_task_report(const PskTask *task, const char *stage, guint64 done, guint64 total,
                         GError **error);

void psk_task_notice(const PskTask *task, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* `worker` is below psk_task_get_threads(), and no two calls at a time share it. */
typedef void (*PskWorkFunc)(guint item, guint worker, gpointer user_data);

/* Does items 0 to n - 1 in any order on the task's threads. Fails only by being cancelled. */
gboolean psk_task_for_each(const PskTask *task, guint n, PskWorkFunc work, gpointer user_data,
                           GError **error);

/* The outcome of psk_task_for_each() where an item could fail too. Takes `item_error`, which may be
 * NULL, and reports it unless the task was cancelled. */
gboolean psk_task_settle(gboolean finished, GError *item_error, GError **error);
