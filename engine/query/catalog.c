#include "query/catalog.h"

#include "core/template.h"

typedef struct {
    PskCatalog *catalog;
    const PskResult *result;
    const PskRulings *rulings;
    GError *error;
} Loader;

static void clear_catalog(gpointer data)
{
    PskCatalog *catalog = data;
    g_array_unref(catalog->pairs);
    g_array_unref(catalog->phrases);
    g_hash_table_unref(catalog->phrase_places);
    psk_map_free(catalog->pair_places);
    psk_map_free(catalog->hidden_events);
    psk_map_free(catalog->removed_pairs);
    psk_arena_free(catalog->arena);
}

PskCatalog *psk_catalog_ref(PskCatalog *catalog)
{
    return g_atomic_rc_box_acquire(catalog);
}

void psk_catalog_unref(PskCatalog *catalog)
{
    g_atomic_rc_box_release_full(catalog, clear_catalog);
}

const PskCatalogPair *psk_catalog_find_pair(const PskCatalog *catalog, guint64 id)
{
    const guint *place = psk_map_find(catalog->pair_places, id);
    return place ? &g_array_index(catalog->pairs, PskCatalogPair, *place) : NULL;
}

int psk_catalog_find_phrase(const PskCatalog *catalog, const char *template)
{
    g_autofree char *forward =
        psk_template_is_reversed(template) ? psk_template_dup_forward(template) : NULL;
    gpointer place = g_hash_table_lookup(catalog->phrase_places, forward ? forward : template);
    return GPOINTER_TO_INT(place) - 1;
}

/* Returns a lasting copy of the template, shared with its phrase where the slots are in order. */
static const char *add_phrase(PskCatalog *catalog, const char *template, guint *index)
{
    gboolean is_reversed = psk_template_is_reversed(template);
    int found = psk_catalog_find_phrase(catalog, template);
    *index = found >= 0 ? (guint)found : catalog->phrases->len;
    if (found < 0) {
        char *forward = psk_arena_string(catalog->arena, template, -1);
        if (is_reversed)
            psk_template_swap_slots(forward);
        g_array_append_vals(catalog->phrases, &(PskPhraseRow){forward}, 1);
        g_hash_table_insert(catalog->phrase_places, forward, GUINT_TO_POINTER(*index + 1));
    }
    PskPhraseRow *phrase = &g_array_index(catalog->phrases, PskPhraseRow, *index);
    phrase->n_pairs++;
    return is_reversed ? psk_arena_string(catalog->arena, template, -1) : phrase->template;
}

static gboolean note_if_hidden(const PskEventHead *head, const char *const *outlets, gpointer data)
{
    Loader *loader = data;
    if (psk_rulings_hide(loader->rulings, head->args))
        psk_map_add(loader->catalog->hidden_events, head->id);
    return TRUE;
}

/* The first instance that is not hidden, or NULL. Sets the day of the earliest such. */
static const PskInstance *find_example(const PskCatalog *catalog, const PskPair *pair,
                                       PskDate *first_day)
{
    const PskInstance *example = NULL;
    for (guint i = 0; i < pair->n_kept_instances; i++) {
        const PskInstance *instance = &pair->instances[i];
        if (psk_map_find(catalog->hidden_events, instance->event))
            continue;
        *first_day = example ? MIN(*first_day, instance->day) : instance->day;
        example = example ? example : instance;
    }
    return example;
}

static gboolean copy_arguments(Loader *loader, const PskPair *pair, const PskInstance *example,
                               PskPairRow *row)
{
    g_autoptr(PskEvent) event = NULL;
    if (example && example != pair->instances) {
        event = psk_result_load_event(loader->result, example->event, &loader->error);
        if (!event)
            return FALSE;
    }
    for (int i = 0; i < 2; i++)
        row->args[i] = psk_arena_string(
            loader->catalog->arena, event ? event->args[i ^ example->swapped] : pair->args[i], -1);
    return TRUE;
}

static gboolean add_pair(const PskPair *pair, gpointer data)
{
    Loader *loader = data;
    PskCatalog *catalog = loader->catalog;
    PskDate first_day = loader->result->provenance.first_day;
    const PskInstance *example = find_example(catalog, pair, &first_day);
    gboolean is_hidden =
        pair->n_kept_instances > 0 ? !example : psk_rulings_hide(loader->rulings, pair->args);
    if (is_hidden || psk_rulings_reject(loader->rulings, pair->id)) {
        psk_map_add(catalog->removed_pairs, pair->id);
        return TRUE;
    }
    PskCatalogPair entry = {
        .row.id = pair->id,
        .row.rank = catalog->pairs->len + 1,
        .row.first_day = first_day,
        .row.confidence = pair->confidence,
        .row.score = pair->score,
        .row.chirps_score = pair->chirps_score,
        .row.n_instances = pair->n_instances,
        .row.n_events = pair->n_events,
        .row.n_days = pair->n_days,
        .row.n_outlets = pair->n_outlets,
        .row.diverse = pair->diverse,
        .stored_rank = pair->rank,
    };
    for (int i = 0; i < 2; i++)
        entry.row.templates[i] = add_phrase(catalog, pair->templates[i], &entry.phrases[i]);
    if (!copy_arguments(loader, pair, example, &entry.row))
        return FALSE;
    *(guint *)psk_map_get(catalog->pair_places, pair->id) = catalog->pairs->len;
    g_array_append_val(catalog->pairs, entry);
    return TRUE;
}

PskCatalog *psk_catalog_load(const PskResult *result, const PskRulings *rulings, GError **error)
{
    g_autoptr(PskCatalog) catalog = g_atomic_rc_box_new0(PskCatalog);
    catalog->pairs = g_array_new(FALSE, FALSE, sizeof(PskCatalogPair));
    catalog->phrases = g_array_new(FALSE, FALSE, sizeof(PskPhraseRow));
    catalog->phrase_places = g_hash_table_new(g_str_hash, g_str_equal);
    catalog->pair_places = psk_map_new(sizeof(guint));
    catalog->hidden_events = psk_map_new(0);
    catalog->removed_pairs = psk_map_new(0);
    catalog->arena = psk_arena_new();

    Loader loader = {catalog, result, rulings};
    if (psk_rulings_hide_any(rulings) &&
        !psk_result_for_each_event(result, G_MININT32, G_MAXINT32, note_if_hidden, &loader, error))
        return NULL;
    if (!psk_result_for_each_pair(result, add_pair, &loader, error))
        return NULL;
    if (loader.error) {
        g_propagate_error(error, loader.error);
        return NULL;
    }
    return g_steal_pointer(&catalog);
}
