/* The user's corrections. Adding one twice, or removing one that is not there, changes nothing. */
#pragma once

#include "base/arena.h"
#include "core/correction.h"
#include "store/store.h"

gboolean psk_store_add_correction(PskStore *store, const PskCorrection *correction, GError **error);
gboolean psk_store_remove_correction(PskStore *store, const PskCorrection *correction,
                                     GError **error);

/* An array of PskCorrection, sorted by kind and names. The strings live in `arena`. */
GArray *psk_store_list_corrections(PskStore *store, PskArena *arena, GError **error);
