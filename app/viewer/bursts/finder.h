/* The sidebar of the Bursts view: the bursts, one for each story, or the entities that fit a
 * search.
 *
 * Signal "found" (const PskBurst *): its day is 0 where it comes from a search.
 * Signal "listed": the bursts have been loaded, even if there are none. */
#pragma once

#include "query/query.h"

#include <gtk/gtk.h>

#define PSK_TYPE_FINDER (psk_finder_get_type())
G_DECLARE_FINAL_TYPE(PskFinder, psk_finder, PSK, FINDER, GtkBox)

/* With `chooses_best`, one of the strongest bursts is then "found". */
void psk_finder_load(PskFinder *self, const PskScope *scope, gboolean chooses_best);

void psk_finder_focus_search(PskFinder *self);
void psk_finder_unselect(PskFinder *self);
