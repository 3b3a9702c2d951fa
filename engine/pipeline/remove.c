#include "pipeline/remove.h"

#include "store/articles.h"
#include "store/removal.h"

gboolean psk_remove(PskProject *project, const PskRemoveOptions *options, const PskTask *task,
                    PskRemoveReport *report, GError **error)
{
    g_return_val_if_fail(options->ids || options->outlet || options->from || options->to, FALSE);
    PskStore *store = psk_project_get_store(project);
    PskSelection selection = {options->ids, 0, options->from ? *options->from : G_MININT32,
                              options->to ? *options->to : G_MAXINT32};
    return psk_store_finish_removal(store, task, error) &&
           (!options->outlet ||
            psk_store_find_outlet(store, options->outlet, &selection.outlet, error)) &&
           psk_store_remove_articles(store, &selection, task, &report->n_articles,
                                     &report->n_labels, error);
}
