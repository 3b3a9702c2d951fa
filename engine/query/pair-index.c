#include "query/pair-index.h"

#include "base/order.h"
#include "base/task.h"
#include "core/template.h"
#include "store/pair-words.h"

typedef struct {
    PskPairIndex *pair_index;
    const PskResult *result;
    const PskCorrections *corrections;
    GError *error;
} Loader;

static void clear_pair_index(gpointer data)
{
    PskPairIndex *pair_index = data;
    g_array_unref(pair_index->pairs);
    g_ptr_array_unref(pair_index->phrases);
    g_hash_table_unref(pair_index->phrase_places);
    psk_map_free(pair_index->pair_places);
    psk_map_free(pair_index->hidden_events);
    psk_map_free(pair_index->removed_pairs);
    psk_arena_free(pair_index->arena);
}

PskPairIndex *psk_pair_index_ref(PskPairIndex *pair_index)
{
    return g_atomic_rc_box_acquire(pair_index);
}

void psk_pair_index_unref(PskPairIndex *pair_index)
{
    g_atomic_rc_box_release_full(pair_index, clear_pair_index);
}

const PskIndexedPair *psk_pair_index_find_pair(const PskPairIndex *pair_index, guint64 id)
{
    const guint *place = psk_map_find(pair_index->pair_places, id);
    return place ? &g_array_index(pair_index->pairs, PskIndexedPair, *place) : NULL;
}

int psk_pair_index_find_phrase(const PskPairIndex *pair_index, const char *template)
{
    g_autofree char *forward =
        psk_template_is_reversed(template) ? psk_template_dup_forward(template) : NULL;
    gpointer place = g_hash_table_lookup(pair_index->phrase_places, forward ? forward : template);
    return GPOINTER_TO_INT(place) - 1;
}

/* Returns a lasting copy of the template, shared with its phrase where the slots are in order. */
static const char *add_phrase(PskPairIndex *pair_index, const char *template, guint *index)
{
    PskSlotMap map = psk_template_is_reversed(template) ? PSK_SLOTS_CROSSED : PSK_SLOTS_IN_LINE;
    int found = psk_pair_index_find_phrase(pair_index, template);
    *index = found >= 0 ? (guint)found : pair_index->phrases->len;
    if (found < 0) {
        g_autofree char *forward = psk_template_dup_forward(template);
        char *kept = psk_arena_string(pair_index->arena, forward, -1);
        g_ptr_array_add(pair_index->phrases, kept);
        g_hash_table_insert(pair_index->phrase_places, kept, GUINT_TO_POINTER(*index + 1));
    }
    return psk_template_remap(pair_index->phrases->pdata[*index], map, pair_index->arena);
}

static gboolean note_if_hidden(const PskEventHead *head, const char *const *outlets, gpointer data)
{
    Loader *loader = data;
    if (psk_corrections_hide(loader->corrections, head->args))
        psk_map_add(loader->pair_index->hidden_events, head->id);
    return TRUE;
}

/* The first instance that is not hidden, or NULL. Sets the day of the earliest such. */
static const PskInstance *find_example(const PskPairIndex *pair_index, const PskPair *pair,
                                       PskDate *first_day)
{
    const PskInstance *example = NULL;
    for (guint i = 0; i < pair->n_kept_instances; i++) {
        const PskInstance *instance = &pair->instances[i];
        if (psk_map_find(pair_index->hidden_events, instance->event))
            continue;
        *first_day = example ? MIN(*first_day, instance->day) : instance->day;
        example = example ? example : instance;
    }
    return example;
}

static gboolean add_pair(const PskPair *pair, gpointer data)
{
    Loader *loader = data;
    PskPairIndex *pair_index = loader->pair_index;
    PskDate first_day = loader->result->provenance.first_day;
    const PskInstance *example = find_example(pair_index, pair, &first_day);
    gboolean is_hidden = pair->n_kept_instances > 0
                             ? !example
                             : psk_corrections_hide(loader->corrections, pair->args);
    if (is_hidden || psk_corrections_reject(loader->corrections, pair->id)) {
        psk_map_add(pair_index->removed_pairs, pair->id);
        return TRUE;
    }
    /* The stored arguments are those of the first instance, which may be hidden. */
    g_autoptr(PskEvent) event = NULL;
    if (example && example != pair->instances) {
        event = psk_result_load_event(loader->result, example->event, &loader->error);
        if (!event)
            return FALSE;
    }
    PskIndexedPair entry = {*pair, first_day, pair->rank};
    entry.pair.rank = pair->rank - psk_map_get_size(pair_index->removed_pairs);
    entry.pair.instances = NULL;
    entry.pair.n_kept_instances = 0;
    for (guint side = 0; side < 2; side++) {
        entry.pair.templates[side] =
            add_phrase(pair_index, pair->templates[side], &entry.phrases[side]);
        entry.pair.heads[side] = psk_arena_string(pair_index->arena, pair->heads[side], -1);
    }
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        entry.pair.args[slot] = psk_arena_string(
            pair_index->arena,
            event ? event->args[psk_slot_map_apply(example->map, slot)] : pair->args[slot], -1);
    *(guint *)psk_map_get(pair_index->pair_places, pair->id) = pair_index->pairs->len;
    g_array_append_val(pair_index->pairs, entry);
    return TRUE;
}

