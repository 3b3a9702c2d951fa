#include "pipeline/mine/walk.h"

#include "store/days.h"

static void walk_day(const PskDay *day, PskSightingFunc visit, gpointer user_data)
{
    PskDayCursor cursor = {day};
    for (const PskProposition *proposition; (proposition = psk_day_next_proposition(&cursor));) {
        const PskReading *reading = &day->readings[cursor.reading];
        visit(&(PskSighting){reading, &reading->passages[cursor.passage], proposition}, user_data);
    }
}

gboolean psk_walk_propositions(PskStore *store, PskSightingFunc visit, gpointer user_data,
                               const PskTask *task, GError **error)
{
    g_autoptr(GArray) days = psk_store_list_days(store, error);
    for (guint i = 0; days && i < days->len; i++) {
        g_autoptr(PskDay) day =
            psk_store_load_day(store, g_array_index(days, PskDayStamp, i).date, error);
        if (!day || !psk_task_report(task, "Reading propositions", i, days->len, error))
            return FALSE;
        walk_day(day, visit, user_data);
    }
    return days != NULL;
}
