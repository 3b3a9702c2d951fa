#include "labelling/assessment.h"

#include "evaluate/events.h"
#include "pipeline/learn/labels.h"

static guint count_events(const PskLabels *labels, PskMethod method)
{
    g_autoptr(GPtrArray) events =
        psk_labels_select(labels, PSK_LABEL_EVENT, method.as_published, PSK_PART_TRAINING);
    return events->len;
}

static PskReport *evaluate(PskErrand *errand, const PskLabels *labels, GError **error)
{
    PskReport *report = psk_errand_keep(errand, psk_report_new(), (GDestroyNotify)psk_report_free);
    gboolean ok =
        psk_evaluate_events(report, labels, errand->method.as_published, errand->task, error);
    return ok ? report : NULL;
}

gboolean psk_assessment_work(PskErrand *errand, GError **error)
{
    PskAssessment *assessment = errand->data;
    g_autoptr(PskLabels) labels = psk_labels_gather(&(PskLabelSources){0}, errand->task, error);
    g_autoptr(PskLabels) all =
        labels
            ? psk_labels_gather(&(PskLabelSources){.project = errand->project}, errand->task, error)
            : NULL;
    if (!all)
        return FALSE;
    assessment->n_events = count_events(all, errand->method);
    if (assessment->needs_baseline && all->items->len > labels->items->len)
        assessment->baseline = evaluate(errand, labels, NULL);
    assessment->report = evaluate(errand, all, error);
    return assessment->report != NULL;
}

PskShare psk_report_get_headline_figure(const PskReport *report, guint index)
{
    for (guint i = 0; i < report->tables->len; i++) {
        const PskTable *table = report->tables->pdata[i];
        if (!g_str_equal(table->key, "events"))
            continue;
        for (guint at = 0; at < table->cells->len; at += table->n_columns) {
            const PskCell *row = &g_array_index(table->cells, PskCell, at);
            if (g_str_equal(row->text, psk_method_get_name(PSK_METHOD_NEWSSPIKE)))
                return row[1 + index].number;
        }
    }
    g_return_val_if_reached(psk_share_of(0, 0));
}

const PskCurveSet *psk_report_find_curves(const PskReport *report, const char *key)
{
    for (guint i = 0; i < report->curve_sets->len; i++)
        if (g_str_equal(((const PskCurveSet *)report->curve_sets->pdata[i])->key, key))
            return report->curve_sets->pdata[i];
    g_return_val_if_reached(NULL);
}
