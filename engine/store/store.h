/* The project file: one SQLite database in WAL mode. store/open.h opens it.
 *
 * Articles, labels, corrections, settings and feed state are the user's data, which every later
 * version must open. Parsed days and results are derived, and can be rebuilt. Write transactions
 * are short and take turns across processes; readers never wait. One thread uses a store at a time:
 * another thread opens its own. */
#pragma once

#include "base/error.h"

typedef struct PskStore PskStore;

void psk_store_free(PskStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskStore, psk_store_free)

const char *psk_store_get_path(const PskStore *store);
gboolean psk_store_is_writable(const PskStore *store);

/* Between these two, every read sees the file as it was at the first. They may nest. The log cannot
 * shrink meanwhile. Write nothing in between. */
gboolean psk_store_begin_read(PskStore *store, GError **error);
void psk_store_end_read(PskStore *store);

/* Makes several writes one: all or none are kept. Each writing function is a transaction by itself,
 * and they may nest. The end commits if `ok`, and otherwise rolls back and returns FALSE. It also
 * fails once the project has been renamed, moved or deleted.
 *
 *     psk_store_begin_write(store, error) && psk_store_end_write(store, work(error), error) */
gboolean psk_store_begin_write(PskStore *store, GError **error);
gboolean psk_store_end_write(PskStore *store, gboolean ok, GError **error);
