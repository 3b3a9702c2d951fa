#include "document/update.h"

#include "pipeline/intake/collect.h"
#include "pipeline/intake/import.h"
#include "pipeline/mine/mine.h"

#include <glib/gi18n.h>

static char *keep_option(PskErrand *errand, const char *text)
{
    return text && *text ? psk_arena_string(errand->arena, text, -1) : NULL;
}

PskErrand *psk_update_new_errand(const PskErrandKind *kind, gpointer owner, const PskUpdate *update)
{
    PskErrand *errand = psk_errand_new(kind, owner);
    PskUpdate *copy = memcpy(errand->data, update, sizeof *update);
    copy->paths =
        psk_errand_keep(errand, g_strdupv((char **)update->paths), (GDestroyNotify)g_strfreev);
    copy->feed_list = keep_option(errand, update->feed_list);
    for (PskField field = 0; field < PSK_N_FIELDS; field++)
        copy->options.field_names[field] = keep_option(errand, update->options.field_names[field]);
    copy->options.outlet = keep_option(errand, update->options.outlet);
    copy->options.encoding = keep_option(errand, update->options.encoding);
    copy->options.date_order = keep_option(errand, update->options.date_order);
    copy->options.time_zone = keep_option(errand, update->options.time_zone);
    return errand;
}

static gboolean import_files(PskErrand *errand, guint64 *n_new, GError **error)
{
    const PskUpdate *update = errand->data;
    PskImportReport report = {0};
    gboolean ok =
        psk_import(errand->project, update->paths, &update->options, errand->task, &report, error);
    *n_new = report.n_new;
    return ok;
}

static gboolean collect_news(PskErrand *errand, guint64 *n_new, GError **error)
{
    const PskUpdate *update = errand->data;
    g_auto(GStrv) feeds = psk_collect_list_feeds(update->feed_list, (const char *[]){NULL}, error);
    g_auto(PskCollectReport) report = {0};
    if (!feeds || !psk_collect(errand->project, (const char *const *)feeds, &PSK_COLLECT_DEFAULTS,
                               errand->task, &report, error))
        return FALSE;
    *n_new = report.n_new;
    for (guint i = 0; i < report.failures->len; i++)
        psk_task_notice(errand->task, "%s", (const char *)report.failures->pdata[i]);
    return report.failures->len < g_strv_length(feeds) ||
           psk_fail(error, PSK_ERROR_FAILED, "%s",
                    _("No feed could be read. Check the network and the feed list."));
}

static const char *describe_weights(PskWeightsUse use)
{
    if (use.origin == PSK_WEIGHTS_FROM_FILE)
        return use.n_labels > 0 ? _("The weights that you chose were used, not your labels.")
                                : _("The weights that you chose were used.");
    if (use.n_labels_used > 0)
        return _("Your labels were used.");
    return use.n_labels > 0 ? _("The shipped weights were used, not your labels.") : NULL;
}

static gboolean mine(PskErrand *errand, GString *outcome, GError **error)
{
    PskUpdate *update = errand->data;
    PskMineOptions options = {update->method, .weights.others = update->weights};
    PskMineReport report;
    if (!psk_mine(errand->project, &options, errand->task, &report, error))
        return FALSE;
    update->is_mined = TRUE;
    guint n_pairs = report.n_pairs;
    g_string_append_printf(outcome, ngettext("%'u pair mined.", "%'u pairs mined.", n_pairs),
                           n_pairs);
    const char *of_events = describe_weights(report.event_weights);
    const char *weights = of_events ? of_events : describe_weights(report.pair_weights);
    if (weights)
        g_string_append_printf(outcome, " %s", weights);
    return TRUE;
}

gboolean psk_update_work(PskErrand *errand, GError **error)
{
    PskUpdate *update = errand->data;
    g_autoptr(GString) outcome = g_string_new(NULL);
    gboolean is_read = TRUE;
    guint64 n_new = 0;
    if (update->paths || update->collects) {
        is_read = (update->paths ? import_files : collect_news)(errand, &n_new, error);
        g_string_printf(outcome, ngettext("%'u new article.", "%'u new articles.", n_new),
                        (guint)n_new);
        g_string_append_c(outcome, ' ');
    }
    if (!is_read && (n_new == 0 || !psk_task_check(errand->task, NULL)))
        return FALSE;
    gboolean is_mined = mine(errand, outcome, is_read ? error : NULL);
    update->outcome = psk_arena_string(errand->arena, outcome->str, -1);
    return is_read && is_mined;
}
