#include "rank/pairs.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "core/template.h"
#include "event/link.h"
#include "ingest/outlet.h"

#include <math.h>

enum { MOST_OUTLETS_A_PHRASE = 32 };

/* One event's support for a pair. */
typedef struct Support {
    struct Support *earlier;
    PskInstance instances[PSK_MOST_EXAMPLES];
    guint n_instances;
    float strength;
    const char *args[2];
} Support;

typedef struct {
    PskPair pair;
    Support *latest;
    guint n_arguments[PSK_MOST_SLOTS];
    guint n_stories;
} Entry;

struct PskPairTable {
    PskArena *arena;
    GStringChunk *strings;
    PskPredicateTable *predicates;
    GPtrArray *entries;
    PskMap *indexes; /* id -> 1 + index */
    PskMap *seen;    /* a pair's id joined with something that it has had */
    gboolean needs_two_outlets;
};

typedef enum { SENTENCES, OUTLET, ARGUMENT, STORY } Seen;

PskPairTable *psk_pair_table_new(gboolean needs_two_outlets)
{
    PskPairTable *table = g_new0(PskPairTable, 1);
    *table =
        (PskPairTable){psk_arena_new(),   g_string_chunk_new(1 << 16), psk_predicate_table_new(),
                       g_ptr_array_new(), psk_map_new(sizeof(guint)),  psk_map_new(0),
                       needs_two_outlets};
    return table;
}

void psk_pair_table_free(PskPairTable *table)
{
    psk_arena_free(table->arena);
    g_string_chunk_free(table->strings);
    g_ptr_array_unref(table->entries);
    psk_map_free(table->indexes);
    psk_map_free(table->seen);
    psk_predicate_table_free(table->predicates);
    g_free(table);
}

static gboolean is_new(PskPairTable *table, guint64 id, Seen kind, guint64 value)
{
    return psk_map_add(table->seen, psk_hash_join(id + kind, value));
}

/* Sets `first` to the side of the link that is the pair's template 1. */
static guint find_entry(PskPairTable *table, const PskEvent *event, const PskLink *link,
                        guint *first)
{
    const PskPhrase *phrases[2] = {&event->phrases[link->phrases[0]],
                                   &event->phrases[link->phrases[1]]};
    *first = strcmp(phrases[0]->predicate->template, phrases[1]->predicate->template) > 0;
    PskSlotMap map = psk_phrases_get_map(phrases[0], phrases[1]);
    g_autofree char *second = g_strdup(phrases[!*first]->predicate->template);
    if (map == PSK_SLOTS_CROSSED)
        psk_template_swap_slots(second);
    guint64 id = psk_templates_get_id(phrases[*first]->predicate->template, second);
    guint *number = psk_map_get(table->indexes, id);
    if (*number == 0) {
        Entry *entry = psk_arena_array(table->arena, Entry, 1);
        entry->pair = (PskPair){.id = id, .confidence = NAN, .map = map};
        for (int i = 0; i < 2; i++) {
            const PskPredicate *predicate =
                psk_predicate_table_intern(table->predicates, phrases[i ^ *first]->predicate, NULL);
            entry->pair.predicates[i] = predicate;
            entry->pair.templates[i] =
                psk_predicate_write(predicate, i ? map : PSK_SLOTS_IN_LINE, table->arena);
            entry->pair.heads[i] = predicate->root;
        }
        entry->pair.diverse = !psk_heads_are_same(entry->pair.heads[0], entry->pair.heads[1]);
        g_ptr_array_add(table->entries, entry);
        *number = table->entries->len;
    }
    return *number - 1;
}

static void count_sources(PskPairTable *table, Entry *entry, const PskEvent *event,
                          const PskLink *link)
{
    for (int i = 0; i < 2; i++) {
        guint mentions[MOST_OUTLETS_A_PHRASE];
        guint n =
            psk_event_pick_mentions(event, link->phrases[i], mentions, G_N_ELEMENTS(mentions));
        for (guint m = 0; m < n; m++)
            entry->pair.n_outlets += is_new(table, entry->pair.id, OUTLET,
                                            psk_outlet_key(event->mentions[mentions[m]].outlet));
        const char *argument = entry->latest->args[i];
        entry->n_arguments[i] +=
            is_new(table, entry->pair.id, ARGUMENT,
                   psk_span_hash_folded((PskSpan){0, strlen(argument)}, argument) + i);
    }
}

