/* Days and times. A day is a UTC day. */
#pragma once

#include <glib.h>

/* Days since 1970-01-01. */
typedef gint32 PskDate;

enum { PSK_SECONDS_PER_DAY = 86400 };

typedef struct {
    char text[24];
} PskDateText;

/* `time` is in Unix seconds. */
PskDate psk_date_from_time(gint64 time);

/* 2020-05-15. Years run from 1 to 9999; any other gives "". */
PskDateText psk_date_format(PskDate date);

/* 2020-05-15T10:56:35Z */
PskDateText psk_time_format(gint64 time);

/* Reads what psk_date_format() writes. */
gboolean psk_date_parse(const char *text, PskDate *date, GError **error);
