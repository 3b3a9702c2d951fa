/* What goes into a release. The tables, the description and the site are all written from this. */
#pragma once

#include "base/map.h"
#include "query/lexicon.h"
#include "query/ranking.h"
#include "query/stories.h"
#include "release/output/folder.h"
#include "release/output/options.h"

typedef struct PskCitedNews PskCitedNews;

typedef struct {
    PskExportOptions options; /* with complete credits */
    PskTextPolicy text;
    PskMap *restricted; /* the hashed ids of the articles whose text is withheld anyway, or NULL */
    PskFolder *folder;
    PskQuery *query; /* held, so nothing changes during the export */
    GMutex mutex;    /* on the query, while several threads are at work */
    PskArena *arena;
    const PskSummary *summary;
    PskRanking *pairs; /* those that reach the minimum confidence */
    GArray *clusters;  /* of PskCluster */
    PskLexicon *lexicon;
    PskMap *rule_ids; /* a pair's id -> its rule's */
    PskCitedNews *evidence;
    GArray *stories;     /* of PskStory, with most articles first */
    PskMap *story_ranks; /* a story's id -> its index there */

    GArray *resources; /* the PskResource of each table, once they are written */

    /* With a previous release. */
    GArray *new_pairs;  /* the PskPairs that it lacks, best first */
    GArray *gone_pairs; /* of PskPair, with only their id, rank, templates and confidence */
} PskRelease;

/* The one that was given, or else one that names the days of the news. */
char *psk_release_dup_title(const PskRelease *release);

gboolean psk_release_is_restricted(const PskRelease *release, const PskMention *mention);

/* The mention as it may be published: its text is "" where that is withheld. Every mention goes
 * through here on its way into a file. */
PskMention psk_release_redact(const PskRelease *release, const PskMention *mention);
