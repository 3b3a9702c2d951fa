#include "query/lexicon.h"

#include "query/ranking.h"
#include "query/state.h"
#include "store/rules.h"

/* FALSE where too little is left. */
static gboolean correct_rule(const PskQuery *query, PskCandidate *candidate)
{
    guint n_kept = 0;
    for (guint i = 0; i < candidate->n_supports; i++) {
        const PskRuleSupport *support = &candidate->supports[i];
        if (!psk_corrections_reject(query->corrections, support->pair) &&
            !psk_map_find(query->pair_index->hidden_events, support->event))
            candidate->supports[n_kept++] = *support;
    }
    if (n_kept > 0 && n_kept < candidate->n_supports) {
        candidate->n_supports = n_kept;
        psk_candidate_count_supports(candidate);
        memset(candidate->rule.common_args, 0, sizeof candidate->rule.common_args);
    }
    return n_kept > 0 && candidate->rule.n_stories >= PSK_LEAST_RULE_STORIES &&
           !psk_corrections_reject(query->corrections, candidate->rule.id);
}

static gboolean is_ruled_out(const PskQuery *query, const PskMap *gone, const PskSense *sense,
                             const PskSenseMember *member)
{
    const PskMap *removed = query->pair_index->removed_pairs;
    for (guint i = 0;
         psk_map_get_size(gone) + psk_map_get_size(removed) > 0 && i < sense->n_members; i++) {
        guint64 id = psk_templates_identify(sense->members[i].template, member->template);
        if (psk_map_find(gone, id) || psk_map_find(removed, id))
            return TRUE;
    }
    return FALSE;
}

static void correct_senses(const PskQuery *query, const PskMap *gone, double min_confidence,
                           GArray *senses)
{
    guint n_kept = 0;
    for (guint i = 0; i < senses->len; i++) {
        PskSense sense = g_array_index(senses, PskSense, i);
        guint n_stored = sense.n_members, n_two_way = 0;
        sense.n_members = 0;
        for (guint m = 0; m < n_stored; m++) {
            const PskSenseMember member = sense.members[m];
            if (member.confidence < min_confidence || is_ruled_out(query, gone, &sense, &member))
                continue;
            sense.members[sense.n_members++] = member;
            n_two_way += member.relation == PSK_RELATION_SAME;
        }
        if (n_two_way < 2)
            continue;
        sense.name = sense.members->template;
        sense.rank = n_kept + 1;
        g_array_index(senses, PskSense, n_kept++) = sense;
    }
    g_array_set_size(senses, n_kept);
}

static void note_supports(const PskCandidate *candidate, PskMap *rule_ids, GArray *supports)
{
    for (guint s = 0; s < candidate->n_supports; s++) {
        PskRulePair link = {candidate->rule.id, candidate->supports[s].pair};
        if (rule_ids && candidate->supports[s].is_named)
            *(guint64 *)psk_map_get(rule_ids, link.pair) = link.rule;
        if (supports)
            g_array_append_val(supports, link);
    }
}

static PskLexicon *load(PskQuery *query, double min_confidence, PskMap *rule_ids, GArray *supports,
                        GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_pairs(query, error);
    g_autoptr(PskLexicon) lexicon = psk_lexicon_new();
    g_autoptr(GArray) candidates =
        hold ? psk_result_load_candidates(query->result, FALSE, lexicon, error) : NULL;
    if (!candidates || !psk_result_load_senses(query->result, lexicon, error))
        return NULL;
    g_autoptr(PskMap) gone = psk_map_new(0);
    for (guint i = 0; i < candidates->len; i++) {
        PskCandidate *candidate = &g_array_index(candidates, PskCandidate, i);
        if (!correct_rule(query, candidate)) {
            psk_map_add(gone, candidate->rule.id);
        } else if (candidate->rule.confidence >= min_confidence) {
            candidate->rule.rank = lexicon->rules->len + 1;
            g_array_append_val(lexicon->rules, candidate->rule);
            note_supports(candidate, rule_ids, supports);
        }
    }
    correct_senses(query, gone, min_confidence, lexicon->senses);
    return g_steal_pointer(&lexicon);
}

PskLexicon *psk_query_load_lexicon(PskQuery *query, double min_confidence, GError **error)
{
    return load(query, min_confidence, NULL, NULL, error);
}

PskLexicon *psk_query_load_lexicon_with_pairs(PskQuery *query, double min_confidence,
                                              PskMap *rule_ids, GError **error)
{
    return load(query, min_confidence, rule_ids, NULL, error);
}

PskLexicon *psk_query_load_lexicon_with_supports(PskQuery *query, GArray *supports, GError **error)
{
    return load(query, 0, NULL, supports, error);
}
