/* The site's drawings. A plot is drawn twice, for wide screens and for phones, since text that
 * shrank with it could not be read. */
#pragma once

#include "release/site/state.h"

/* Of one entity, or of two and their pair where `second` is not NULL. The days of `event`, which
 * may be NULL, are marked. */
gboolean psk_calls_append_series(GString *calls, const PskSite *site, const char *first,
                                 const char *second, const PskEventHead *event, GError **error);

/* Adds nothing where the method has no graph. */
gboolean psk_calls_append_factor_graph(GString *calls, const PskSite *site, guint64 event,
                                       GError **error);

/* `days` is of PskCorpusDay. */
void psk_calls_append_timeline(GString *calls, const GArray *days);

gboolean psk_calls_append_growth(GString *calls, const PskSite *site, GError **error);