/* The words by which the index finds every word that they begin. */
static PskTypedWords list_keys(const PskTyped *typed)
{
    PskTypedWords keys = psk_typed_get_content(typed);
    for (PskTypedWords rest = keys; rest; rest &= rest - 1)
        if (strlen(*psk_typed_get_forms(typed, __builtin_ctz(rest))) < PSK_INDEXED_BYTES)
            keys &= ~((PskTypedWords)1 << __builtin_ctz(rest));
    return keys;
}

/* Appends the ranks of some pairs, among which are all that have the rarest of the words. */
static gboolean find_rarest(const PskResult *result, const PskTyped *typed, GArray *ranks,
                            GError **error)
{
    g_autoptr(GArray) fewest = NULL;
    for (PskTypedWords rest = list_keys(typed); rest; rest &= rest - 1) {
        g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint));
        for (const char *const *form = psk_typed_get_forms(typed, __builtin_ctz(rest)); *form;
             form++)
            if (!psk_result_find_word(result, *form, found, error))
                return FALSE;
        if (!fewest || found->len < fewest->len) {
            g_clear_pointer(&fewest, g_array_unref);
            fewest = g_steal_pointer(&found);
        }
    }
    if (fewest)
        g_array_append_vals(ranks, fewest->data, fewest->len);
    return TRUE;
}

/* Appends the ranks of some pairs, among which is any that has the template. */
static gboolean find_template(const PskResult *result, const char *template, GArray *ranks,
                              GError **error)
{
    g_auto(GStrv) words = g_strsplit(template, " ", -1);
    const char *longest = "";
    for (char **word = words; *word; word++)
        if (**word != '{' && strlen(*word) > strlen(longest))
            longest = *word;
    return psk_result_find_word(result, longest, ranks, error);
}

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(*(const guint *)a, *(const guint *)b);
}

/* The rejected pairs are read too, since each moves the later ranks up. */
static gboolean add_pairs_in_focus(Loader *loader, const PskTyped *focus, GError **error)
{
    g_autoptr(GArray) ranks = g_array_new(FALSE, FALSE, sizeof(guint));
    const GPtrArray *rejected = psk_corrections_get_rejected_templates(loader->corrections);
    gboolean ok = find_rarest(loader->result, focus, ranks, error);
    for (guint i = 0; ok && i < rejected->len; i++)
        ok = find_template(loader->result, rejected->pdata[i], ranks, error);
    g_array_sort(ranks, compare_ranks);
    return ok && psk_result_for_each_ranked_pair(loader->result, ranks, add_pair, loader, error);
}

PskPairIndex *psk_pair_index_load(const PskResult *result, const PskCorrections *corrections,
                                  const PskTyped *focus, GError **error)
{
    g_autoptr(PskPairIndex) pair_index = g_atomic_rc_box_new0(PskPairIndex);
    pair_index->pairs = g_array_new(FALSE, FALSE, sizeof(PskIndexedPair));
    pair_index->phrases = g_ptr_array_new();
    pair_index->phrase_places = g_hash_table_new(g_str_hash, g_str_equal);
    pair_index->pair_places = psk_map_new(sizeof(guint));
    pair_index->hidden_events = psk_map_new(0);
    pair_index->removed_pairs = psk_map_new(0);
    pair_index->arena = psk_arena_new();

    Loader loader = {pair_index, result, corrections};
    if (psk_corrections_hide_any(corrections) &&
        !psk_result_for_each_event(result, G_MININT32, G_MAXINT32, note_if_hidden, &loader, error))
        return NULL;
    /* Any pair may go with a hidden entity, so then the ranks need them all. */
    gboolean ok = focus && list_keys(focus) && !psk_corrections_hide_any(corrections)
                      ? add_pairs_in_focus(&loader, focus, error)
                      : psk_result_for_each_pair(result, add_pair, &loader, error);
    return psk_task_settle(ok, loader.error, error) ? g_steal_pointer(&pair_index) : NULL;
}
