/* The Event view: a factor graph, its inspector, and what-if. Its place is the event's id; 0 stands
 * for the event with most articles. */
#pragma once

#include "widgets/view.h"

G_DECLARE_FINAL_TYPE(PskEventView, psk_event_view, PSK, EVENT_VIEW, PskView)
