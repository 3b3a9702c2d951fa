/* The packed rows of a result's tables. What is unpacked points into the bytes, and its arrays are
 * in the scratch array, which the next record reuses. */
#pragma once

#include "base/pack.h"
#include "core/burst.h"
#include "core/cluster.h"
#include "core/event.h"
#include "core/method.h"
#include "core/pair.h"
#include "core/story.h"
#include "store/store.h"

/* What a result was made from. */
typedef struct {
    PskDate first_day;
    PskDate last_day;
    guint n_days; /* with articles */
    guint64 n_articles;
    guint n_outlets;
    guint64 articles_stamp; /* psk_article_days_get_stamp() */
    guint64 reader_stamp;   /* of the parser's model and the extractors */
    guint64 weights_stamp;
    const char *weights; /* the text of the weights file, or NULL for a method without */
    guint64 prior_stamp; /* of the lexicon's counts that it used, or 0 */
} PskProvenance;

typedef struct {
    PskStore *store;
    gint64 generation; /* grows with every mine */
    PskMethod method;
    PskProvenance provenance; /* its `weights` is "" for a method without */
    guint n_pairs;
    gboolean is_calibrated; /* its pairs have confidences */
} PskResult;

/* An event without its phrases and its graph. */
typedef struct {
    guint64 id;
    PskDate day;
    PskDate last_day; /* the same, or the next where it runs over midnight */
    const char *args[2];
    const char *template; /* of its best-supported phrase */
    guint n_articles;
    guint n_outlets;
    guint n_phrases;
    guint n_chosen; /* phrases that the assignment makes true */
    double spike;
    double objective;
    guint64 story; /* or 0 */
} PskEventHead;

/* Changes with these forms, with that of an event and with the lists of features. A result stored
 * under another layout is stale. */
guint64 psk_records_get_layout(void);

void psk_pack_summary(GString *bytes, const PskResult *result);
void psk_unpack_summary(PskUnpacker *unpacker, PskResult *result);

void psk_pack_event_head(GString *bytes, const PskEvent *event);
void psk_unpack_event_head(PskUnpacker *unpacker, PskEventHead *head, GPtrArray *mention_outlets);

void psk_pack_burst(GString *bytes, const PskBurst *burst);
void psk_unpack_burst(PskUnpacker *unpacker, PskBurst *burst);

/* A story's record for one day is its members, one after another. */
void psk_pack_member(GString *bytes, const PskReading *reading);
void psk_unpack_member(PskUnpacker *unpacker, PskStoryMember *member);

/* All but the features, which a list of pairs does not need. */
void psk_pack_pair(GString *bytes, const PskPair *pair);
void psk_unpack_pair(PskUnpacker *unpacker, PskPair *pair, GArray *instances);

void psk_pack_cluster(GString *bytes, const PskCluster *cluster);
void psk_unpack_cluster(PskUnpacker *unpacker, PskCluster *cluster, GArray *members);
