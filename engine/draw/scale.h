/* From values to positions, and the values that an axis should name. */
#pragma once

#include "base/date.h"

/* 0001-01-01 and 9999-12-31. */
enum { PSK_FIRST_DATE = -719162, PSK_LAST_DATE = 2932896 };

GDate psk_date_split(PskDate date);

/* On an axis of days, a whole value is the middle of that PskDate. */
typedef struct {
    double from;
    double to;
    double start; /* the position of `from` */
    double end;
} PskScale;

static inline double psk_scale_apply(const PskScale *scale, double value)
{
    return scale->start +
           (value - scale->from) / (scale->to - scale->from) * (scale->end - scale->start);
}

static inline double psk_scale_invert(const PskScale *scale, double position)
{
    return scale->from +
           (position - scale->start) / (scale->end - scale->start) * (scale->to - scale->from);
}

/* The least of 1, 2 or 5 times a power of ten that cuts `span` into at most `most` parts. */
double psk_choose_step(double span, double most);

typedef enum { PSK_UNIT_DAY, PSK_UNIT_MONTH, PSK_UNIT_YEAR } PskDateUnit;

/* The PskDates of about `most` ticks at most: days, Mondays, firsts of months or of years. */
GArray *psk_choose_dates(PskDate from, PskDate to, double most, PskDateUnit *unit);
