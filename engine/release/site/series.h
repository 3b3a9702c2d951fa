/* The series of events and entities, as numbers for data/site/script/series.js. The engine counts
 * them, finds their spikes and chooses the ticks of both axes. Plots of the same days share a table
 * with those days' dates, totals and ticks. A plain entry has the engine's drawing instead. */
#pragma once

#include "release/site/writer.h"

/* Those of every entity, and of every event's two arguments together. */
gboolean psk_site_count_series(PskSite *site, GError **error);

void psk_write_event_series(const PskWriter *writer, GString *calls, const PskSiteEvent *event);
void psk_write_entity_series(const PskWriter *writer, GString *calls, const PskSiteEntity *entity);
