#include "query/corrections.h"

#include "base/hash.h"
#include "base/map.h"
#include "core/template.h"
#include "store/corrections.h"

typedef struct {
    const char *names[2];
    guint64 keys[2];
} Merge;

struct PskCorrections {
    const PskVocabulary *vocabulary;
    PskMap *rejected_pairs;
    PskMap *hidden_names;
    GArray *merges;
    GPtrArray *hidden; /* the names themselves */
    PskArena *arena;   /* holds their names */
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

static void add_merge(PskCorrections *corrections, const char *first, const char *second)
{
    Merge merge = {
        {first, second},
        {hash_name(corrections->vocabulary, first), hash_name(corrections->vocabulary, second)}};
    g_array_append_val(corrections->merges, merge);
}

static void add_hidden(PskCorrections *corrections, const char *name)
{
    psk_map_add(corrections->hidden_names, hash_name(corrections->vocabulary, name));
    g_ptr_array_add(corrections->hidden, (char *)name);
}

PskCorrections *psk_corrections_load(PskStore *store, const PskVocabulary *vocabulary,
                                     GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) list = psk_store_list_corrections(store, arena, error);
    if (!list)
        return NULL;
    PskCorrections *corrections = g_new(PskCorrections, 1);
    *corrections = (PskCorrections){vocabulary,        psk_map_new(0),
                                    psk_map_new(0),    g_array_new(FALSE, FALSE, sizeof(Merge)),
                                    g_ptr_array_new(), g_steal_pointer(&arena)};
    for (guint i = 0; i < list->len; i++) {
        const PskCorrection *correction = &g_array_index(list, PskCorrection, i);
        guint64 id = psk_templates_get_id(correction->first, correction->second);
        corrections->stamp = psk_hash_join(corrections->stamp, psk_hash_join(correction->kind, id));
        if (correction->kind == PSK_CORRECTION_REJECT_PAIR)
            psk_map_add(corrections->rejected_pairs, id);
        else if (correction->kind == PSK_CORRECTION_HIDE_ENTITY && *correction->first)
            add_hidden(corrections, correction->first);
        else if (correction->kind == PSK_CORRECTION_MERGE_ENTITIES)
            add_merge(corrections, correction->first, correction->second);
    }
    return corrections;
}

void psk_corrections_free(PskCorrections *corrections)
{
    psk_map_free(corrections->rejected_pairs);
    psk_map_free(corrections->hidden_names);
    g_array_unref(corrections->merges);
    g_ptr_array_unref(corrections->hidden);
    psk_arena_free(corrections->arena);
    g_free(corrections);
}

gboolean psk_corrections_equal(const PskCorrections *first, const PskCorrections *second)
{
    return first->stamp == second->stamp;
}

gboolean psk_corrections_reject(const PskCorrections *corrections, guint64 pair)
{
    return psk_map_find(corrections->rejected_pairs, pair) != NULL;
}

gboolean psk_corrections_hide(const PskCorrections *corrections, const char *const names[2])
{
    return psk_corrections_hide_any(corrections) &&
           (psk_map_find(corrections->hidden_names, hash_name(corrections->vocabulary, names[0])) ||
            psk_map_find(corrections->hidden_names, hash_name(corrections->vocabulary, names[1])));
}

gboolean psk_corrections_hide_text(const PskCorrections *corrections, const char *text)
{
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    if (corrections->hidden->len > 0)
        psk_terms_collect(corrections->vocabulary, text, -1, words);
    psk_terms_make_set(words);
    for (guint i = 0; words->len > 0 && i < corrections->hidden->len; i++) {
        g_autoptr(GArray) both = g_array_copy(words);
        psk_terms_collect_name(corrections->vocabulary, corrections->hidden->pdata[i], both);
        gboolean has_words = both->len > words->len;
        psk_terms_make_set(both);
        if (has_words && both->len == words->len)
            return TRUE;
    }
    return FALSE;
}

gboolean psk_corrections_hide_any(const PskCorrections *corrections)
{
    return psk_map_get_size(corrections->hidden_names) > 0;
}

GPtrArray *psk_corrections_list_names(const PskCorrections *corrections, const char *name)
{
    GPtrArray *names = g_ptr_array_new();
    g_ptr_array_add(names, (char *)name);
    g_autoptr(PskMap) listed = psk_map_new(0);
    for (guint i = 0; i < names->len; i++) {
        guint64 key = hash_name(corrections->vocabulary, names->pdata[i]);
        psk_map_add(listed, key);
        for (guint m = 0; m < corrections->merges->len; m++) {
            const Merge *merge = &g_array_index(corrections->merges, Merge, m);
            guint other = merge->keys[0] == key;
            if (merge->keys[!other] == key && psk_map_add(listed, merge->keys[other]))
                g_ptr_array_add(names, (char *)merge->names[other]);
        }
    }
    return names;
}
