#include "event/place.h"

#define PLACE_TYPE "(tu(uii)b)"

GVariant *psk_event_place_pack(PskEventPlace place)
{
    return g_variant_new(PLACE_TYPE, place.event, place.heuristics_off, place.selected.kind,
                         place.selected.first, place.selected.second, place.lists_changes);
}

GVariant *psk_event_place_to_target(PskEventPlace place)
{
    return g_variant_new("(sv)", "event", psk_event_place_pack(place));
}

PskEventPlace psk_event_place_unpack(GVariant *packed)
{
    PskEventPlace place = {0};
    guint kind = 0;
    g_variant_get(packed, PLACE_TYPE, &place.event, &place.heuristics_off, &kind,
                  &place.selected.first, &place.selected.second, &place.lists_changes);
    place.selected.kind = kind;
    return place;
}
