/* Most pairs rest on one event. So adding only logs a support, and what takes a set of things for
 * each pair is counted from the log at the end. */
#include "rank/pairs.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "core/template.h"

#include <math.h>

enum { PAIRS_A_BATCH = 2048 };

typedef struct {
    PskPair pair;
    guint64 first_sentences;
    guint latest; /* 1 + the index of its latest support */
    PskDate last_day;
    guint n_arguments;
    guint n_stories;
} Entry;

struct PskPairTable {
    PskArena *arena;
    GPtrArray *instance_arenas; /* one for each worker */
    PskPredicateTable *predicates;
    GPtrArray *entries;
    /* Until it is finished. */
    PskMap *indexes; /* id -> 1 + index */
    PskMap *seen;    /* a pair's id joined with the sentences of a support after its first */
    GArray *outlets; /* for each phrase, a count and then so many keys */
    /* Until it is ranked. */
    GArray *supports;
    GArray *events;
    /* The event in hand. */
    const PskEvidence *event;
    guint phrase_outlets[G_MAXUINT8 + 1];
    guint n_links;
};

PskPairTable *psk_pair_table_new(void)
{
    PskPairTable *table = g_new0(PskPairTable, 1);
    table->arena = psk_arena_new();
    table->instance_arenas = g_ptr_array_new_with_free_func((GDestroyNotify)psk_arena_free);
    table->predicates = psk_predicate_table_new();
    table->entries = g_ptr_array_new();
    table->indexes = psk_map_new(sizeof(guint));
    table->seen = psk_map_new(0);
    table->outlets = g_array_new(FALSE, FALSE, sizeof(guint64));
    table->supports = g_array_new(FALSE, FALSE, sizeof(PskSupport));
    table->events = g_array_new(FALSE, FALSE, sizeof(PskSupportEvent));
    return table;
}

void psk_pair_table_free(PskPairTable *table)
{
    psk_arena_free(table->arena);
    g_ptr_array_unref(table->instance_arenas);
    psk_predicate_table_free(table->predicates);
    g_ptr_array_unref(table->entries);
    g_clear_pointer(&table->indexes, psk_map_free);
    g_clear_pointer(&table->seen, psk_map_free);
    g_clear_pointer(&table->outlets, g_array_unref);
    g_clear_pointer(&table->supports, g_array_unref);
    g_clear_pointer(&table->events, g_array_unref);
    g_free(table);
}

void psk_pair_table_start_event(PskPairTable *table, const PskEvidence *event)
{
    GArray *events = table->events;
    const PskSupportEvent *before =
        events->len ? &g_array_index(events, PskSupportEvent, events->len - 1) : NULL;
    PskSupportEvent own = {event->id, event->story ? event->story : event->id, event->day,
                           before && before->day == event->day ? before->number + 1 : 0};
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        own.args[slot] = psk_arena_string(table->arena, event->args[slot], -1);
    g_array_append_val(events, own);
    for (guint p = 0; p < event->n_phrases; p++) {
        const PskEvidencePhrase *phrase = &event->phrases[p];
        table->phrase_outlets[p] = table->outlets->len;
        g_array_append_vals(table->outlets, &(guint64){phrase->n_outlets}, 1);
        g_array_append_vals(table->outlets, phrase->outlets, phrase->n_outlets);
    }
    for (guint i = 0; i < event->n_links; i++)
        psk_map_prefetch(table->indexes, event->links[i].pair);
    table->event = event;
    table->n_links = 0;
}

static void add_entry(PskPairTable *table, const PskEvidenceLink *link)
{
    const PskEvidencePhrase *phrases[2] = {&table->event->phrases[link->phrases[0]],
                                           &table->event->phrases[link->phrases[1]]};
    PskSlotMap map = psk_slot_map_compose(phrases[0]->map, phrases[1]->map);
    Entry *entry = psk_arena_array(table->arena, Entry, 1);
    *entry = (Entry){{.id = link->pair, .confidence = NAN, .map = map}, link->sentences};
    for (int i = 0; i < 2; i++) {
        const PskPredicate *predicate =
            psk_predicate_table_intern(table->predicates, phrases[i]->predicate, NULL);
        entry->pair.predicates[i] = predicate;
        entry->pair.templates[i] =
            psk_predicate_write(predicate, i ? map : PSK_SLOTS_IN_LINE, table->arena);
        entry->pair.heads[i] = predicate->root;
    }
    g_ptr_array_add(table->entries, entry);
}

