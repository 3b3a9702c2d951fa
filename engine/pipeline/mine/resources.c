#include "pipeline/mine/resources.h"

#include "base/data.h"
#include "store/corrections.h"

gboolean psk_resources_load(PskResources *resources, PskStore *store, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) corrections = psk_store_list_corrections(store, arena, error);
    resources->vocabulary = corrections ? psk_vocabulary_new(error) : NULL;
    if (!resources->vocabulary)
        return FALSE;
    resources->aliases =
        psk_aliases_new(resources->vocabulary, (const PskCorrection *)(gpointer)corrections->data,
                        corrections->len, error);
    resources->wordnet = resources->aliases ? psk_wordnet_load(error) : NULL;
    if (!resources->wordnet)
        return FALSE;
    resources->thesaurus = psk_thesaurus_new(resources->wordnet);
    resources->opposites = psk_opposites_new(resources->thesaurus, error);
    resources->past_time_cues =
        resources->opposites ? psk_word_list_load("past-time.txt", error) : NULL;
    resources->conjoined_verbs =
        resources->past_time_cues ? psk_word_list_load("conjoined-verbs.txt", error) : NULL;
    return resources->conjoined_verbs != NULL;
}

void psk_resources_clear(PskResources *resources)
{
    g_clear_pointer(&resources->conjoined_verbs, g_hash_table_unref);
    g_clear_pointer(&resources->past_time_cues, g_hash_table_unref);
    g_clear_pointer(&resources->opposites, psk_opposites_free);
    g_clear_pointer(&resources->thesaurus, psk_thesaurus_free);
    g_clear_pointer(&resources->wordnet, psk_wordnet_free);
    g_clear_pointer(&resources->aliases, psk_aliases_free);
    g_clear_pointer(&resources->vocabulary, psk_vocabulary_free);
}
