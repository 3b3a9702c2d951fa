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

static int run(const CliCommand *command, char **argv)
{
    CliLabelOptions given = {0};
    char *folder = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &folder,
         "Where to write newsspike.weights and combined.weights", "DIR"},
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
    if (!labels || !train(labels, given.method, folder, &task, &error))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_train_command = {"train", "-o DIR", "Learn the weights from labels", run};
