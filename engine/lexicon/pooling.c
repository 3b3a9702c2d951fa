#include "lexicon/pooling.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "core/template.h"

/* A less sure pair confirms nothing. It only counts against the candidates that others make. */
static const double LEAST_CONFIDENCE = 0.1;

enum { CANDIDATES_A_BATCH = 512 };

typedef struct {
    guint64 story;
    const char *args[PSK_MOST_SLOTS];
    PskFiller fillers[PSK_MOST_SLOTS];
} EventFacts;

/* A phrase of an event. */
typedef struct {
    guint predicate;
    guint story;
    guint8 types[PSK_MOST_SLOTS]; /* of the predicate's slots */
} Sighting;

struct PskPooling {
    PskTyper *typer;
    GMutex typer_lock;
    PskGeneralizer *generalizer;
    PskPredicateTable *predicates;
    PskArena *arena;
    GPtrArray *support_arenas; /* one for each worker */
    GStringChunk *strings;
    PskMap *events;  /* id -> EventFacts */
    PskMap *stories; /* id -> 1 + its number */
    GArray *sightings;
    GPtrArray *uses;
    PskMap *uses_by_id;
    GPtrArray *pooled;
    PskMap *pooled_by_id;
};

static void clear_use(gpointer data)
{
    PskPredicateUse *use = data;
    g_array_unref(use->stories);
    g_ptr_array_unref(use->candidates);
}

PskPooling *psk_pooling_new(const PskWordNet *wordnet, GError **error)
{
    PskTyper *typer = psk_typer_new(wordnet, error);
    if (!typer)
        return NULL;
    PskPooling *pooling = g_new(PskPooling, 1);
    *pooling = (PskPooling){
        .typer = typer,
        .generalizer = psk_generalizer_new(),
        .predicates = psk_predicate_table_new(),
        .arena = psk_arena_new(),
        .support_arenas = g_ptr_array_new_with_free_func((GDestroyNotify)psk_arena_free),
        .strings = g_string_chunk_new(1 << 16),
        .events = psk_map_new(sizeof(EventFacts)),
        .stories = psk_map_new(sizeof(guint)),
        .sightings = g_array_new(FALSE, FALSE, sizeof(Sighting)),
        .uses = g_ptr_array_new_with_free_func(clear_use),
        .uses_by_id = psk_map_new(sizeof(gpointer)),
        .pooled = g_ptr_array_new(),
        .pooled_by_id = psk_map_new(sizeof(gpointer)),
    };
    g_mutex_init(&pooling->typer_lock);
    return pooling;
}

void psk_pooling_free(PskPooling *pooling)
{
    psk_map_free(pooling->pooled_by_id);
    g_ptr_array_unref(pooling->pooled);
    psk_map_free(pooling->uses_by_id);
    g_ptr_array_unref(pooling->uses);
    g_array_unref(pooling->sightings);
    psk_map_free(pooling->stories);
    psk_map_free(pooling->events);
    g_string_chunk_free(pooling->strings);
    psk_arena_free(pooling->arena);
    psk_predicate_table_free(pooling->predicates);
    psk_generalizer_free(pooling->generalizer);
    g_ptr_array_unref(pooling->support_arenas);
    g_mutex_clear(&pooling->typer_lock);
    psk_typer_free(pooling->typer);
    g_free(pooling);
}

guint psk_pooling_count_stories(const PskPooling *pooling)
{
    return psk_map_get_size(pooling->stories);
}

void psk_pooling_add_event(PskPooling *pooling, const PskEvidence *event)
{
    /* One article may give several events, which are not independent. */
    EventFacts facts = {event->story ? event->story : event->first_article};
    for (guint i = 0; i < PSK_MOST_SLOTS; i++) {
        facts.args[i] = g_string_chunk_insert(pooling->strings, event->args[i]);
        facts.fillers[i].type = event->types[i] < PSK_N_TYPES ? event->types[i] : PSK_TYPE_ANY;
        if (event->nouns[i])
            facts.fillers[i].noun = g_string_chunk_insert(pooling->strings, event->nouns[i]);
    }
    *(EventFacts *)psk_map_get(pooling->events, event->id) = facts;
    guint *story = psk_map_get(pooling->stories, facts.story);
    *story = *story ? *story : psk_pooling_count_stories(pooling);
    for (const PskEvidencePhrase *phrase = event->phrases;
         phrase < event->phrases + event->n_phrases; phrase++) {
        Sighting sighting = {.story = *story};
        psk_predicate_table_intern(pooling->predicates, phrase->predicate, &sighting.predicate);
        for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
            sighting.types[slot] = facts.fillers[psk_slot_map_apply(phrase->map, slot)].type;
        g_array_append_val(pooling->sightings, sighting);
    }
}

