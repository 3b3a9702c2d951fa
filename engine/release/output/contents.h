/* What goes into a release. The tables, the description and the site are all written from this. */
#pragma once

#include "base/map.h"
#include "query/lexicon.h"
#include "query/ranking.h"
#include "query/stories.h"
#include "release/output/folder.h"
#include "release/output/options.h"

typedef struct {
    PskExportOptions options;
    PskTextPolicy text;
    PskMap *restricted; /* the hashed ids of the articles whose text is withheld anyway, or NULL */
    PskFolder *folder;
    PskQuery *query; /* held, so nothing changes during the export */
    PskArena *arena;
    const PskSummary *summary;
    PskRanking *pairs; /* those that reach the minimum confidence */
    GArray *clusters;  /* of PskCluster */
    PskLexicon *lexicon;
    PskMap *rule_ids; /* a pair's id -> its rule's */

    /* Known once the tables are written. */
    GArray *events;    /* the PskEventHead of those that the pairs come from, by day and id */
    PskMap *stories;   /* of PskStory, by id */
    GArray *resources; /* the PskResource of each data file */

    /* With a previous release. */
    GArray *new_pairs;  /* the PskPairs that it lacks, best first */
    GArray *gone_pairs; /* of PskPair, with only their id, rank, templates and confidence */
} PskRelease;

gboolean psk_release_is_restricted(const PskRelease *release, const PskMention *mention);

/* The mention as it may be published: its text is "" where that is withheld. Every mention goes
 * through here on its way into a file. */
PskMention psk_release_redact(const PskRelease *release, const PskMention *mention);
