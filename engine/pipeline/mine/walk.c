#include "pipeline/mine/walk.h"

#include "store/days.h"
#include "store/open.h"

gboolean psk_walk_propositions(PskStore *store, PskPropositionFunc visit, gpointer user_data,
                               const PskTask *task, GError **error)
{
    g_autoptr(GArray) days = psk_store_list_days(store, error);
    for (guint i = 0; days && i < days->len; i++) {
        g_autoptr(PskDay) day =
            psk_store_load_day(store, g_array_index(days, PskDayStamp, i).date, error);
        if (!day || !psk_task_report(task, "Reading propositions", i, days->len, error))
            return FALSE;
        for (guint p = 0; p < day->propositions->len; p++)
            visit(day->propositions->pdata[p], user_data);
    }
    return days != NULL;
}

PskStore *psk_open_background(const char *path, GError **error)
{
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_READ, error);
    g_autoptr(GArray) days = store ? psk_store_list_days(store, error) : NULL;
    if (days && days->len == 0)
        psk_fail(error, PSK_ERROR_INPUT,
                 "%s has no parsed articles to draw on: mine it once, by any method", path);
    return days && days->len > 0 ? g_steal_pointer(&store) : NULL;
}
