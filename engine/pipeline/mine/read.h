/* Parses the days that need it. Each is stored as it is finished, so a mine that stops loses one.
 */
#pragma once

#include "base/task.h"
#include "store/articles.h"

/* `days` is from psk_store_list_article_days(). Sets the reader's stamp and the days parsed. */
gboolean psk_read_days(PskStore *store, const GArray *days, const PskTask *task,
                       guint64 *reader_stamp, guint *n_parsed, GError **error);
