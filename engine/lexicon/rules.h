/* Mines the lexicon from a corpus's events and pairs: it pools the pairs into candidates, scores
 * those, keeps the most general that are sure enough, ranks them, and groups them into senses. */
#pragma once

#include "base/task.h"
#include "lexicon/pooling.h"
#include "model/features/contradiction.h"

typedef struct PskRuleMiner PskRuleMiner;

/* Keeps the pointers. */
PskRuleMiner *psk_rule_miner_new(const PskWordNet *wordnet, PskThesaurus *thesaurus,
                                 const PskOpposites *opposites, GError **error);
void psk_rule_miner_free(PskRuleMiner *miner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskRuleMiner, psk_rule_miner_free)

/* As psk_pooling_add_event() and psk_pooling_add_pairs(). Doubtful pairs count too. */
void psk_rule_miner_add_event(PskRuleMiner *miner, const PskEvidence *event);
void psk_rule_miner_add_pairs(PskRuleMiner *miner, const GArray *pairs);

/* What a miner lends. */
typedef struct {
    const GPtrArray *candidates; /* PskCandidate: the rules by rank, and then the others */
    const GArray *senses;        /* PskSense, by rank */
} PskMinedRules;

/* Call it once. Without `keeps_all`, the candidates are only the rules. */
gboolean psk_rule_miner_finish(PskRuleMiner *miner, gboolean keeps_all, PskMinedRules *mined,
                               const PskTask *task, GError **error);
