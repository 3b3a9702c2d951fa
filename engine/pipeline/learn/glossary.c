#include "pipeline/learn/glossary.h"

#include "base/hash.h"
#include "base/map.h"
#include "core/template.h"
#include "pipeline/mine/walk.h"

struct PskGlossary {
    PskMap *glosses;
    gsize n_filled;
    PskArena *arena;
};

static guint64 hash_forward(const char *template)
{
    g_autofree char *forward = psk_template_dup_forward(template);
    return psk_hash_string(forward);
}

static gboolean want_members(const PskCluster *cluster, gpointer user_data)
{
    PskGlossary *glossary = user_data;
    for (guint i = 0; i < cluster->n_members; i++)
        psk_map_add(glossary->glosses, hash_forward(cluster->members[i].template));
    return TRUE;
}

static void offer(PskGlossary *glossary, const char *template, const char *head,
                  const char *const args[PSK_MOST_SLOTS])
{
    PskGloss *gloss = psk_map_find(glossary->glosses, hash_forward(template));
    if (!gloss || gloss->head)
        return;
    PskSlotMap map = psk_template_is_reversed(template) ? PSK_SLOTS_CROSSED : PSK_SLOTS_IN_LINE;
    gloss->head = psk_arena_string(glossary->arena, head, -1);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        gloss->args[slot] =
            psk_arena_string(glossary->arena, args[psk_slot_map_apply(map, slot)], -1);
    glossary->n_filled++;
}

static gboolean offer_pair(const PskPair *pair, gpointer glossary)
{
    for (guint side = 0; side < 2; side++)
        offer(glossary, pair->templates[side], pair->heads[side], pair->args);
    return TRUE;
}

static void offer_proposition(const PskProposition *proposition, gpointer glossary)
{
    g_autofree char *first = psk_span_dup(proposition->args[0].core, proposition->sentence->text);
    g_autofree char *second = psk_span_dup(proposition->args[1].core, proposition->sentence->text);
    offer(glossary, proposition->predicate->template, proposition->predicate->root,
          (const char *[]){first, second});
}

PskGlossary *psk_glossary_new(const PskResult *result, const PskTask *task, GError **error)
{
    g_autoptr(PskGlossary) glossary = g_new(PskGlossary, 1);
    *glossary = (PskGlossary){psk_map_new(sizeof(PskGloss)), 0, psk_arena_new()};
    if (!psk_result_for_each_cluster(result, want_members, glossary, error) ||
        !psk_result_for_each_pair(result, offer_pair, glossary, error))
        return NULL;
    if (glossary->n_filled < psk_map_get_size(glossary->glosses) &&
        !psk_walk_propositions(result->store, offer_proposition, glossary, task, error))
        return NULL;
    return g_steal_pointer(&glossary);
}

void psk_glossary_free(PskGlossary *glossary)
{
    psk_map_free(glossary->glosses);
    psk_arena_free(glossary->arena);
    g_free(glossary);
}

PskGloss psk_glossary_get(const PskGlossary *glossary, const char *template)
{
    const PskGloss *gloss = psk_map_find(glossary->glosses, hash_forward(template));
    return gloss && gloss->head ? *gloss : (PskGloss){template, {"X", "Y"}};
}