int psk_pair_table_add(PskPairTable *table, const PskEvent *event, const PskLink *link,
                       float strength)
{
    if (link->n_examples == 0 ||
        (table->needs_two_outlets &&
         !psk_mentions_are_independent(&event->mentions[link->examples[0][0]],
                                       &event->mentions[link->examples[0][1]])))
        return -1;
    guint first;
    guint index = find_entry(table, event, link, &first);
    PskSlotMap map = event->phrases[link->phrases[first]].map;
    Entry *entry = table->entries->pdata[index];
    if (!is_new(table, entry->pair.id, SENTENCES,
                psk_hash_string(event->mentions[link->examples[0][0]].text) +
                    psk_hash_string(event->mentions[link->examples[0][1]].text)))
        return -1;

    Support *support = psk_arena_array(table->arena, Support, 1);
    *support = (Support){entry->latest, .n_instances = link->n_examples, .strength = strength};
    for (guint i = 0; i < link->n_examples; i++)
        support->instances[i] = (PskInstance){
            event->id, event->day, {link->examples[i][first], link->examples[i][!first]}, map};
    for (guint i = 0; i < PSK_MOST_SLOTS; i++)
        support->args[i] =
            g_string_chunk_insert_const(table->strings, event->args[psk_slot_map_apply(map, i)]);
    entry->pair.n_days += !entry->latest || entry->latest->instances[0].day != event->day;
    entry->latest = support;
    entry->pair.n_events++;
    entry->n_stories +=
        is_new(table, entry->pair.id, STORY, event->story ? event->story : event->id);
    entry->pair.n_instances += MAX(link->n_text_pairs, 1);
    entry->pair.n_kept_instances += link->n_examples;
    entry->pair.score += strength;
    count_sources(table, entry, event, link);
    return (int)index;
}

guint psk_pair_table_get_size(const PskPairTable *table)
{
    return table->entries->len;
}

PskPair *psk_pair_table_get(const PskPairTable *table, guint index)
{
    return &((Entry *)table->entries->pdata[index])->pair;
}

const PskPair *psk_pair_table_find(const PskPairTable *table, guint64 id)
{
    const guint *number = psk_map_find(table->indexes, id);
    return number ? psk_pair_table_get(table, *number - 1) : NULL;
}

guint psk_pair_table_count_arguments(const PskPairTable *table, guint index)
{
    const Entry *entry = table->entries->pdata[index];
    return MIN(entry->n_arguments[0], entry->n_arguments[entry->pair.predicates[0]->n_slots - 1]);
}

guint psk_pair_table_count_stories(const PskPairTable *table, guint index)
{
    return ((const Entry *)table->entries->pdata[index])->n_stories;
}

static int compare_supports(gconstpointer a, gconstpointer b)
{
    const Support *first = *(const Support *const *)a;
    const Support *second = *(const Support *const *)b;
    return PSK_COMPARE(second->strength, first->strength);
}

static void list_instances(PskArena *arena, Entry *entry, GPtrArray *supports)
{
    g_ptr_array_set_size(supports, 0);
    for (Support *support = entry->latest; support; support = support->earlier)
        g_ptr_array_add(supports, support);
    g_ptr_array_sort(supports, compare_supports);
    PskPair *pair = &entry->pair;
    PskInstance *next = pair->instances =
        psk_arena_array(arena, PskInstance, pair->n_kept_instances);
    for (guint i = 0; i < supports->len; i++) {
        const Support *support = supports->pdata[i];
        if (i == 0)
            memcpy(pair->args, support->args, sizeof pair->args);
        memcpy(next, support->instances, support->n_instances * sizeof *next);
        next += support->n_instances;
    }
}

/* Ties break by id, so that no part of the alphabet fills the top of the list. */
static int compare_pairs(gconstpointer a, gconstpointer b)
{
    const PskPair *first = *(const PskPair *const *)a;
    const PskPair *second = *(const PskPair *const *)b;
    int order = PSK_COMPARE(second->score, first->score);
    return order ? order : PSK_COMPARE(first->id, second->id);
}

GPtrArray *psk_pair_table_rank(PskPairTable *table)
{
    GPtrArray *ranked = g_ptr_array_new();
    g_autoptr(GPtrArray) supports = g_ptr_array_new();
    for (guint i = 0; i < table->entries->len; i++) {
        Entry *entry = table->entries->pdata[i];
        list_instances(table->arena, entry, supports);
        g_ptr_array_add(ranked, &entry->pair);
    }
    g_ptr_array_sort(ranked, compare_pairs);
    for (guint i = 0; i < ranked->len; i++)
        ((PskPair *)ranked->pdata[i])->rank = i + 1;
    return ranked;
}
