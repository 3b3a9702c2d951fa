/* The Bursts view. Its place holds the subjects that are plotted, the one that is selected, and the
 * day: see psk_place_of_subjects(). */
#pragma once

#include "widgets/view.h"

G_DECLARE_FINAL_TYPE(PskBurstsView, psk_bursts_view, PSK, BURSTS_VIEW, PskView)
