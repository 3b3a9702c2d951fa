#include "query/corrections.h"

#include "base/hash.h"
#include "base/map.h"
#include "core/template.h"
#include "store/corrections.h"

struct PskCorrections {
    const PskVocabulary *vocabulary;
    PskMap *rejected_pairs;
    PskMap *hidden_names;
    PskAliases *aliases;
    GPtrArray *hidden; /* the names themselves */
    PskArena *arena;   /* holds their names */
    GPtrArray *rejected_templates;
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

static void add_hidden(PskCorrections *corrections, const char *name)
{
    g_autoptr(GPtrArray) names = psk_corrections_list_names(corrections, name);
    for (guint i = 0; i < names->len; i++)
        if (psk_map_add(corrections->hidden_names,
                        hash_name(corrections->vocabulary, names->pdata[i])))
            g_ptr_array_add(corrections->hidden, names->pdata[i]);
}

PskCorrections *psk_corrections_load(PskStore *store, const PskVocabulary *vocabulary,
                                     GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) list = psk_store_list_corrections(store, arena, error);
    PskAliases *aliases =
        list ? psk_aliases_new(vocabulary, (const PskCorrection *)(gpointer)list->data, list->len,
                               error)
             : NULL;
    if (!aliases)
        return NULL;
    PskCorrections *corrections = g_new(PskCorrections, 1);
    *corrections =
        (PskCorrections){vocabulary,        psk_map_new(0),          psk_map_new(0),   aliases,
                         g_ptr_array_new(), g_steal_pointer(&arena), g_ptr_array_new()};
    for (guint i = 0; i < list->len; i++) {
        const PskCorrection *correction = &g_array_index(list, PskCorrection, i);
        guint64 id = psk_templates_get_id(correction->first, correction->second);
        corrections->stamp = psk_hash_join(corrections->stamp, psk_hash_join(correction->kind, id));
        if (correction->kind == PSK_CORRECTION_REJECT_PAIR) {
            psk_map_add(corrections->rejected_pairs, id);
            g_ptr_array_add(corrections->rejected_templates, (char *)correction->first);
        } else if (correction->kind == PSK_CORRECTION_HIDE_ENTITY && *correction->first) {
            add_hidden(corrections, correction->first);
        }
    }
    return corrections;
}

void psk_corrections_free(PskCorrections *corrections)
{
    psk_map_free(corrections->rejected_pairs);
    psk_map_free(corrections->hidden_names);
    psk_aliases_free(corrections->aliases);
    g_ptr_array_unref(corrections->hidden);
    g_ptr_array_unref(corrections->rejected_templates);
    psk_arena_free(corrections->arena);
    g_free(corrections);
}

const GPtrArray *psk_corrections_get_rejected_templates(const PskCorrections *corrections)
{
    return corrections->rejected_templates;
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

const char *psk_corrections_choose_name(const PskCorrections *corrections, const char *name)
{
    const PskMergedNames *merged = psk_aliases_find_merged_text(corrections->aliases, name);
    return merged ? merged->chosen : name;
}

GPtrArray *psk_corrections_list_names(const PskCorrections *corrections, const char *name)
{
    const PskMergedNames *merged = psk_aliases_find_merged_text(corrections->aliases, name);
    GPtrArray *names = g_ptr_array_new();
    g_ptr_array_add(names, (char *)name);
    if (merged)
        g_ptr_array_extend(names, merged->spellings, NULL, NULL);
    return names;
}

const PskAliases *psk_corrections_get_aliases(const PskCorrections *corrections)
{
    return corrections->aliases;
}
