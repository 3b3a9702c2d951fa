/* An event's factor graph, as numbers for data/site/script/graph.js: where draw/graph-layout.h puts
 * each variable and factor, and its value or its weight. The script only paints them. A plain entry
 * has the engine's drawing instead. */
#pragma once

#include "release/site/writer.h"

/* Also adds the table of the features and their weights. */
gboolean psk_site_load_weights(PskSite *site, GError **error);

/* Appends nothing where the method has no graph. The features of its factors go into the record
 * KEY.features. Sets `is_quoted` for the mentions that its article factors show. */
void psk_write_graph(PskWriter *writer, GString *calls, const PskEvent *event, gboolean *is_quoted);
