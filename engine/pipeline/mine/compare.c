#include "pipeline/mine/compare.h"

#include "pipeline/mine/publish.h"
#include "pipeline/mine/walk.h"
#include "rank/compare/witnesses.h"
#include "store/days.h"
#include "store/open.h"

/* A template with fewer argument pairs has no distribution to speak of. */
enum { LEAST_ARGUMENT_PAIRS = 5 };

typedef struct {
    const PskClaimRules *rules;
    PskRelations *relations;
    gboolean is_local;
    PskWitnesses *witnesses;
} Pass;

static gboolean is_news(const PskClaimRules *rules, const PskSighting *sighting)
{
    return psk_claim_rules_admit(rules, sighting->proposition) &&
           !psk_boilerplate_has(rules->boilerplate, psk_passage_get_fingerprint(sighting->passage));
}

static void count_relation(const PskSighting *sighting, gpointer user_data)
{
    const Pass *pass = user_data;
    const PskProposition *proposition = sighting->proposition;
    if (is_news(pass->rules, sighting))
        psk_relations_add(pass->relations, proposition->template, proposition->head,
                          psk_proposition_hash_arguments(proposition, sighting->passage->text),
                          pass->is_local);
}

static void offer_witness(const PskSighting *sighting, gpointer user_data)
{
    const Pass *pass = user_data;
    if (is_news(pass->rules, sighting))
        psk_witnesses_offer(pass->witnesses, sighting->reading, sighting->passage,
                            sighting->proposition);
}

static PskStore *open_background(const char *path, GError **error)
{
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_READ, error);
    g_autoptr(GArray) days = store ? psk_store_list_days(store, error) : NULL;
    if (days && days->len == 0)
        psk_fail(error, PSK_ERROR_INPUT,
                 "%s has no parsed articles to draw on: mine it once, by any method", path);
    return days && days->len > 0 ? g_steal_pointer(&store) : NULL;
}

gboolean psk_compare_check(const PskMineOptions *options, GError **error)
{
    g_autoptr(PskStore) store =
        options->background ? open_background(options->background, error) : NULL;
    return store || !options->background;
}

static gboolean count_background(const char *path, Pass pass, const PskTask *task, GError **error)
{
    g_autoptr(PskStore) store = open_background(path, error);
    pass.is_local = FALSE;
    return store && psk_walk_propositions(store, count_relation, &pass, task, error);
}

static gboolean publish(PskWitnesses *witnesses, PskGeneration *generation, const PskTask *task,
                        PskMineReport *report, GError **error)
{
    g_autoptr(PskPairTable) pairs = psk_pair_table_new();
    for (PskEvent *next; (next = psk_witnesses_next_event(witnesses, pairs)); report->n_events++) {
        g_autoptr(PskEvent) event = next;
        if (!psk_task_check(task, error) || !psk_generation_add_event(generation, event, error))
            return FALSE;
    }
    g_autoptr(PskClusterTable) clusters = psk_cluster_table_new();
    psk_witnesses_add_clusters(witnesses, clusters);
    g_autoptr(GPtrArray) ranked_pairs = psk_pair_table_rank(pairs);
    g_autoptr(GPtrArray) ranked_clusters = psk_cluster_table_rank(clusters);
    return psk_publish(generation, ranked_pairs, ranked_clusters, task, report, error);
}

gboolean psk_compare_mine(PskStore *store, const PskMineOptions *options,
                          const PskClaimRules *rules, PskGeneration *generation,
                          const PskTask *task, PskMineReport *report, GError **error)
{
    g_autoptr(PskRelations) relations = psk_relations_new();
    Pass pass = {rules, relations, TRUE};
    if (!psk_walk_propositions(store, count_relation, &pass, task, error) ||
        (options->background && !count_background(options->background, pass, task, error)))
        return FALSE;
    g_autoptr(GPtrArray) frequent = psk_relations_finish(relations, LEAST_ARGUMENT_PAIRS);
    g_autoptr(GPtrArray) clusters =
        psk_relations_merge(frequent, options->method.kind, task, error);
    if (!clusters)
        return FALSE;
    g_autoptr(PskWitnesses) witnesses = psk_witnesses_new(clusters, options->method.kind);
    pass.witnesses = witnesses;
    return psk_walk_propositions(store, offer_witness, &pass, task, error) &&
           publish(witnesses, generation, task, report, error);
}
