/* The Bursts view. Its place is (a(ss)ui): the entities and pairs that are plotted, the one that is
 * selected, and the day. */
#pragma once

#include "widgets/view.h"

G_DECLARE_FINAL_TYPE(PskBurstsView, psk_bursts_view, PSK, BURSTS_VIEW, PskView)
