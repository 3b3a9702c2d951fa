#include "report.h"

#include "../cli.h"
#include "learn.h"

#include "draw/curve-plot.h"
#include "draw/paint.h"

#include <stdio.h>

static PskScene *draw_curve_set(const PskCurveSet *set)
{
    double end = set->of_shares ? 1 : 0;
    PskCurvePlot plot = {(const PskCurve *)set->curves->data,
                         set->curves->len,
                         {set->x_label, 0, end},
                         {set->y_label, 0, end}};
    return psk_draw_curves(&plot, &(PskCanvas){640, 420});
}

static gboolean save_curves(const PskReport *report, const char *folder, GError **error)
{
    static const char *const endings[] = {"svg", "png"};
    for (guint i = 0; i < report->curve_sets->len; i++) {
        const PskCurveSet *set = report->curve_sets->pdata[i];
        g_autoptr(PskScene) scene = draw_curve_set(set);
        for (gsize j = 0; j < G_N_ELEMENTS(endings); j++) {
            g_autofree char *path = g_strdup_printf("%s/%s.%s", folder, set->key, endings[j]);
            if (!psk_scene_save(scene, path, PSK_THEME_LIGHT, error))
                return FALSE;
        }
    }
    cli_say("Plots written to %s: %u.", folder, report->curve_sets->len);
    return TRUE;
}

int cli_give_report(const PskReport *report, const CliReportOptions *given)
{
    g_autofree char *text =
        given->json ? psk_report_format_json(report) : psk_report_format_text(report);
    cli_clear_progress();
    fputs(text, stdout);
    g_autoptr(GError) error = NULL;
    if (given->curves &&
        (!cli_make_folder(given->curves, &error) || !save_curves(report, given->curves, &error)))
        return cli_fail(error);
    return CLI_SUCCESS;
}
