/* The days and the outlet that a look-up is limited to. */
#pragma once

#include "base/date.h"

/* Zeros, or a NULL pointer, set no limit. */
typedef struct {
    PskDate from;
    PskDate to;                /* the last day that counts */
    const char *outlet;        /* in any spelling; one that the project lacks is an error */
    gboolean has_from, has_to; /* needed only for 1970-01-01, which is day 0 */
} PskScope;

static inline gboolean psk_scope_has_day(PskScope scope, PskDate day)
{
    return (!(scope.from || scope.has_from) || day >= scope.from) &&
           (!(scope.to || scope.has_to) || day <= scope.to);
}

/* A scope with both ends set and its outlet as a key, or 0 for all. */
typedef struct {
    PskDate from;
    PskDate to;
    guint64 outlet;
} PskBounds;

static inline gboolean psk_bounds_hold(const PskBounds *bounds, PskDate day)
{
    return bounds->from <= day && day <= bounds->to;
}
