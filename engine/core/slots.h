/* Slots are a predicate's places for arguments. Two predicates meet under a mapping of their slots:
 * "{a0} buy {a1}" meets "{a0} be sold to {a1}" crossed. */
#pragma once

#include <glib.h>

enum { PSK_MOST_SLOTS = 2 };

typedef enum { PSK_SLOTS_IN_LINE, PSK_SLOTS_CROSSED } PskSlotMap;

/* The maps for that many slots are the values from 0 up to this. */
static inline PskSlotMap psk_slot_map_count(guint n_slots)
{
    return n_slots > 1 ? 2 : 1;
}

/* The slot that `slot` maps to. Every map is its own inverse. */
static inline guint psk_slot_map_apply(PskSlotMap map, guint slot)
{
    return slot ^ map;
}

/* One after the other. Of two maps onto the same arguments, it gives the map between them. */
static inline PskSlotMap psk_slot_map_compose(PskSlotMap first, PskSlotMap second)
{
    return first ^ second;
}
