/* Recaps: a story retells its facts for days, and a fact that has been an event is no new one. */
#pragma once

#include "event/group.h"

typedef struct PskRecaps PskRecaps;

PskRecaps *psk_recaps_new(void);
void psk_recaps_free(PskRecaps *recaps);

/* Remembers what the groups of a day state within their stories. Days come in order. */
void psk_recaps_add_groups(PskRecaps *recaps, PskDate day, const GPtrArray *groups);

/* Whether its story has had an event, in the last 28 days, with its verb and its arguments. */
gboolean psk_recaps_have(const PskRecaps *recaps, const PskProposition *proposition);

/* Packs what the days after `day` need. Unpacking fills new recaps. */
void psk_recaps_pack(const PskRecaps *recaps, PskDate day, GString *bytes);
void psk_recaps_unpack(PskRecaps *recaps, PskUnpacker *unpacker);
