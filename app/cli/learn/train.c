#include "../cli.h"
#include "learn.h"

#include "pipeline/learn/train.h"

static gboolean save(const char *folder, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!cli_make_folder(folder, error) || !g_file_set_contents(path, text, -1, error))
        return FALSE;
    cli_say("Wrote %s.", path);
    return TRUE;
}

static gboolean train(const PskLabels *labels, PskMethod method, const char *folder,
                      const PskTask *task, GError **error)
{
    g_autoptr(PskWeights) weights = NULL;
    g_autoptr(PskForest) forest = NULL;
    const char *name =
        psk_method_labels_pairs(method) ? "newsspike.weights" : "as-published.weights";
    return psk_train_all(labels, method, &weights, &forest, task, error) &&
           (!weights || save(folder, name, psk_weights_get_text(weights), error)) &&
           (!forest || save(folder, "combined.weights", forest->text, error));
}

static gboolean train_rules(gboolean with_shipped, char **paths, const char *folder,
                            const PskTask *task, GError **error)
{
    g_auto(PskRuleModel) model = {0};
    gboolean ok = psk_train_rules(with_shipped, paths, &model, task, error);
    for (guint relation = 0; ok && relation < PSK_N_RELATIONS; relation++) {
        g_autofree char *name = psk_rule_model_dup_file_name(relation);
        ok = save(folder, name, model.forests[relation]->text, error);
    }
    return ok;
}

static int run(const CliCommand *command, char **argv)
{
    CliLabelOptions given = {0};
    char *folder = NULL;
    GStrv rule_labels = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, "Where to write the files of weights",
         "DIR"},
        {"rule-labels", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rule_labels,
         "Add a file of rule labels", "FILE"},
        CLI_LABEL_OPTIONS(given),
        {NULL},
    };
    PskTask task = cli_task();
    g_auto(GStrv) rest = cli_parse(command, argv, options, &task, 0, 0);
    if (!rest)
        return CLI_WRONG_USAGE;
    if (!folder)
        return cli_wrong_usage(command, "name the folder for the weights with -o");
    g_autoptr(GError) error = NULL;
    g_autoptr(PskLabels) labels = cli_gather_labels(&given, &task, &error);
    gboolean has_rules =
        rule_labels || (!given.sources.without_shipped && psk_method_labels_pairs(given.method));
    gboolean has_only_rules = labels && rule_labels && labels->items->len == 0;
    if (!labels || (!has_only_rules && !train(labels, given.method, folder, &task, &error)) ||
        (has_rules &&
         !train_rules(!given.sources.without_shipped, rule_labels, folder, &task, &error)))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_train_command = {"train", "-o DIR", "Learn the weights from labels", run};
