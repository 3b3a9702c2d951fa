/* What lets a mine keep the days of the method's current result: each day's evidence for ranking,
 * and checkpoints from which the days can be gone through again. The records are the caller's. */
#pragma once

#include "store/days.h"
#include "store/generation.h"

/* `stamp` is of all that the checkpoint, and the rows of the days before it, were made from. */
gboolean psk_generation_add_checkpoint(PskGeneration *generation, PskDayStamp day,
                                       const GString *state, GError **error);

/* An array of PskDayStamp: the current result's checkpoints, earliest first. A stale one has none.
 */
GArray *psk_generation_list_checkpoints(PskGeneration *generation, GError **error);

/* Returns the state of one of those. On commit the generation then takes over the stories, events,
 * bursts, evidence and checkpoints of the days before it, so add only those of `day` and later. */
GBytes *psk_generation_resume(PskGeneration *generation, PskDate day, GError **error);

/* Leaves that day's checkpoint out of what is taken over. */
void psk_generation_forget_checkpoint(PskGeneration *generation, PskDate day);

gboolean psk_generation_add_evidence(PskGeneration *generation, PskDate day, guint part,
                                     const GString *bytes, GError **error);

/* Of a day that was added or will be taken over. */
GBytes *psk_generation_load_evidence(PskGeneration *generation, PskDate day, guint part,
                                     GError **error);