static PskPredicateUse *get_use(PskPooling *pooling, const PskPredicate *predicate)
{
    PskPredicateUse **use = psk_map_get(pooling->uses_by_id, predicate->id);
    if (!*use) {
        *use = psk_arena_array(pooling->arena, PskPredicateUse, 1);
        **use = (PskPredicateUse){predicate, pooling->uses->len,
                                  g_array_new(FALSE, FALSE, sizeof(guint)),
                                  .candidates = g_ptr_array_new()};
        g_ptr_array_add(pooling->uses, *use);
    }
    return *use;
}

static void count_sighting(PskPredicateUse *use, const Sighting *sighting, PskSlotMap map)
{
    GArray *stories = use->stories;
    if (stories->len > 0 && g_array_index(stories, guint, stories->len - 1) == sighting->story)
        return;
    g_array_append_val(stories, sighting->story);
    for (guint slot = 0; slot < use->predicate->n_slots; slot++)
        use->types.counts[slot][sighting->types[psk_slot_map_apply(map, slot)]]++;
}

static int compare_sightings(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const Sighting *)a)->story, ((const Sighting *)b)->story);
}

/* A predicate's own use, and that of its core with the map to it. */
typedef struct {
    PskPredicateUse *own, *use;
    PskSlotMap map;
} Core;

static void count_predicates(PskPooling *pooling)
{
    g_array_sort(pooling->sightings, compare_sightings);
    const Sighting *sightings = (const Sighting *)(gpointer)pooling->sightings->data;
    guint n_predicates = psk_predicate_table_get_size(pooling->predicates);
    g_autofree guint *n_uses = g_new0(guint, n_predicates + 1);
    for (guint i = 0; i < pooling->sightings->len; i++)
        n_uses[sightings[i].predicate]++;
    for (guint i = 0; i < n_predicates; i++)
        psk_generalizer_add(pooling->generalizer, psk_predicate_table_get(pooling->predicates, i),
                            n_uses[i]);
    g_autofree Core *cores = g_new0(Core, n_predicates + 1);
    for (guint i = 0; i < pooling->sightings->len; i++) {
        Core *core = &cores[sightings[i].predicate];
        if (!core->own) {
            const PskPredicate *predicate =
                psk_predicate_table_get(pooling->predicates, sightings[i].predicate);
            core->own = get_use(pooling, predicate);
            core->use = get_use(
                pooling, psk_generalizer_find_core(pooling->generalizer, predicate, &core->map));
        }
        count_sighting(core->own, &sightings[i], PSK_SLOTS_IN_LINE);
        count_sighting(core->use, &sightings[i], core->map);
    }
    g_array_set_size(pooling->sightings, 0);
}

static PskPooled *add_pooled(PskPooling *pooling, guint64 id, PskPredicateUse *const uses[2],
                             PskSlotMap map)
{
    PskPooled *pooled = psk_arena_array(pooling->arena, PskPooled, 1);
    PskRule *rule = &pooled->candidate.rule;
    *rule = (PskRule){id, .map = map};
    for (int i = 0; i < 2; i++) {
        pooled->uses[i] = uses[i];
        rule->predicates[i] = uses[i]->predicate;
        rule->templates[i] =
            psk_predicate_write(uses[i]->predicate, i ? map : PSK_SLOTS_IN_LINE, pooling->arena);
        g_ptr_array_add(uses[i]->candidates, pooled);
    }
    rule->diverse = !psk_heads_are_same(rule->predicates[0]->root, rule->predicates[1]->root);
    g_ptr_array_add(pooling->pooled, pooled);
    return *(PskPooled **)psk_map_get(pooling->pooled_by_id, id) = pooled;
}

