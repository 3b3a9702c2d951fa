#include "pipeline/mine/publish.h"

enum { ROWS_A_REPORT = 4096 };

gboolean psk_publish(PskGeneration *generation, const GPtrArray *pairs, const GPtrArray *clusters,
                     const PskTask *task, PskMineReport *report, GError **error)
{
    for (guint i = 0; i < pairs->len; i++) {
        const PskPair *pair = pairs->pdata[i];
        if ((i % ROWS_A_REPORT == 0 && !psk_task_report(task, "Saving", i, pairs->len, error)) ||
            !psk_generation_add_pair(generation, pair, error))
            return FALSE;
        report->n_diverse_pairs += pair->diverse != FALSE;
    }
    for (guint i = 0; i < clusters->len; i++)
        if (!psk_generation_add_cluster(generation, clusters->pdata[i], error))
            return FALSE;
    report->n_pairs = pairs->len;
    report->n_clusters = clusters->len;
    return psk_task_check(task, error);
}
