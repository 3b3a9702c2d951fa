#include "event/chirps.h"

#include "base/buckets.h"
#include "base/map.h"

enum { N_SLOTS = 2, MOST_TRIED = 128 };

static const PskEntity *get_entity(const GArray *group, guint slot)
{
    return psk_group_get(group, 0)->proposition->args[slot].entity;
}

/* A group for each pair of arguments. */
static GPtrArray *gather_groups(const PskMatcher *matcher, const PskDay *day)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(PskMap) known = psk_map_new(sizeof(GArray *));
    for (guint i = 0; i < day->propositions->len; i++) {
        const PskProposition *proposition = day->propositions->pdata[i];
        if (!psk_predicate_is_binary_verb(proposition->predicate))
            continue;
        const PskEntity *first = proposition->args[0].entity;
        GArray **group =
            psk_map_get(known, psk_matcher_identify(matcher, first) +
                                   psk_matcher_identify(matcher, proposition->args[1].entity));
        if (!*group) {
            g_ptr_array_add(groups, *group = psk_group_new(proposition));
            continue;
        }
        gboolean is_in_line = first->literal == get_entity(*group, 0)->literal;
        PskMention mention = {proposition, is_in_line ? PSK_SLOTS_IN_LINE : PSK_SLOTS_CROSSED,
                              PSK_MATCH_SAME};
        g_array_append_val(*group, mention);
    }
    return groups;
}

/* `guests` has no guests of its own yet, since only later groups visit. */
static void visit(const PskMatcher *matcher, GArray *host, const GArray *guests)
{
    for (PskSlotMap map = 0; map < psk_slot_map_count(N_SLOTS); map++) {
        PskMatch weakest = PSK_MATCH_SAME, strongest = PSK_MATCH_NONE;
        for (guint slot = 0; slot < N_SLOTS && weakest; slot++) {
            PskMatch match = psk_matcher_match(matcher, get_entity(host, slot),
                                               get_entity(guests, psk_slot_map_apply(map, slot)));
            weakest = MIN(weakest, match);
            strongest = MAX(strongest, match);
        }
        if (weakest == PSK_MATCH_NONE || strongest != PSK_MATCH_SAME)
            continue;
        for (guint i = 0; i < guests->len; i++) {
            const PskMention *own = psk_group_get(guests, i);
            PskMention guest = {own->proposition, psk_slot_map_compose(own->map, map), weakest,
                                TRUE};
            g_array_append_val(host, guest);
        }
        return;
    }
}

GPtrArray *psk_chirps_align(const PskMatcher *matcher, const PskDay *day)
{
    GPtrArray *groups = gather_groups(matcher, day);
    g_autofree guint *last_visitors = g_new0(guint, groups->len);
    g_autoptr(PskBuckets) buckets = psk_buckets_new();
    g_autoptr(GArray) hosts = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint n = 0; n < groups->len; n++) {
        const GArray *guests = groups->pdata[n];
        guint64 keys[PSK_MOST_MATCH_KEYS];
        guint n_keys = psk_matcher_get_keys(matcher, psk_group_get(guests, 0)->proposition, keys);
        for (guint k = 0; k < n_keys; k++)
            psk_buckets_prefetch(buckets, keys[k]);
        g_array_set_size(hosts, 0);
        for (guint k = 0; k < n_keys; k++) {
            psk_buckets_collect(buckets, keys[k], MOST_TRIED, hosts);
            psk_buckets_add(buckets, keys[k], n);
        }
        last_visitors[n] = n + 1;
        for (guint i = 0; i < hosts->len; i++) {
            guint host = g_array_index(hosts, guint, i);
            if (last_visitors[host] != n + 1)
                visit(matcher, groups->pdata[host], guests);
            last_visitors[host] = n + 1;
        }
    }
    psk_groups_keep_varied(groups, FALSE);
    return groups;
}
