#include "lexicon/rules.h"

#include "base/map.h"
#include "base/order.h"
#include "lexicon/rule-model.h"
#include "lexicon/senses.h"

enum { LEAST_OUTLETS = 2, CANDIDATES_A_BATCH = 1024 };

/* docs/lexicon.md has the precision that these give. */
static const double LEAST_SAME = 0.7;
static const double LEAST_ENTAILS = 0.75;
/* By how much one direction must be likelier than the other. */
static const double LEAST_ASYMMETRY = 0.15;
/* In the ranking, the weight of the log odds against that of the log of the stories. */
static const double CERTAINTY_WEIGHT = 1;
/* Rules that only reword one root, or hold one way, rank as if they had this share of the stories.
 */
static const double LESSER_USE = 0.1;

struct PskRuleMiner {
    const PskWordNet *wordnet;
    PskThesaurus *thesaurus;
    const PskOpposites *opposites;
    PskRuleModel model;
    PskPooling *pooling;
    GPtrArray *pooled; /* the pooling's */
    PskArena *arena;
    GPtrArray *candidates;
    GArray *senses;
};

PskRuleMiner *psk_rule_miner_new(const PskWordNet *wordnet, PskThesaurus *thesaurus,
                                 const PskOpposites *opposites, GError **error)
{
    g_autoptr(PskRuleMiner) miner = g_new(PskRuleMiner, 1);
    *miner = (PskRuleMiner){wordnet, thesaurus, opposites, .arena = psk_arena_new(),
                            .candidates = g_ptr_array_new()};
    if (!psk_rule_model_load(&miner->model, error) ||
        !(miner->pooling = psk_pooling_new(wordnet, error)))
        return NULL;
    return g_steal_pointer(&miner);
}

void psk_rule_miner_free(PskRuleMiner *miner)
{
    g_clear_pointer(&miner->senses, g_array_unref);
    g_clear_pointer(&miner->pooling, psk_pooling_free);
    g_ptr_array_unref(miner->candidates);
    psk_arena_free(miner->arena);
    psk_rule_model_clear(&miner->model);
    g_free(miner);
}

void psk_rule_miner_add_event(PskRuleMiner *miner, const PskEvidence *event)
{
    psk_pooling_add_event(miner->pooling, event);
}

void psk_rule_miner_add_pairs(PskRuleMiner *miner, const GArray *pairs)
{
    psk_pooling_add_pairs(miner->pooling, pairs);
}

static gboolean has_enough_outlets(const PskPooled *pooled)
{
    for (guint i = 0; i < pooled->n_backings; i++)
        if (pooled->backings[i].pair->n_outlets >= LEAST_OUTLETS)
            return TRUE;
    return FALSE;
}

static void score(const PskRuleMiner *miner, PskPooled *pooled)
{
    PskRule *rule = &pooled->candidate.rule;
    PskPhrase first = {.predicate = rule->predicates[0]},
              second = {.predicate = rule->predicates[1], .map = rule->map};
    if (!pooled->candidate.features || !has_enough_outlets(pooled) ||
        psk_phrases_contradict(miner->opposites, &first, &second))
        return;
    double *chances = pooled->chances;
    for (guint relation = 0;
         relation < (rule->n_stories < PSK_LEAST_RULE_STORIES ? 1 : PSK_N_RELATIONS); relation++) {
        const PskForest *forest = miner->model.forests[relation];
        chances[relation] =
            psk_forest_calibrate(forest, psk_forest_score(forest, pooled->candidate.features));
    }
    gboolean is_forward = chances[PSK_RELATION_ENTAILS] >= chances[PSK_RELATION_ENTAILED];
    PskRuleRelation one_way = is_forward ? PSK_RELATION_ENTAILS : PSK_RELATION_ENTAILED;
    gboolean is_one_way =
        chances[PSK_RELATION_SAME] < LEAST_SAME && chances[one_way] >= LEAST_ENTAILS &&
        fabs(chances[PSK_RELATION_ENTAILS] - chances[PSK_RELATION_ENTAILED]) >= LEAST_ASYMMETRY;
    rule->relation = is_one_way ? one_way : PSK_RELATION_SAME;
    rule->confidence = chances[rule->relation];
    pooled->is_rule =
        rule->n_stories >= PSK_LEAST_RULE_STORIES && (is_one_way || rule->confidence >= LEAST_SAME);
}

static void score_batch(guint batch, guint worker, gpointer data)
{
    const PskRuleMiner *miner = data;
    for (guint i = batch * CANDIDATES_A_BATCH;
         i < MIN((batch + 1) * CANDIDATES_A_BATCH, miner->pooled->len); i++)
        score(miner, miner->pooled->pdata[i]);
}

