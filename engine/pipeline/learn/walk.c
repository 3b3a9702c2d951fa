#include "pipeline/learn/walk.h"

#include "store/days.h"

static void walk_day(const PskDay *day, PskSightingFunc visit, gpointer user_data)
{
    for (guint i = 0; i < day->n_readings; i++) {
        const PskReading *reading = &day->readings[i];
        for (guint j = 0; j < reading->n_passages; j++) {
            const PskPassage *passage = &reading->passages[j];
            for (guint k = 0; k < passage->n_propositions; k++)
                visit(&(PskSighting){day->date, reading, passage, &passage->propositions[k]},
                      user_data);
        }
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
