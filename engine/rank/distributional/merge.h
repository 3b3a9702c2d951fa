/* Resolver's clustering, which Cosine shares. In each round, clusters that share argument pairs are
 * scored, and the best merge first; a cluster merges once in a round. Merged clusters pool their
 * argument pairs, which may bring them nearer to others in the next. */
#pragma once

#include "base/task.h"
#include "rank/distributional/extensions.h"
#include "rank/distributional/similarity.h"

typedef struct {
    const PskExtension *extension;
    double score; /* of the merge by which it first joined another */
} PskSynonym;

/* Returns the clusters of two or more, each a GArray of PskSynonym. Fails only if cancelled. */
GPtrArray *psk_extensions_merge(const GPtrArray *extensions, const PskSimilarity *similarity,
                                const PskTask *task, GError **error);

/* How alike two relations are by themselves. */
double psk_extensions_score(const PskSimilarity *similarity, const PskExtension *first,
                            const PskExtension *second);
