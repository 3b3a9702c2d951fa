#include "pipeline/update.h"

#include "pipeline/intake/collect.h"

#include <glib/gi18n.h>

PskUpdate *psk_update_new(void)
{
    return g_atomic_rc_box_new0(PskUpdate);
}

static void clear(gpointer data)
{
    PskUpdate *update = data;
    g_strfreev(update->paths);
    psk_import_options_clear(&update->import);
    g_free(update->feed_list);
}

void psk_update_unref(PskUpdate *update)
{
    g_atomic_rc_box_release_full(update, clear);
}

static gboolean collect(PskProject *project, const char *feed_list, const PskTask *task,
                        PskImportReport *counts, GError **error)
{
    g_auto(GStrv) feeds = psk_collect_list_feeds(feed_list, (const char *[]){NULL}, error);
    g_auto(PskCollectReport) report = {0};
    if (!feeds || !psk_collect(project, (const char *const *)feeds, &PSK_COLLECT_DEFAULTS, task,
                               &report, error))
        return FALSE;
    *counts = (PskImportReport){.n_new = report.n_new, .n_skipped = report.n_skipped};
    for (guint i = 0; i < report.failures->len; i++)
        psk_task_notice(task, "%s", (const char *)report.failures->pdata[i]);
    return report.failures->len < g_strv_length(feeds) ||
           psk_fail(error, PSK_ERROR_FAILED,
                    N_("No feed could be read. Check the network and the feed list."));
}

gboolean psk_update_run(PskProject *project, const PskUpdate *update, const PskTask *task,
                        PskUpdateReport *report, GError **error)
{
    PskImportReport counts = {0};
    gboolean is_read = update->paths ? psk_import(project, (const char *const *)update->paths,
                                                  &update->import, task, &counts, error)
                                     : !update->collects || collect(project, update->feed_list,
                                                                    task, &counts, error);
    *report = (PskUpdateReport){counts.n_new, counts.n_skipped};
    if (is_read || (counts.n_new > 0 && psk_task_check(task, NULL)))
        report->is_mined =
            psk_mine(project, &update->mine, task, &report->mine, is_read ? error : NULL);
    return is_read && report->is_mined;
}