int psk_pair_table_add(PskPairTable *table, const PskEvidenceLink *link, float strength)
{
    const PskEvidence *event = table->event;
    guint link_number = table->n_links++;
    guint *number = psk_map_get(table->indexes, link->pair);
    if (*number == 0) {
        add_entry(table, link);
        *number = table->entries->len;
    }
    Entry *entry = table->entries->pdata[*number - 1];
    if (entry->latest && (entry->first_sentences == link->sentences ||
                          !psk_map_add(table->seen, psk_hash_join(link->pair, link->sentences))))
        return -1;

    PskSupport support = {
        .pair = *number - 1,
        .earlier = entry->latest,
        .event = table->events->len - 1,
        .strength = strength,
        .outlets = {table->phrase_outlets[link->phrases[0]],
                    table->phrase_outlets[link->phrases[1]]},
        .link = link_number,
        .phrases = {link->phrases[0], link->phrases[1]},
        .n_instances = link->n_examples,
        .map = event->phrases[link->phrases[0]].map,
        .is_chosen = psk_evidence_holds_both(event, link),
        .is_latest = TRUE,
    };
    memcpy(support.mentions, link->examples, sizeof support.mentions);
    if (entry->latest)
        g_array_index(table->supports, PskSupport, entry->latest - 1).is_latest = FALSE;
    g_array_append_val(table->supports, support);
    entry->pair.n_days += !entry->latest || entry->last_day != event->day;
    entry->latest = table->supports->len;
    entry->last_day = event->day;
    entry->pair.n_events++;
    entry->pair.n_instances += link->n_text_pairs;
    entry->pair.n_kept_instances += link->n_examples;
    entry->pair.score += strength;
    return (int)support.pair;
}

guint psk_pair_table_get_size(const PskPairTable *table)
{
    return table->entries->len;
}

PskPair *psk_pair_table_get(const PskPairTable *table, guint index)
{
    return &((Entry *)table->entries->pdata[index])->pair;
}

guint psk_pair_table_count_arguments(const PskPairTable *table, guint index)
{
    return ((const Entry *)table->entries->pdata[index])->n_arguments;
}

guint psk_pair_table_count_stories(const PskPairTable *table, guint index)
{
    return ((const Entry *)table->entries->pdata[index])->n_stories;
}

const PskSupport *psk_pair_table_get_supports(const PskPairTable *table, guint *n_supports)
{
    *n_supports = table->supports->len;
    return (const PskSupport *)(gconstpointer)table->supports->data;
}

const PskSupportEvent *psk_pair_table_get_event(const PskPairTable *table,
                                                const PskSupport *support)
{
    return &g_array_index(table->events, PskSupportEvent, support->event);
}

static int compare_keys(const void *a, const void *b)
{
    return PSK_COMPARE(*(const guint64 *)a, *(const guint64 *)b);
}

/* Empties the array. */
static guint count_distinct(GArray *keys)
{
    if (keys->len > 2)
        qsort(keys->data, keys->len, sizeof(guint64), compare_keys);
    guint n = keys->len > 0;
    for (guint i = 1; i < keys->len; i++)
        n += g_array_index(keys, guint64, i) != g_array_index(keys, guint64, i - 1);
    g_array_set_size(keys, 0);
    return n;
}

static const char *get_argument(const PskPairTable *table, const PskSupport *support, guint slot)
{
    return psk_pair_table_get_event(table, support)->args[psk_slot_map_apply(support->map, slot)];
}

static void count_sources(const PskPairTable *table, Entry *entry, const GPtrArray *supports,
                          GArray *keys)
{
    for (guint i = 0; i < 2 * supports->len; i++) {
        const PskSupport *support = supports->pdata[i / 2];
        const guint64 *outlets = &g_array_index(table->outlets, guint64, support->outlets[i % 2]);
        g_array_append_vals(keys, outlets + 1, *outlets);
    }
    entry->pair.n_outlets = count_distinct(keys);
    entry->n_stories = entry->n_arguments = supports->len;
    if (supports->len == 1)
        return;
    for (guint i = 0; i < supports->len; i++)
        g_array_append_val(keys, psk_pair_table_get_event(table, supports->pdata[i])->story);
    entry->n_stories = count_distinct(keys);
    for (guint slot = 0; slot < entry->pair.predicates[0]->n_slots; slot++) {
        for (guint i = 0; i < supports->len; i++) {
            const char *argument = get_argument(table, supports->pdata[i], slot);
            guint64 key = psk_span_hash_folded((PskSpan){0, strlen(argument)}, argument);
            g_array_append_val(keys, key);
        }
        guint n_arguments = count_distinct(keys);
        entry->n_arguments = MIN(entry->n_arguments, n_arguments);
    }
}

