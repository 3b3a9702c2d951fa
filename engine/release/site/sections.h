/* The sections of the site, in the order in which they are made. Each adds its own pages, and rows
 * to the entries of later ones: a pair, for example, lists itself under its phrases and its events.
 */
#pragma once

#include "release/site/state.h"

typedef gboolean (*PskSectionFunc)(PskSite *site, GError **error);
gboolean psk_site_add_pairs(PskSite *site, GError **error);
gboolean psk_site_add_clusters(PskSite *site, GError **error);
gboolean psk_site_add_phrases(PskSite *site, GError **error);
gboolean psk_site_add_events(PskSite *site, GError **error);
gboolean psk_site_add_days(PskSite *site, GError **error);
gboolean psk_site_add_entities(PskSite *site, GError **error);
gboolean psk_site_add_home(PskSite *site, GError **error);
