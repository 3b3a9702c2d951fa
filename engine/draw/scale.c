#include "draw/scale.h"

#include <math.h>

GDate psk_date_split(PskDate date)
{
    GDate day;
    g_date_clear(&day, 1);
    g_date_set_julian(&day, CLAMP(date, PSK_FIRST_DATE, PSK_LAST_DATE) - PSK_FIRST_DATE + 1);
    return day;
}

enum { DAYS_PER_WEEK = 7, MONTHS_PER_YEAR = 12, FIRST_MONDAY = 4 };
#define DAYS_PER_MONTH 30.4

double psk_choose_step(double span, double most)
{
    double least = span / MAX(most, 1);
    if (!(least > 0) || !isfinite(least))
        return 1;
    double power = 1;
    while (power > least)
        power /= 10;
    while (power * 10 <= least)
        power *= 10;
    static const double factors[] = {1, 2, 5};
    for (guint i = 0; i < G_N_ELEMENTS(factors); i++)
        if (factors[i] * power >= least * (1 - 1e-9))
            return factors[i] * power;
    return 10 * power;
}

/* Steps count from a fixed Monday, so that ticks keep their days while the window is panned. */
static void add_days(GArray *dates, PskDate from, PskDate to, int step)
{
    int past = ((from - FIRST_MONDAY) % step + step) % step;
    for (PskDate date = from + (step - past) % step; date <= to; date += step)
        g_array_append_val(dates, date);
}

static void add_months(GArray *dates, PskDate from, PskDate to, int step)
{
    GDate day = psk_date_split(from);
    for (PskDate date = from - g_date_get_day(&day) + 1; date <= to;) {
        day = psk_date_split(date);
        int month = g_date_get_year(&day) * MONTHS_PER_YEAR + (int)g_date_get_month(&day) - 1;
        if (date >= from && month % step == 0)
            g_array_append_val(dates, date);
        date += g_date_get_days_in_month(g_date_get_month(&day), g_date_get_year(&day));
    }
}

GArray *psk_choose_dates(PskDate from, PskDate to, double most, PskDateUnit *unit)
{
    static const int day_steps[] = {1, 2, DAYS_PER_WEEK, 2 * DAYS_PER_WEEK};
    static const int month_steps[] = {1, 2, 3, 6};
    GArray *dates = g_array_new(FALSE, FALSE, sizeof(PskDate));
    from = MAX(from, PSK_FIRST_DATE);
    to = MIN(to, PSK_LAST_DATE);
    double least = (to - from + 1) / MAX(most, 1);
    *unit = PSK_UNIT_DAY;
    for (guint i = 0; i < G_N_ELEMENTS(day_steps); i++)
        if (day_steps[i] >= least) {
            add_days(dates, from, to, day_steps[i]);
            return dates;
        }
    *unit = PSK_UNIT_MONTH;
    for (guint i = 0; i < G_N_ELEMENTS(month_steps); i++)
        if (month_steps[i] * DAYS_PER_MONTH >= least) {
            add_months(dates, from, to, month_steps[i]);
            return dates;
        }
    *unit = PSK_UNIT_YEAR;
    double years = psk_choose_step(least / DAYS_PER_MONTH / MONTHS_PER_YEAR, 1);
    add_months(dates, from, to, (int)MAX(years, 1) * MONTHS_PER_YEAR);
    return dates;
}
