#include "event/story-merge.h"

#include "base/buckets.h"
#include "base/map.h"
#include "base/order.h"

/* A story's facts that many outlets state are among its largest groups. */
enum { MOST_HOSTS = 48, MOST_MENTIONS_READ = 32 };

typedef struct {
    GArray *group;
    guint64 story;
    gboolean is_closing;
    const PskEntity *args[PSK_MOST_SLOTS]; /* of its first mention */
    guint n_args;
} Entry;

typedef struct {
    const PskMatcher *matcher;
    PskMap *descriptions; /* a story, a name's head and a noun that describes it there */
} Merger;

/* How far two arguments of one story mean the same. */
typedef enum { APART, IF_SAME_PHRASE, RELATED, MATCHED } Likeness;

static guint64 make_description_key(guint64 story, const PskEntity *name, PskTerm noun)
{
    return psk_hash_join(story, (guint64)name->head << 32 | noun);
}

static void note_descriptions(const Merger *merger, const Entry *entry)
{
    for (guint m = 0; m < entry->group->len; m++) {
        const PskProposition *proposition = psk_group_get(entry->group, m)->proposition;
        for (guint slot = 0; slot < proposition->predicate->n_slots; slot++) {
            const PskEntity *entity = proposition->args[slot].entity;
            for (guint i = 0; i < G_N_ELEMENTS(entity->descriptions); i++)
                if (entity->descriptions[i])
                    psk_map_add(
                        merger->descriptions,
                        make_description_key(entry->story, entity, entity->descriptions[i]));
        }
    }
}

static gboolean is_plain_noun(const PskEntity *entity)
{
    return entity->kind == PSK_ARGUMENT_COMMON && entity->amount.value == 0;
}

static Likeness compare_arguments(const Merger *merger, guint64 story, const PskEntity *first,
                                  const PskEntity *second)
{
    PskMatch match = psk_matcher_match(merger->matcher, first, second);
    if (match != PSK_MATCH_NONE)
        return match == PSK_MATCH_LOOSE ? RELATED : MATCHED;
    const PskEntity *noun = is_plain_noun(first) ? first : second,
                    *other = noun == first ? second : first;
    if (!is_plain_noun(noun) || !(is_plain_noun(other) || other->kind == PSK_ARGUMENT_NAME) ||
        psk_aliases_keep_apart(merger->matcher->aliases, &noun->name, &other->name))
        return APART;
    if (other->kind == PSK_ARGUMENT_NAME &&
        psk_map_find(merger->descriptions, make_description_key(story, other, noun->head)))
        return MATCHED;
    return psk_entities_are_synonyms(noun, other) ? RELATED : IF_SAME_PHRASE;
}

/* Whether the guest's first phrase is a common one of the host's. */
static gboolean share_phrase(const GArray *host, const PskMention *guest, PskSlotMap map)
{
    guint n = MIN(host->len, MOST_MENTIONS_READ), n_same = 0;
    for (guint m = 0; m < n; m++) {
        const PskMention *own = psk_group_get(host, m);
        n_same += own->proposition->predicate->id == guest->proposition->predicate->id &&
                  own->map == psk_slot_map_compose(guest->map, map);
    }
    return n_same >= 2 && 4 * n_same >= n && !(guest->proposition->flags & PSK_PROPOSITION_ADJUNCT);
}

static gboolean take_in(const Merger *merger, const Entry *host, const Entry *visitor)
{
    GArray *guests = visitor->group;
    guint n_slots = host->n_args;
    for (PskSlotMap map = 0; map < psk_slot_map_count(n_slots); map++) {
        Likeness least = MATCHED, most = APART;
        guint specificity = 0;
        for (guint slot = 0; slot < n_slots && least != APART; slot++) {
            const PskEntity *own = host->args[slot],
                            *other = visitor->args[psk_slot_map_apply(map, slot)];
            Likeness likeness = compare_arguments(merger, host->story, own, other);
            least = MIN(least, likeness);
            most = MAX(most, likeness);
            specificity += psk_entity_get_specificity(own) + psk_entity_get_specificity(other);
        }
        /* Bare nouns alone, as "police" and "man" are, take alike articles even within a story. */
        gboolean is_anchored = n_slots == 1 ? most >= RELATED : most == MATCHED && specificity > 0;
        if (least == APART || !is_anchored ||
            (least == IF_SAME_PHRASE && !share_phrase(host->group, psk_group_get(guests, 0), map)))
            continue;
        for (guint m = 0; m < guests->len; m++) {
            PskMention mention = *psk_group_get(guests, m);
            mention.map = psk_slot_map_compose(mention.map, map);
            mention.match =
                least == MATCHED ? MIN(mention.match, PSK_MATCH_SHORTER) : PSK_MATCH_LOOSE;
            g_array_append_val(host->group, mention);
        }
        g_array_set_size(guests, 0);
        return TRUE;
    }
    return FALSE;
}

static void list_entries(const GPtrArray *groups, gboolean is_closing, GArray *entries)
{
    for (guint i = 0; groups && i < groups->len; i++) {
        Entry entry = {groups->pdata[i], psk_group_find_story(groups->pdata[i]), is_closing};
        if (!entry.story)
            continue;
        const PskMention *first = psk_group_get(entry.group, 0);
        entry.n_args = first->proposition->predicate->n_slots;
        for (guint slot = 0; slot < entry.n_args; slot++)
            entry.args[slot] = psk_mention_get_argument(first, slot)->entity;
        g_array_append_val(entries, entry);
    }
}

/* The sort is stable. */
static int compare_entries(gconstpointer a, gconstpointer b)
{
    const Entry *first = a, *second = b;
    int order = PSK_COMPARE(second->is_closing, first->is_closing);
    return order ? order : PSK_COMPARE(second->group->len, first->group->len);
}

void psk_groups_merge_in_stories(const PskMatcher *matcher, GPtrArray *closing, GPtrArray *next)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    list_entries(closing, TRUE, entries);
    list_entries(next, FALSE, entries);
    g_array_sort(entries, compare_entries);
    g_autoptr(PskMap) descriptions = psk_map_new(0);
    Merger merger = {matcher, descriptions};
    for (guint i = 0; i < entries->len; i++)
        note_descriptions(&merger, &g_array_index(entries, Entry, i));

    g_autoptr(PskBuckets) hosts = psk_buckets_new();
    g_autoptr(GArray) tried = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        guint64 key = entry->story + entry->n_args;
        g_array_set_size(tried, 0);
        psk_buckets_collect(hosts, key, MOST_HOSTS, tried);
        /* They come latest first, so the largest is the last. */
        guint left = tried->len;
        while (left > 0 &&
               !take_in(&merger,
                        &g_array_index(entries, Entry, g_array_index(tried, guint, left - 1)),
                        entry))
            left--;
        if (left == 0 && entry->is_closing && tried->len < MOST_HOSTS)
            psk_buckets_add(hosts, key, i);
    }
}
