#include "lexicon/candidate.h"

#include "base/map.h"
#include "lexicon/rule-feature-list.h"

void psk_candidate_count_supports(PskCandidate *candidate)
{
    memcpy(candidate->rule.args, candidate->supports->args, sizeof candidate->rule.args);
    candidate->rule.n_stories = candidate->rule.n_days = 1;
    if (candidate->n_supports == 1)
        return;
    g_autoptr(PskMap) stories = psk_map_new(0), days = psk_map_new(0);
    for (guint i = 0; i < candidate->n_supports; i++) {
        psk_map_add(stories, candidate->supports[i].story);
        psk_map_add(days, (guint64)candidate->supports[i].day);
    }
    candidate->rule.n_stories = psk_map_get_size(stories);
    candidate->rule.n_days = psk_map_get_size(days);
}

static void exchange(const char *texts[2])
{
    const char *first = texts[0];
    texts[0] = texts[1];
    texts[1] = first;
}

static void write_templates(PskRule *rule, PskArena *arena)
{
    rule->templates[0] = rule->predicates[0]->template;
    rule->templates[1] = psk_predicate_write(rule->predicates[1], rule->map, arena);
}

void psk_candidate_turn(PskCandidate *candidate, PskArena *arena)
{
    PskRule *rule = &candidate->rule, before = *rule;
    candidate->is_turned = !candidate->is_turned;
    for (guint i = 0; i < 2; i++) {
        rule->predicates[i] = before.predicates[!i];
        rule->types[i] = before.types[psk_slot_map_apply(rule->map, i)];
    }
    write_templates(rule, arena);
    if (rule->map == PSK_SLOTS_IN_LINE)
        return;
    exchange(rule->args);
    exchange(rule->common_args);
    for (guint i = 0; i < candidate->n_supports; i++)
        exchange(candidate->supports[i].args);
}

PskCluster psk_sense_make_cluster(const PskSense *sense, PskArena *arena)
{
    PskCluster cluster = {sense->id, sense->rank,
                          psk_arena_array(arena, PskPhrase, sense->n_members)};
    for (const PskSenseMember *member = sense->members; member < sense->members + sense->n_members;
         member++)
        if (member->relation == PSK_RELATION_SAME)
            cluster.members[cluster.n_members++] =
                (PskPhrase){member->template, member->predicate, member->map,
                            .score = member->confidence, .n_events = member->n_stories};
    return cluster;
}

static const PskPredicate *unpack_predicate(PskUnpacker *unpacker, PskLexicon *lexicon)
{
    PskPredicate predicate;
    psk_unpack_predicate(unpacker, &predicate);
    return psk_predicate_table_intern(lexicon->predicates, &predicate, NULL);
}

void psk_pack_candidate(GString *bytes, const PskCandidate *candidate)
{
    const PskRule *rule = &candidate->rule;
    const guint64 numbers[] = {rule->id,
                               rule->rank,
                               rule->map,
                               rule->relation,
                               rule->diverse != FALSE,
                               candidate->is_turned != FALSE};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        psk_pack_number(bytes, numbers[i]);
    psk_pack_double(bytes, rule->confidence);
    for (guint i = 0; i < 2; i++) {
        psk_pack_predicate(bytes, rule->predicates[i]);
        psk_pack_number(bytes, rule->types[i]);
        psk_pack_string(bytes, rule->common_args[i] ? rule->common_args[i] : "");
    }
    psk_pack_floats(bytes, candidate->features, PSK_N_RULE_FEATURES);
    psk_pack_number(bytes, candidate->n_supports);
    for (guint i = 0; i < candidate->n_supports; i++) {
        const PskRuleSupport *support = &candidate->supports[i];
        psk_pack_number(bytes, support->pair);
        psk_pack_number(bytes, support->event);
        psk_pack_number(bytes, support->story);
        psk_pack_signed(bytes, support->day);
        psk_pack_string(bytes, support->args[0]);
        psk_pack_string(bytes, support->args[1]);
        psk_pack_number(bytes, support->is_named != FALSE);
    }
}

