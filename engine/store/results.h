/* Reading a method's result as it was mined; query/ applies the user's corrections. Where another
 * process may be mining, open and use a result within one psk_store_begin_read(). */
#pragma once

#include "base/map.h"
#include "store/generation.h"

/* Fails with PSK_ERROR_NOT_FOUND, saying to mine, where the method has no result or only one that
 * another version's features or formats have made stale. */
PskResult *psk_store_open_result(PskStore *store, PskMethod method, GError **error);
void psk_result_free(PskResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskResult, psk_result_free)

/* An array of the PskMethod that have a usable result, in the order of their kinds. */
GArray *psk_store_list_methods(PskStore *store, GError **error);

/* A visited record is lent for the call. Returning FALSE ends the walk, which is no failure. */
typedef gboolean (*PskEventHeadFunc)(const PskEventHead *head, const char *const *mention_outlets,
                                     gpointer user_data);
typedef gboolean (*PskBurstFunc)(const PskBurst *burst, gpointer user_data);
typedef gboolean (*PskPairFunc)(const PskPair *pair, gpointer user_data);
typedef gboolean (*PskClusterFunc)(const PskCluster *cluster, gpointer user_data);

/* The events of the days `from` to `to`, by day and then id. `mention_outlets` has the outlet of
 * each of the event's mentions, and then NULL. */
gboolean psk_result_for_each_event(const PskResult *result, PskDate from, PskDate to,
                                   PskEventHeadFunc visit, gpointer user_data, GError **error);

/* The members of one story, or of all for 0. Those of a story come earliest first. */
typedef void (*PskMemberFunc)(const PskStoryMember *member, gpointer user_data);
gboolean psk_result_for_each_member(const PskResult *result, guint64 story, PskMemberFunc visit,
                                    gpointer user_data, GError **error);

/* The bursts of the days `from` to `to`, strongest first. */
gboolean psk_result_for_each_burst(const PskResult *result, PskDate from, PskDate to,
                                   PskBurstFunc visit, gpointer user_data, GError **error);

/* Best first. The pairs come without their features. */
gboolean psk_result_for_each_pair(const PskResult *result, PskPairFunc visit, gpointer user_data,
                                  GError **error);
gboolean psk_result_for_each_cluster(const PskResult *result, PskClusterFunc visit,
                                     gpointer user_data, GError **error);

/* Only those whose rank is in an ascending array of guint, and each once. */
gboolean psk_result_for_each_ranked_pair(const PskResult *result, const GArray *ranks,
                                         PskPairFunc visit, gpointer user_data, GError **error);

/* Lends those of the events whose ids are the keys of `ids`, in no particular order. For many, it
 * is several times faster than loading each. Returning FALSE, with the error set, ends the walk as
 * a failure. */
typedef gboolean (*PskEventFunc)(const PskEvent *event, gpointer user_data, GError **error);
gboolean psk_result_visit_events(const PskResult *result, const PskMap *ids, PskEventFunc visit,
                                 gpointer user_data, GError **error);

/* The same in steps, for several threads: only the first two use the store. Events are stored in
 * compressed blocks, whose keys are gint64 and are listed by day. */
GArray *psk_result_list_event_blocks(const PskResult *result, const PskMap *ids, GError **error);
GBytes *psk_result_load_event_block(const PskResult *result, gint64 block, GError **error);
typedef gboolean (*PskEventRecordFunc)(guint64 id, const void *record, gsize size,
                                       gpointer user_data, GError **error);
gboolean psk_event_block_for_each(GBytes *block, PskEventRecordFunc visit, gpointer user_data,
                                  GError **error);
PskEvent *psk_event_record_read(const void *record, gsize size, GError **error);

/* These two fail with PSK_ERROR_NOT_FOUND. The pair, with its features, lives in `arena`. */
PskEvent *psk_result_load_event(const PskResult *result, guint64 id, GError **error);
PskPair *psk_result_load_pair(const PskResult *result, guint rank, PskArena *arena, GError **error);
