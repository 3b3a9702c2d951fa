/* Dates and times as files spell them.
 *
 * Nothing is guessed. Where a spelling can be read in several orders, such as 05/06/2020, every
 * reading is returned, and the caller settles the order from the rest of the column. The names of
 * months and zones are in data/words/dates.txt. */
#pragma once

#include <glib.h>

typedef enum { PSK_ORDER_DMY, PSK_ORDER_MDY, PSK_ORDER_YMD, PSK_N_ORDERS } PskDateOrder;

enum { PSK_EVERY_ORDER = (1 << PSK_N_ORDERS) - 1 };

typedef enum {
    PSK_BARE_DAY,   /* also midnight, which is how many programs write a day */
    PSK_LOCAL_TIME, /* a time of day without a zone */
    PSK_INSTANT,
} PskPrecision;

typedef struct {
    guint orders; /* a bit for each order in which it is a date; all, if it names its own */
    gint64 times[PSK_N_ORDERS]; /* Unix seconds */
    PskPrecision precision;
} PskTimestamp;

typedef struct PskCalendar PskCalendar;

/* `time_zone` is that of times that name none: "Europe/London", "+05:30", or NULL for UTC. */
PskCalendar *psk_calendar_new(const char *time_zone, GError **error);
void psk_calendar_free(PskCalendar *calendar);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskCalendar, psk_calendar_free)

/* PSK_ERROR_NOT_FOUND says that the date would be read if its zone were known. */
gboolean psk_calendar_read(const PskCalendar *calendar, const char *text, PskTimestamp *timestamp,
                           GError **error);

/* Whether the readings in `orders`, of which there must be one, all give one time. */
gboolean psk_timestamp_settle(const PskTimestamp *timestamp, guint orders, gint64 *time);
