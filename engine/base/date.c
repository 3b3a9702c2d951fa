#include "base/date.h"

#include "base/error.h"

PskDate psk_date_from_time(gint64 time)
{
    return time / PSK_SECONDS_PER_DAY - (time % PSK_SECONDS_PER_DAY < 0);
}

PskDateText psk_time_format(gint64 time)
{
    PskDateText result = {""};
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(time);
    if (moment) {
        int year, month, day;
        g_date_time_get_ymd(moment, &year, &month, &day);
        g_snprintf(result.text, sizeof result.text, "%04d-%02d-%02dT%02d:%02d:%02dZ", year, month,
                   day, g_date_time_get_hour(moment), g_date_time_get_minute(moment),
                   g_date_time_get_second(moment));
    }
    return result;
}

PskDateText psk_date_format(PskDate date)
{
    /* A release writes a few hundred days a million times. */
    static _Thread_local struct {
        PskDate date;
        PskDateText words;
    } recent[256];
    guint place = (guint)date % G_N_ELEMENTS(recent);
    PskDateText *words = &recent[place].words;
    if (recent[place].date != date || !*words->text) {
        recent[place].date = date;
        *words = psk_time_format((gint64)date * PSK_SECONDS_PER_DAY);
        words->text[strcspn(words->text, "T")] = '\0';
    }
    return *words;
}

gboolean psk_date_parse(const char *text, PskDate *date, GError **error)
{
    g_autofree char *midnight = g_strconcat(text, "T00:00:00Z", NULL);
    g_autoptr(GDateTime) moment = g_date_time_new_from_iso8601(midnight, NULL);
    if (!moment)
        return psk_fail(error, PSK_ERROR_INPUT, "\"%s\" is not a day: write it as 2020-05-15",
                        text);
    *date = psk_date_from_time(g_date_time_to_unix(moment));
    return TRUE;
}
