/* The columns of a release's tables. People's programs rely on them: add, but never rename. */
#pragma once

#include "release/output/table.h"

extern const PskTableSchema psk_paraphrases_schema;
extern const PskTableSchema psk_instances_schema;
extern const PskTableSchema psk_events_schema;
extern const PskTableSchema psk_stories_schema;
extern const PskTableSchema psk_lexicon_schema;
extern const PskTableSchema psk_clusters_schema;
extern const PskTableSchema psk_chirps_rules_schema;
extern const PskTableSchema psk_chirps_instances_schema;
extern const PskTableSchema psk_new_pairs_schema;
extern const PskTableSchema psk_gone_pairs_schema;
