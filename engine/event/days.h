/* An event's days: the one on which it starts, and perhaps the next. */
#pragma once

#include "core/event.h"

/* The day of its latest mention. */
static inline PskDate psk_event_get_last_day(const PskEvent *event)
{
    PskDate last = event->day;
    for (guint i = 0; i < event->n_mentions; i++)
        last = MAX(last, psk_date_from_time(event->mentions[i].published));
    return last;
}
