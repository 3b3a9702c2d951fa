/* Resolver's clustering, which Cosine shares. In each round, clusters that share argument pairs are
 * scored, and the best merge first; a cluster merges once in a round. Merged clusters pool their
 * argument pairs, which may bring them nearer to others in the next. */
#pragma once

#include "base/task.h"
#include "core/method.h"
#include "rank/compare/relations.h"

typedef struct {
    const PskRelation *relation;
    double score; /* of the merge by which it first joined another */
} PskSynonym;

/* Returns the clusters of two or more, each a GArray of PskSynonym. Fails only if cancelled. */
GPtrArray *psk_relations_merge(const GPtrArray *relations, PskMethodKind method,
                               const PskTask *task, GError **error);

/* How alike two relations are by themselves. */
double psk_relations_score(PskMethodKind method, const PskRelation *first,
                           const PskRelation *second);