/* The room doubles whenever it is full. */
static void add_backing(PskPooled *pooled, PskBacking backing, PskArena *arena)
{
    guint n = pooled->n_backings++;
    if ((n & (n - 1)) == 0) {
        PskBacking *backings = psk_arena_array(arena, PskBacking, MAX(2 * n, 1));
        for (guint i = 0; i < n; i++)
            backings[i] = pooled->backings[i];
        pooled->backings = backings;
    }
    pooled->backings[n] = backing;
}

static PskPooled *add_form(PskPooling *pooling, PskScoredPair scored, const PskForm *form)
{
    const PskPair *pair = scored.pair;
    PskPredicateUse *uses[2] = {get_use(pooling, form->predicates[0]),
                                get_use(pooling, form->predicates[1])};
    for (int i = 0; i < 2; i++) {
        uses[i]->n_pairings += (float)pair->n_events;
        uses[i]->sure_pairings += (float)(pair->n_events * pair->confidence);
    }
    PskSlotMap map = psk_slot_map_compose(form->maps[0], form->maps[1]);
    int lesser = strcmp(form->predicates[0]->template, form->predicates[1]->template) > 0;
    g_autofree char *greater = g_strdup(form->predicates[!lesser]->template);
    if (map == PSK_SLOTS_CROSSED)
        psk_template_swap_slots(greater);
    guint64 id = psk_templates_get_id(form->predicates[lesser]->template, greater);
    PskPooled *const *known = psk_map_find(pooling->pooled_by_id, id);
    if (!known && pair->confidence < LEAST_CONFIDENCE)
        return NULL;
    int rarer = uses[!lesser]->stories->len < uses[lesser]->stories->len ? !lesser : lesser;
    PskPooled *pooled =
        known ? *known
              : add_pooled(pooling, id, (PskPredicateUse *[]){uses[rarer], uses[!rarer]}, map);
    add_backing(pooled,
                (PskBacking){pair, scored.features, form->kind, form->maps[rarer], form->object},
                pooling->arena);
    return pooled;
}

/* What has been seen of one candidate. */
typedef struct {
    GArray *supports;
    PskMap *counts; /* by a story or a noun, and its kind; NULL where there is one support only */
    guint most_of_noun[PSK_MOST_SLOTS];
} Tally;

enum { STORY = PSK_MOST_SLOTS, DIRECT_STORY };

static guint count(Tally *tally, guint kind, guint64 key)
{
    return tally->counts ? ++*(guint *)psk_map_get(tally->counts, psk_hash_join(key, kind)) : 1;
}

static PskFiller read_word(PskPooling *pooling, const char *word)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&pooling->typer_lock);
    return psk_typer_read(pooling->typer, word);
}

static void add_support(PskPooling *pooling, PskPooled *pooled, const PskBacking *backing,
                        const PskInstance *instance, Tally *tally)
{
    const EventFacts *event = psk_map_find(pooling->events, instance->event);
    PskRule *rule = &pooled->candidate.rule;
    PskRuleSupport support = {
        backing->pair->id, instance->event, event->story, instance->day, {"", ""}};
    guint n_slots = rule->predicates[0]->n_slots;
    PskFiller fillers[PSK_MOST_SLOTS];
    for (guint slot = 0; slot < n_slots; slot++) {
        guint argument =
            psk_slot_map_apply(psk_slot_map_compose(backing->map, instance->map), slot);
        gboolean is_object = slot > 0 && backing->object;
        support.args[slot] = is_object ? backing->object : event->args[argument];
        fillers[slot] = is_object ? read_word(pooling, backing->object) : event->fillers[argument];
    }
    g_array_append_val(tally->supports, support);
    if (backing->kind <= PSK_FORM_UNGOVERNED && count(tally, DIRECT_STORY, event->story) == 1)
        pooled->direct_strength += (float)backing->pair->confidence;
    if (count(tally, STORY, event->story) > 1)
        return;
    pooled->strength += (float)backing->pair->confidence;
    for (guint slot = 0; slot < n_slots; slot++) {
        PskFiller filler = fillers[slot];
        pooled->types.counts[slot][filler.type]++;
        guint n = filler.noun ? count(tally, slot, psk_hash_string(filler.noun)) : 0;
        if (n > tally->most_of_noun[slot]) {
            tally->most_of_noun[slot] = n;
            rule->common_args[slot] = filler.noun;
        }
    }
}

