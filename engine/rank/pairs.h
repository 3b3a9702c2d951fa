/* Gathers the evidence of events into pairs of templates, and ranks the pairs. */
#pragma once

#include "base/task.h"
#include "core/pair.h"
#include "rank/evidence.h"

typedef struct PskPairTable PskPairTable;

PskPairTable *psk_pair_table_new(void);
void psk_pair_table_free(PskPairTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPairTable, psk_pair_table_free)

/* Makes it the event whose links are added next, and keeps the pointer until the next. Events come
 * in the order of their days. */
void psk_pair_table_start_event(PskPairTable *table, const PskEvidence *event);

/* Counts the event for the link's pair, and adds `strength` to the pair's score. Returns the pair's
 * index, or -1 where the pair already has the link's two sentences. */
int psk_pair_table_add(PskPairTable *table, const PskEvidenceLink *link, float strength);

guint psk_pair_table_get_size(const PskPairTable *table);

/* Pairs stay where they are. */
PskPair *psk_pair_table_get(const PskPairTable *table, guint index);

/* Call it after the last event. Sets the pairs' instances, arguments and outlets. */
gboolean psk_pair_table_finish(PskPairTable *table, const PskTask *task, GError **error);

/* How many different arguments the pair has had, in the slot that has had fewer. */
guint psk_pair_table_count_arguments(const PskPairTable *table, guint index);

/* How many stories it has been in. An event outside any story counts as one. */
guint psk_pair_table_count_stories(const PskPairTable *table, guint index);

/* Returns the finished table's PskPairs, best first, and sets their ranks. Frees the supports. */
GPtrArray *psk_pair_table_rank(PskPairTable *table);

/* An event that the table was given. */
typedef struct {
    guint64 id;
    guint64 story; /* or else its id */
    PskDate day;
    guint number; /* among its day's */
    const char *args[PSK_MOST_SLOTS];
} PskSupportEvent;

/* One event's support for a pair. */
typedef struct {
    guint pair;    /* its index */
    guint earlier; /* 1 + the index of the pair's support before, or 0 */
    guint event;
    float strength;
    guint mentions[PSK_MOST_EXAMPLES][2];
    guint outlets[2]; /* where the table lists those of each phrase */
    guint16 link;     /* among those that were added for its event, counted or not */
    guint8 phrases[2];
    guint8 n_instances;
    guint8 map;
    guint8 is_chosen; /* the event's assignment holds both phrases */
    guint8 is_latest; /* of its pair's */
} PskSupport;

/* In the order of their coming. */
const PskSupport *psk_pair_table_get_supports(const PskPairTable *table, guint *n_supports);
const PskSupportEvent *psk_pair_table_get_event(const PskPairTable *table,
                                                const PskSupport *support);
