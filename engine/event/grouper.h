/* Gathers claims into event candidates, a day at a time.
 *
 * Zhang and Weld (2013) group by the exact arguments and the day. Here a claim joins the group
 * whose arguments match its own (event/entity.h), provided that their articles are alike enough:
 * not at all for two names, and more the vaguer the arguments or the looser the match. A group also
 * takes claims from the next day, and then closes, so that days never chain. */
#pragma once

#include "event/group.h"

typedef struct PskGrouper PskGrouper;

/* `as_published` asks for the paper's rule. */
PskGrouper *psk_grouper_new(const PskEntityReader *entities, gboolean as_published);
void psk_grouper_free(PskGrouper *grouper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskGrouper, psk_grouper_free)

/* Takes the days in order, and then NULL. Returns the PskGroups of the day before that have two
 * phrases or more. They point into that day's claims and this one's. */
GPtrArray *psk_grouper_advance(PskGrouper *grouper, const PskClaims *claims);