static void list_supports(PskPooling *pooling, PskPooled *pooled, GArray *supports, PskArena *arena)
{
    g_array_set_size(supports, 0);
    gboolean has_one = pooled->n_backings == 1 && pooled->backings->pair->n_events == 1;
    g_autoptr(PskMap) counts = has_one ? NULL : psk_map_new(sizeof(guint));
    Tally tally = {supports, counts};
    for (guint b = 0; b < pooled->n_backings; b++) {
        const PskBacking *backing = &pooled->backings[b];
        const PskPair *pair = backing->pair;
        for (guint i = 0; pair->confidence >= LEAST_CONFIDENCE && i < pair->n_kept_instances; i++)
            if (i == 0 || pair->instances[i].event != pair->instances[i - 1].event)
                add_support(pooling, pooled, backing, &pair->instances[i], &tally);
    }
    PskCandidate *candidate = &pooled->candidate;
    candidate->supports =
        psk_arena_copy(arena, supports->data, supports->len * sizeof(PskRuleSupport));
    candidate->n_supports = supports->len;
    psk_candidate_count_supports(candidate);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
        PskType type = candidate->rule.types[slot] =
            psk_type_counts_get_usual(&pooled->types, slot);
        const char **noun = &candidate->rule.common_args[slot];
        if (*noun && type && read_word(pooling, *noun).type != type)
            *noun = NULL;
    }
}

/* In the order of their ranks, the pairs and their predicates lie all over the memory. */
static void prefetch_pairs(const GArray *pairs, guint at)
{
    enum { AHEAD = 4, LINE = 64 };
    if (at + 2 * AHEAD >= pairs->len)
        return;
    const PskPair *far = g_array_index(pairs, PskScoredPair, at + 2 * AHEAD).pair;
    for (gsize offset = 0; offset < sizeof *far + LINE; offset += LINE)
        __builtin_prefetch((const char *)far + MIN(offset, sizeof *far - 1));
    const PskPair *near = g_array_index(pairs, PskScoredPair, at + AHEAD).pair;
    for (guint side = 0; side < 2; side++) {
        __builtin_prefetch(near->templates[side]);
        for (gsize offset = 0; offset < sizeof(PskPredicate); offset += LINE)
            __builtin_prefetch((const char *)near->predicates[side] + offset);
    }
}

void psk_pooling_add_pairs(PskPooling *pooling, const GArray *pairs)
{
    count_predicates(pooling);
    for (guint i = 0; i < pairs->len; i++) {
        prefetch_pairs(pairs, i);
        PskScoredPair scored = g_array_index(pairs, PskScoredPair, i);
        const PskPair *pair = scored.pair;
        PskForm forms[PSK_MOST_FORMS];
        guint n_forms = pair->n_kept_instances
                            ? psk_generalizer_list_forms(pooling->generalizer, pair->predicates,
                                                         pair->map, forms)
                            : 0;
        PskPooled *specific = NULL;
        for (guint f = 0; f < n_forms; f++) {
            PskPooled *pooled = add_form(pooling, scored, &forms[f]);
            if (specific && !specific->general && pooled != specific)
                specific->general = pooled;
            specific = pooled;
        }
    }
}

static void finish_batch(guint batch, guint worker, gpointer data)
{
    PskPooling *pooling = data;
    g_autoptr(GArray) supports = g_array_new(FALSE, FALSE, sizeof(PskRuleSupport));
    for (guint i = batch * CANDIDATES_A_BATCH;
         i < MIN((batch + 1) * CANDIDATES_A_BATCH, pooling->pooled->len); i++)
        list_supports(pooling, pooling->pooled->pdata[i], supports,
                      pooling->support_arenas->pdata[worker]);
}

GPtrArray *psk_pooling_finish(PskPooling *pooling, const PskTask *task, GError **error)
{
    while (pooling->support_arenas->len < psk_task_get_threads(task))
        g_ptr_array_add(pooling->support_arenas, psk_arena_new());
    guint n_batches = (pooling->pooled->len + CANDIDATES_A_BATCH - 1) / CANDIDATES_A_BATCH;
    return psk_task_for_each(task, n_batches, finish_batch, pooling, error) ? pooling->pooled
                                                                            : NULL;
}