void psk_unpack_candidate(PskUnpacker *unpacker, PskLexicon *lexicon, PskCandidate *candidate)
{
    *candidate =
        (PskCandidate){.features = psk_arena_array(lexicon->arena, float, PSK_N_RULE_FEATURES)};
    PskRule *rule = &candidate->rule;
    rule->id = psk_unpack_number(unpacker, G_MAXUINT64);
    rule->rank = psk_unpack_number(unpacker, G_MAXUINT);
    rule->map = psk_unpack_number(unpacker, PSK_SLOTS_CROSSED);
    rule->relation = psk_unpack_number(unpacker, PSK_RELATION_ENTAILS);
    rule->diverse = psk_unpack_number(unpacker, 1) != 0;
    candidate->is_turned = psk_unpack_number(unpacker, 1) != 0;
    rule->confidence = psk_unpack_double(unpacker);
    for (guint i = 0; i < 2; i++) {
        rule->predicates[i] = unpack_predicate(unpacker, lexicon);
        rule->types[i] = psk_unpack_number(unpacker, PSK_N_TYPES - 1);
        rule->common_args[i] = psk_unpack_string(unpacker);
    }
    write_templates(rule, lexicon->arena);
    psk_unpack_floats(unpacker, candidate->features, PSK_N_RULE_FEATURES);
    candidate->n_supports = psk_unpack_count(unpacker);
    candidate->supports = psk_arena_array(lexicon->arena, PskRuleSupport, candidate->n_supports);
    for (guint i = 0; i < candidate->n_supports; i++) {
        PskRuleSupport *support = &candidate->supports[i];
        support->pair = psk_unpack_number(unpacker, G_MAXUINT64);
        support->event = psk_unpack_number(unpacker, G_MAXUINT64);
        support->story = psk_unpack_number(unpacker, G_MAXUINT64);
        support->day = (PskDate)psk_unpack_signed(unpacker);
        support->args[0] = psk_unpack_string(unpacker);
        support->args[1] = psk_unpack_string(unpacker);
        support->is_named = psk_unpack_number(unpacker, 1) != 0;
    }
    unpacker->failed |= candidate->n_supports == 0;
    if (!unpacker->failed)
        psk_candidate_count_supports(candidate);
}

void psk_pack_sense(GString *bytes, const PskSense *sense)
{
    psk_pack_number(bytes, sense->id);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        psk_pack_number(bytes, sense->types[slot]);
    psk_pack_number(bytes, sense->n_members);
    for (guint i = 0; i < sense->n_members; i++) {
        const PskSenseMember *member = &sense->members[i];
        psk_pack_predicate(bytes, member->predicate);
        psk_pack_number(bytes, member->map);
        psk_pack_double(bytes, member->confidence);
        psk_pack_number(bytes, member->relation);
        psk_pack_number(bytes, member->n_stories);
    }
}

void psk_unpack_sense(PskUnpacker *unpacker, PskLexicon *lexicon, PskSense *sense)
{
    *sense = (PskSense){psk_unpack_number(unpacker, G_MAXUINT64)};
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        sense->types[slot] = psk_unpack_number(unpacker, PSK_N_TYPES - 1);
    sense->n_members = psk_unpack_count(unpacker);
    sense->members = psk_arena_array(lexicon->arena, PskSenseMember, sense->n_members);
    for (guint i = 0; i < sense->n_members; i++) {
        PskSenseMember *member = &sense->members[i];
        member->predicate = unpack_predicate(unpacker, lexicon);
        member->map = psk_unpack_number(unpacker, PSK_SLOTS_CROSSED);
        member->template = psk_predicate_write(member->predicate, member->map, lexicon->arena);
        member->confidence = psk_unpack_double(unpacker);
        member->relation = psk_unpack_number(unpacker, PSK_RELATION_ENTAILED);
        member->n_stories = psk_unpack_number(unpacker, G_MAXUINT);
    }
    sense->name = sense->n_members > 0 ? sense->members->template : "";
}
