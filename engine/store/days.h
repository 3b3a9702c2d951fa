/* Parsed days: each one's packed readings, counts and index, with a stamp of what they came from.
 */
#pragma once

#include "store/store.h"
#include "story/index.h"

typedef struct {
    PskDate date;
    guint64 stamp; /* the caller's: of the articles, the reader and the format */
} PskDayStamp;

/* Replaces the day `index->date` in one transaction. `readings` is from psk_day_pack(), and
 * `counts` from psk_statistics_count_day(). */
gboolean psk_store_save_day(PskStore *store, guint64 stamp, GBytes *readings, GBytes *counts,
                            const PskDayIndex *index, GError **error);

/* Within a write transaction. */
gboolean psk_store_delete_day(PskStore *store, PskDate date, GError **error);

/* An array of PskDayStamp, earliest first. Days stored in another PSK_DAY_FORMAT are left out. */
GArray *psk_store_list_days(PskStore *store, GError **error);

/* These fail with PSK_ERROR_NOT_FOUND for a day that is not in that list. */
PskDay *psk_store_load_day(PskStore *store, PskDate date, GError **error);
GBytes *psk_store_load_day_counts(PskStore *store, PskDate date, GError **error);

/* Bit i stands for shard i. */
typedef guint32 PskShardSet;
#define PSK_ALL_SHARDS G_MAXUINT32

/* The roster and the chosen shards. */
PskDayIndex *psk_store_load_day_index(PskStore *store, PskDate date, PskShardSet shards,
                                      GError **error);
