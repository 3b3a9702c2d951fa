/* The events and articles of the day that is selected in the plot. */
#pragma once

#include "bursts/chart.h"

#include <gtk/gtk.h>

#define PSK_TYPE_DAY_PANEL (psk_day_panel_get_type())
G_DECLARE_FINAL_TYPE(PskDayPanel, psk_day_panel, PSK, DAY_PANEL, GtkBox)

void psk_day_panel_load(PskDayPanel *self, const PskChart *chart, guint series, PskDate date);
