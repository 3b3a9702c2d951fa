/* The packed rows of a result's tables. What is unpacked points into the bytes, and its arrays are
 * in the scratch array, which the next record reuses. */
#pragma once

#include "base/pack.h"
#include "store/results.h"

/* Changes with these forms, with that of an event and with the lists of features. A result stored
 * under another layout is stale. */
guint64 psk_records_get_layout(void);

void psk_pack_summary(GString *bytes, const PskResult *result);
void psk_unpack_summary(PskUnpacker *unpacker, PskResult *result);

void psk_pack_event_head(GString *bytes, const PskEvent *event);
void psk_unpack_event_head(PskUnpacker *unpacker, PskEventHead *head, GPtrArray *mention_outlets);

void psk_pack_burst(GString *bytes, const PskBurst *burst);
void psk_unpack_burst(PskUnpacker *unpacker, PskBurst *burst);

/* All but the features, which a list of pairs does not need. */
void psk_pack_pair(GString *bytes, const PskPair *pair);
void psk_unpack_pair(PskUnpacker *unpacker, PskPair *pair, GArray *instances);

void psk_pack_cluster(GString *bytes, const PskCluster *cluster);
void psk_unpack_cluster(PskUnpacker *unpacker, PskCluster *cluster, GArray *members);