/* A rule with fewer slots says nothing of the one that it lacks, so it covers no other. */
static gboolean is_covered(const PskPooled *pooled)
{
    const PskRule *rule = &pooled->candidate.rule;
    const PskPooled *general = pooled->general;
    for (guint n = 1; general && n < PSK_MOST_FORMS; n++, general = general->general) {
        const PskRule *other = &general->candidate.rule;
        if (general->is_rule && other->predicates[0]->n_slots == rule->predicates[0]->n_slots &&
            (other->relation == PSK_RELATION_SAME || rule->relation != PSK_RELATION_SAME))
            return TRUE;
    }
    return FALSE;
}

static double get_use(const PskRule *rule)
{
    double share =
        (rule->diverse ? 1 : LESSER_USE) * (rule->relation == PSK_RELATION_SAME ? 1 : LESSER_USE);
    return log(share * rule->n_stories) +
           CERTAINTY_WEIGHT * log(rule->confidence / (1 - rule->confidence));
}

static int compare_candidates(gconstpointer a, gconstpointer b)
{
    const PskPooled *first = *(const PskPooled *const *)a, *second = *(const PskPooled *const *)b;
    int order = PSK_COMPARE(second->is_rule, first->is_rule);
    order = order ? order : PSK_COMPARE(second->use, first->use);
    return order ? order : PSK_COMPARE(first->candidate.rule.id, second->candidate.rule.id);
}

static void rank(GPtrArray *all)
{
    for (guint i = 0; i < all->len; i++) {
        PskPooled *pooled = all->pdata[i];
        pooled->is_covered = is_covered(pooled);
        pooled->use = get_use(&pooled->candidate.rule);
    }
    for (guint i = 0; i < all->len; i++)
        ((PskPooled *)all->pdata[i])->is_rule &= !((PskPooled *)all->pdata[i])->is_covered;
    g_ptr_array_sort(all, compare_candidates);
    for (guint i = 0; i < all->len && ((PskPooled *)all->pdata[i])->is_rule; i++)
        ((PskPooled *)all->pdata[i])->candidate.rule.rank = i + 1;
}

/* A pair names its best-ranked rule that has all of its slots, or else its rule with fewer. */
static void name_rules(const GPtrArray *ranked)
{
    g_autoptr(PskMap) named = psk_map_new(sizeof(guint));
    for (guint n_slots = PSK_MOST_SLOTS; n_slots > 0; n_slots--) {
        for (guint i = 0; i < ranked->len; i++) {
            PskCandidate *candidate = &((PskPooled *)ranked->pdata[i])->candidate;
            const PskRule *rule = &candidate->rule;
            for (guint s = 0;
                 rule->rank && rule->predicates[0]->n_slots == n_slots && s < candidate->n_supports;
                 s++) {
                guint *rank = psk_map_get(named, candidate->supports[s].pair);
                *rank = *rank ? *rank : rule->rank;
                candidate->supports[s].is_named = *rank == rule->rank;
            }
        }
    }
}

/* What implies comes first. A two-way rule is written as its pair would be. */
static void orient(PskCandidate *candidate, PskArena *arena)
{
    PskRule *rule = &candidate->rule;
    if (rule->relation == PSK_RELATION_SAME
            ? strcmp(rule->predicates[0]->template, rule->predicates[1]->template) > 0
            : rule->relation == PSK_RELATION_ENTAILED)
        psk_candidate_turn(candidate, arena);
    rule->relation = MIN(rule->relation, PSK_RELATION_ENTAILS);
}

gboolean psk_rule_miner_finish(PskRuleMiner *miner, gboolean keeps_all, PskMinedRules *mined,
                               const PskTask *task, GError **error)
{
    if (!psk_task_report(task, "Finding rules", 0, 0, error))
        return FALSE;
    GPtrArray *all = miner->pooled = psk_pooling_finish(miner->pooling, task, error);
    if (!all ||
        !psk_rule_features_fill(all, psk_pooling_count_stories(miner->pooling), miner->wordnet,
                                miner->thesaurus, miner->arena, task, error) ||
        !psk_task_for_each(task, (all->len + CANDIDATES_A_BATCH - 1) / CANDIDATES_A_BATCH,
                           score_batch, miner, error))
        return FALSE;
    rank(all);
    name_rules(all);
    miner->senses = psk_senses_find(all, miner->opposites, miner->arena);
    for (guint i = 0; i < all->len; i++) {
        PskPooled *pooled = all->pdata[i];
        if (pooled->is_rule ||
            (keeps_all && !pooled->is_covered && pooled->chances[PSK_RELATION_SAME] > 0)) {
            orient(&pooled->candidate, miner->arena);
            g_ptr_array_add(miner->candidates, &pooled->candidate);
        }
    }
    *mined = (PskMinedRules){miner->candidates, miner->senses};
    return psk_task_check(task, error);
}
