/* The button that lists the plot's series, and whose form adds or changes one. Its rows call the
 * actions "series.select" and "series.remove" with an index.
 *
 * Signal "edited" (int index, const PskWanted *): the index is -1 for a new series. */
#pragma once

#include "bursts/chart.h"

#include <adwaita.h>

#define PSK_TYPE_SERIES_MENU (psk_series_menu_get_type())
G_DECLARE_FINAL_TYPE(PskSeriesMenu, psk_series_menu, PSK, SERIES_MENU, AdwBin)

/* `chart` is a request with a PskChart. */
void psk_series_menu_set_chart(PskSeriesMenu *self, PskRequest *chart);

void psk_series_menu_close(PskSeriesMenu *self);
