#include "pipeline/learn/assess.h"

#include "base/hash.h"
#include "evaluate/antonyms.h"
#include "pipeline/mine/walk.h"
#include "store/results.h"

static gboolean add_pair(const PskPair *pair, gpointer listing)
{
    psk_listing_add(listing, pair);
    return TRUE;
}

static PskListing *list_pairs(PskStore *store, PskMethod method, GError **error)
{
    g_autoptr(PskResult) result = psk_store_open_result(store, method, error);
    if (!result)
        return NULL;
    g_autoptr(PskListing) listing =
        psk_listing_new(result->provenance.first_day, result->provenance.last_day);
    return psk_result_for_each_pair(result, add_pair, listing, error) ? g_steal_pointer(&listing)
                                                                      : NULL;
}

PskListing *psk_project_list_pairs(PskProject *project, PskMethod method, GError **error)
{
    PskStore *store = psk_project_get_store(project);
    if (!psk_store_begin_read(store, error))
        return NULL;
    PskListing *listing = list_pairs(store, method, error);
    psk_store_end_read(store);
    return listing;
}

typedef struct {
    PskKeyMaker *maker;
    PskMap *templates;
    PskMap *keys;
} Attestation;

static void attest(const PskSighting *sighting, gpointer user_data)
{
    Attestation *attestation = user_data;
    const char *template = sighting->proposition->template;
    if (psk_map_add(attestation->templates, psk_hash_string(template)))
        psk_map_add(attestation->keys, psk_key_maker_make(attestation->maker, template).hash);
}

gboolean psk_project_evaluate_antonyms(PskProject *project, PskReport *report,
                                       const PskListing *listing, const char *path, guint best,
                                       const PskTask *task, GError **error)
{
    g_autoptr(PskKeyMaker) maker = psk_key_maker_new(error);
    g_autoptr(PskMap) templates = psk_map_new(0);
    g_autoptr(PskMap) keys = psk_map_new(0);
    return maker &&
           psk_walk_propositions(psk_project_get_store(project), attest,
                                 &(Attestation){maker, templates, keys}, task, error) &&
           psk_evaluate_antonyms(report, listing, maker, keys, path, best, error);
}
