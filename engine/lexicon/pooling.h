/* Pools the pairs of a corpus into candidates for rules. Evidence counts in stories: ten outlets on
 * one story are one sighting. Every array is in a fixed order, so that results repeat. */
#pragma once

#include "base/task.h"
#include "core/pair.h"
#include "lexicon/candidate.h"
#include "lexicon/generalization.h"
#include "lexicon/types.h"

typedef struct PskPooled PskPooled;

/* A predicate, with what the corpus shows of it and of those that it is the core of. */
typedef struct {
    const PskPredicate *predicate;
    guint number;
    GArray *stories; /* their numbers, as guint, in order */
    PskTypeCounts types;
    GPtrArray *candidates; /* PskPooled */
    float n_pairings;      /* the events of all its pairs, however doubtful */
    float sure_pairings;   /* those, each at its pair's confidence */
} PskPredicateUse;

/* A pair, with those of its features that psk_rule_features_list_inputs() names, or NULL. */
typedef struct {
    const PskPair *pair;
    const float *features;
} PskScoredPair;

/* A pair behind a candidate. */
typedef struct {
    const PskPair *pair;
    const float *features;
    PskFormKind kind;
    PskSlotMap map; /* from the candidate's slots to the pair's */
    const char *object;
} PskBacking;

struct PskPooled {
    PskCandidate candidate;   /* the rarer predicate is the first until it is ranked */
    PskPredicateUse *uses[2]; /* the rarer first */
    PskPooled *general;       /* the next more general form, or NULL */
    PskBacking *backings;     /* the surest first; doubtful pairs too */
    guint n_backings;
    PskTypeCounts types;   /* of the rarer predicate's slots, counted once a story */
    float strength;        /* the sum over its stories of their surest pair's confidence */
    float direct_strength; /* the same without the pairs that had to lose an object or a slot */
    double chances[PSK_N_RELATIONS];
    double use; /* what it is ranked by */
    gboolean is_rule;
    gboolean is_covered; /* by a more general rule */
};

typedef struct PskPooling PskPooling;

/* Keeps the pointer. */
PskPooling *psk_pooling_new(const PskWordNet *wordnet, GError **error);
void psk_pooling_free(PskPooling *pooling);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPooling, psk_pooling_free)

/* Its arguments have their types. */
void psk_pooling_add_event(PskPooling *pooling, const PskEvidence *event);

/* Call it once, with an array of PskScoredPair: the pairs of those events, best first. What it
 * points to must outlive the pooling. */
void psk_pooling_add_pairs(PskPooling *pooling, const GArray *pairs);

/* Lends the PskPooled. Fails only by being cancelled. */
GPtrArray *psk_pooling_finish(PskPooling *pooling, const PskTask *task, GError **error);

/* The number of stories that have an event. */
guint psk_pooling_count_stories(const PskPooling *pooling);

/* The predicate at the candidate's other end. */
static inline PskPredicateUse *psk_pooled_get_partner(const PskPooled *pooled,
                                                      const PskPredicateUse *use)
{
    return pooled->uses[pooled->uses[0] == use];
}
