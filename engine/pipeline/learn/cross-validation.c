#include "pipeline/learn/cross-validation.h"

#include "evaluate/events.h"
#include "pipeline/learn/labels.h"

void psk_validation_clear(PskValidation *validation)
{
    g_clear_pointer(&validation->report, psk_report_free);
}

static gboolean validate(const PskLabels *labels, PskMethod method, PskValidation *validation,
                         const PskTask *task, GError **error)
{
    g_autoptr(PskReport) report = psk_report_new();
    if (!psk_evaluate_events(report, labels, method, task, error))
        return FALSE;
    /* The first row of the ablations is the full model. */
    const PskTable *table = report->tables->pdata[0];
    for (guint i = 1; !g_str_equal(table->key, "ablations"); i++)
        table = report->tables->pdata[i];
    for (guint i = 0; i < PSK_N_HEADLINE_FIGURES; i++)
        validation->figures[i] = g_array_index(table->cells, PskCell, 1 + i).number;
    g_autoptr(GPtrArray) events =
        psk_labels_select(labels, PSK_LABEL_EVENT, method, PSK_PART_TRAINING);
    validation->n_events = events->len;
    validation->report = g_steal_pointer(&report);
    return TRUE;
}

gboolean psk_project_cross_validate(PskProject *project, PskMethod method, PskValidation *now,
                                    PskValidation *baseline, const PskTask *task, GError **error)
{
    g_autoptr(PskLabels) shipped = psk_labels_gather(&(PskLabelSources){0}, task, error);
    g_autoptr(PskLabels) all =
        shipped ? psk_labels_gather(&(PskLabelSources){.project = project}, task, error) : NULL;
    if (all && baseline && all->items->len > shipped->items->len)
        validate(shipped, method, baseline, task, NULL);
    return all && validate(all, method, now, task, error);
}

const GArray *psk_validation_get_curves(const PskValidation *validation, gboolean of_methods,
                                        gboolean diverse)
{
    g_autofree char *key =
        g_strconcat(of_methods ? "methods" : "ablations", diverse ? "-diverse" : "", NULL);
    const GPtrArray *sets = validation->report->curve_sets;
    for (guint i = 0; i < sets->len; i++)
        if (g_str_equal(((const PskCurveSet *)sets->pdata[i])->key, key))
            return ((const PskCurveSet *)sets->pdata[i])->curves;
    g_return_val_if_reached(NULL);
}
