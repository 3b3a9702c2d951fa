#include "query/rulings.h"

#include "base/hash.h"
#include "base/map.h"
#include "core/template.h"
#include "store/corrections.h"

typedef struct {
    const char *names[2];
    guint64 keys[2];
} Merge;

struct PskRulings {
    const PskVocabulary *vocabulary;
    PskMap *rejected_pairs;
    PskMap *hidden_names;
    GArray *merges;
    PskArena *arena; /* holds their names */
    guint64 stamp;
};

static guint64 hash_name(const PskVocabulary *vocabulary, const char *name)
{
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    psk_terms_collect_name(vocabulary, name, terms);
    psk_terms_make_set(terms);
    return terms->len > 0 ? psk_hash_bytes(terms->data, terms->len * sizeof(PskTerm))
                          : psk_hash_string(name);
}

static void add_merge(PskRulings *rulings, const char *first, const char *second)
{
    Merge merge = {{first, second},
                   {hash_name(rulings->vocabulary, first), hash_name(rulings->vocabulary, second)}};
    g_array_append_val(rulings->merges, merge);
}

PskRulings *psk_rulings_load(PskStore *store, const PskVocabulary *vocabulary, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) corrections = psk_store_list_corrections(store, arena, error);
    if (!corrections)
        return NULL;
    PskRulings *rulings = g_new(PskRulings, 1);
    *rulings = (PskRulings){vocabulary, psk_map_new(0), psk_map_new(0),
                            g_array_new(FALSE, FALSE, sizeof(Merge)), g_steal_pointer(&arena)};
    for (guint i = 0; i < corrections->len; i++) {
        const PskCorrection *correction = &g_array_index(corrections, PskCorrection, i);
        guint64 id = psk_templates_get_id(correction->first, correction->second);
        rulings->stamp = psk_hash_join(rulings->stamp, psk_hash_join(correction->kind, id));
        if (correction->kind == PSK_CORRECTION_REJECT_PAIR)
            psk_map_add(rulings->rejected_pairs, id);
        else if (correction->kind == PSK_CORRECTION_HIDE_ENTITY && *correction->first)
            psk_map_add(rulings->hidden_names, hash_name(vocabulary, correction->first));
        else if (correction->kind == PSK_CORRECTION_MERGE_ENTITIES)
            add_merge(rulings, correction->first, correction->second);
    }
    return rulings;
}

void psk_rulings_free(PskRulings *rulings)
{
    psk_map_free(rulings->rejected_pairs);
    psk_map_free(rulings->hidden_names);
    g_array_unref(rulings->merges);
    psk_arena_free(rulings->arena);
    g_free(rulings);
}

gboolean psk_rulings_equal(const PskRulings *first, const PskRulings *second)
{
    return first->stamp == second->stamp;
}

gboolean psk_rulings_reject(const PskRulings *rulings, guint64 pair)
{
    return psk_map_find(rulings->rejected_pairs, pair) != NULL;
}

gboolean psk_rulings_hide(const PskRulings *rulings, const char *const names[2])
{
    return psk_rulings_hide_any(rulings) &&
           (psk_map_find(rulings->hidden_names, hash_name(rulings->vocabulary, names[0])) ||
            psk_map_find(rulings->hidden_names, hash_name(rulings->vocabulary, names[1])));
}

gboolean psk_rulings_hide_any(const PskRulings *rulings)
{
    return psk_map_get_size(rulings->hidden_names) > 0;
}

GPtrArray *psk_rulings_list_names(const PskRulings *rulings, const char *name)
{
    GPtrArray *names = g_ptr_array_new();
    g_ptr_array_add(names, (char *)name);
    g_autoptr(PskMap) listed = psk_map_new(0);
    for (guint i = 0; i < names->len; i++) {
        guint64 key = hash_name(rulings->vocabulary, names->pdata[i]);
        psk_map_add(listed, key);
        for (guint m = 0; m < rulings->merges->len; m++) {
            const Merge *merge = &g_array_index(rulings->merges, Merge, m);
            guint other = merge->keys[0] == key;
            if (merge->keys[!other] == key && psk_map_add(listed, merge->keys[other]))
                g_ptr_array_add(names, (char *)merge->names[other]);
        }
    }
    return names;
}
