/* Many events with their titles, read in one pass over the result. To load each would decompress
 * its whole block, and look for its headline in another part of the file than the last one's. */
#pragma once

#include "base/map.h"
#include "base/task.h"
#include "query/events.h"

typedef struct PskEventTable PskEventTable;

/* Of the events whose ids are the keys of `ids`. */
PskEventTable *psk_event_table_new(PskQuery *query, const PskMap *ids, PskTextPolicy policy,
                                   const PskTask *task, GError **error);
void psk_event_table_free(PskEventTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskEventTable, psk_event_table_free)

/* What psk_query_load_whole_event() gives, once for each event. The title lasts as the table does.
 * It does not use the query, and threads may take different events at once. */
PskEvent *psk_event_table_take(PskEventTable *table, guint64 id, PskEventTitle *title,
                               GError **error);
