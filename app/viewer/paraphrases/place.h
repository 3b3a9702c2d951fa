/* A place in the Paraphrases view, as a record and as a GVariant. */
#pragma once

#include <glib.h>

typedef enum { PSK_PAGE_CLUSTERS, PSK_PAGE_RULES, PSK_PAGE_PAIRS, PSK_PAGE_COMPARE } PskPage;

typedef struct {
    PskPage page;
    const char *search;
    guint64 id;          /* of the cluster, rule or pair; 0 for the first that is listed */
    gboolean is_shipped; /* the lexicon is not the project's */
    guint64 event;       /* from whose graph the user came to the pair, or 0 */
} PskParaphrasesPlace;

/* Floating. */
static inline GVariant *psk_paraphrases_place_pack(PskParaphrasesPlace place)
{
    return g_variant_new("(ustbt)", place.page, place.search ? place.search : "", place.id,
                         place.is_shipped, place.event);
}

/* The search is the variant's. */
static inline PskParaphrasesPlace psk_paraphrases_place_unpack(GVariant *packed)
{
    PskParaphrasesPlace place;
    g_variant_get(packed, "(u&stbt)", &place.page, &place.search, &place.id, &place.is_shipped,
                  &place.event);
    return place;
}

/* The floating target of "project.go". */
static inline GVariant *psk_place_in_paraphrases(PskParaphrasesPlace place)
{
    return g_variant_new("(sv)", "paraphrases", psk_paraphrases_place_pack(place));
}