static int compare_supports(gconstpointer a, gconstpointer b)
{
    const PskSupport *first = *(const PskSupport *const *)a;
    const PskSupport *second = *(const PskSupport *const *)b;
    return PSK_COMPARE(second->strength, first->strength);
}

static void list_instances(const PskPairTable *table, PskPair *pair, GPtrArray *supports,
                           PskArena *arena)
{
    if (supports->len > 1)
        g_ptr_array_sort(supports, compare_supports);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        pair->args[slot] = get_argument(table, supports->pdata[0], slot);
    PskInstance *next = pair->instances =
        psk_arena_array(arena, PskInstance, pair->n_kept_instances);
    for (guint s = 0; s < supports->len; s++) {
        const PskSupport *support = supports->pdata[s];
        const PskSupportEvent *event = psk_pair_table_get_event(table, support);
        for (guint i = 0; i < support->n_instances; i++)
            *next++ = (PskInstance){event->id,
                                    event->day,
                                    {support->mentions[i][0], support->mentions[i][1]},
                                    support->map};
    }
}

static void finish_batch(guint batch, guint worker, gpointer data)
{
    const PskPairTable *table = data;
    g_autoptr(GPtrArray) supports = g_ptr_array_new();
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(guint64));
    for (guint i = batch * PAIRS_A_BATCH; i < MIN((batch + 1) * PAIRS_A_BATCH, table->entries->len);
         i++) {
        Entry *entry = table->entries->pdata[i];
        g_ptr_array_set_size(supports, 0);
        for (guint number = entry->latest; number;) {
            PskSupport *support = &g_array_index(table->supports, PskSupport, number - 1);
            g_ptr_array_add(supports, support);
            number = support->earlier;
        }
        count_sources(table, entry, supports, keys);
        list_instances(table, &entry->pair, supports, table->instance_arenas->pdata[worker]);
        entry->pair.diverse = !psk_heads_are_same(entry->pair.heads[0], entry->pair.heads[1]);
    }
}

gboolean psk_pair_table_finish(PskPairTable *table, const PskTask *task, GError **error)
{
    g_clear_pointer(&table->indexes, psk_map_free);
    g_clear_pointer(&table->seen, psk_map_free);
    while (table->instance_arenas->len < psk_task_get_threads(task))
        g_ptr_array_add(table->instance_arenas, psk_arena_new());
    gboolean ok = psk_task_for_each(task, (table->entries->len + PAIRS_A_BATCH - 1) / PAIRS_A_BATCH,
                                    finish_batch, table, error);
    g_clear_pointer(&table->outlets, g_array_unref);
    return ok;
}

/* The keys are copied, so that sorting does not wander through the pairs. */
typedef struct {
    double score;
    guint64 id;
    PskPair *pair;
} Place;

/* Ties break by id, so that no part of the alphabet fills the top of the list. */
static int compare_places(gconstpointer a, gconstpointer b)
{
    const Place *first = a, *second = b;
    int order = PSK_COMPARE(second->score, first->score);
    return order ? order : PSK_COMPARE(first->id, second->id);
}

GPtrArray *psk_pair_table_rank(PskPairTable *table)
{
    g_clear_pointer(&table->supports, g_array_unref);
    g_clear_pointer(&table->events, g_array_unref);
    g_autoptr(GArray) places = g_array_sized_new(FALSE, FALSE, sizeof(Place), table->entries->len);
    for (guint i = 0; i < table->entries->len; i++) {
        PskPair *pair = psk_pair_table_get(table, i);
        g_array_append_vals(places, &(Place){pair->score, pair->id, pair}, 1);
    }
    g_array_sort(places, compare_places);
    GPtrArray *ranked = g_ptr_array_sized_new(places->len);
    for (guint i = 0; i < places->len; i++) {
        PskPair *pair = g_array_index(places, Place, i).pair;
        pair->rank = i + 1;
        g_ptr_array_add(ranked, pair);
    }
    return ranked;
}
