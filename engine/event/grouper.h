/* Gathers propositions into the groups that become events, a day at a time.
 *
 * Zhang and Weld (2013) group by the exact arguments and the day. Grouping loosely, a proposition
 * joins the group whose arguments match its own in either order, provided that their articles are
 * alike enough: not at all for two names, and more the vaguer the arguments or the looser the
 * match. A group also takes from the next day, and then closes, so that days never chain.
 *
 * One shared argument is enough only within a story. There, groups are also merged more freely
 * (story-merge.h), and what only retells an earlier event is left out (recaps.h). */
#pragma once

#include "core/day.h"
#include "core/method.h"
#include "event/group.h"
#include "event/match.h"

typedef struct PskGrouper PskGrouper;

PskGrouper *psk_grouper_new(const PskAliases *aliases, const PskMethodSettings *settings);
void psk_grouper_free(PskGrouper *grouper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskGrouper, psk_grouper_free)

/* Takes the days in order, and then NULL. Returns the groups of the day before that have two
 * phrases or more. They point into that day and this one. */
GPtrArray *psk_grouper_advance(PskGrouper *grouper, const PskDay *day);

/* All that the next day needs. `day` is the one that it has just taken. */
void psk_grouper_pack(const PskGrouper *grouper, const PskDay *day, GString *bytes);

/* Brings a new grouper to that state, in place of taking the same day. */
void psk_grouper_unpack(PskGrouper *grouper, const PskDay *day, PskUnpacker *unpacker);
