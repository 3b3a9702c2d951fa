#include "../cli.h"
#include "learn.h"

#include "pipeline/learn/train.h"

static gboolean has_labels(const PskLabels *labels, PskLabelKind kind, gboolean as_published)
{
    g_autoptr(GPtrArray) usable = psk_labels_select(labels, kind, as_published, PSK_PART_TRAINING);
    return usable->len > 0;
}

static gboolean save(const char *folder, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!cli_make_folder(folder, error) || !g_file_set_contents(path, text, -1, error))
        return FALSE;
    cli_say("Wrote %s.", path);
    return TRUE;
}

/* Nothing is written until all has been trained. */
static gboolean train(const PskLabels *labels, gboolean as_published, const char *folder,
                      const PskTask *task, GError **error)
{
    gboolean has_events = has_labels(labels, PSK_LABEL_EVENT, as_published);
    gboolean has_pairs = !as_published && has_labels(labels, PSK_LABEL_PAIR, FALSE);
    if (!has_events && !has_pairs)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "there are no labels to train on: see \"paraspike label --help\"");
    g_autoptr(PskWeights) weights =
        has_events ? psk_train_events(labels, as_published, TRUE, task, error) : NULL;
    if (has_events && !weights)
        return FALSE;
    g_autoptr(PskForest) forest = has_pairs ? psk_train_pairs(labels, task, error) : NULL;
    if (has_pairs && !forest)
        return FALSE;
    const char *name = as_published ? "as-published.weights" : "newsspike.weights";
    return (!weights || save(folder, name, psk_weights_get_text(weights), error)) &&
           (!forest || save(folder, "combined.weights", forest->text, error));
}

static int run(const CliCommand *command, char **argv)
{
    g_auto(CliLabelOptions) given = {0};
    g_autofree char *folder = NULL;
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
    if (!labels || !train(labels, given.as_published, folder, &task, &error))
        return cli_fail(error);
    return CLI_SUCCESS;
}

const CliCommand cli_train_command = {"train", "-o DIR", "Learn the weights from labels", run};
