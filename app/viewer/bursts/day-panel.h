/* The events and articles of the point that is selected in the plot: a day, an hour or a week. */
#pragma once

#include "bursts/chart.h"

#include <gtk/gtk.h>

#define PSK_TYPE_DAY_PANEL (psk_day_panel_get_type())
G_DECLARE_FINAL_TYPE(PskDayPanel, psk_day_panel, PSK, DAY_PANEL, GtkBox)

/* `chart` is a request with a PskChart. `point` is NULL where the series lacks the day `date`. */
void psk_day_panel_load(PskDayPanel *self, PskRequest *chart, guint series,
                        const PskSeriesDay *point, PskDate date);
