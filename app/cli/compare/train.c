/* The labels and the weights of `compare`. */
#include "../cli.h"
#include "../learn/learn.h"
#include "options.h"
#include "pipeline/text/compare.h"

static int run_label(const CliCommand *command, char **argv)
{
    g_autofree char *lexicon = NULL;
    const GOptionEntry options[] = {CLI_COMPARE_LEXICON_OPTION(lexicon), G_OPTION_ENTRY_NULL};
    g_auto(GStrv) paths = cli_parse(command, argv, options, NULL, 1, 1);
    if (!paths)
        return CLI_WRONG_USAGE;
    PskTask task = cli_task();
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) labels = psk_label_comparisons(paths[0], lexicon, &task, &error);
    if (!labels)
        return cli_fail(error);
    cli_clear_progress();
    cli_write_output(labels);
    return CLI_SUCCESS;
}

static int run_train(const CliCommand *command, char **argv)
{
    g_autofree char *folder = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &folder,
         "Where to write " PSK_COMPARE_WEIGHTS_FILE, "DIR"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) labels = cli_parse(command, argv, options, NULL, 0, 1);
    if (!labels)
        return CLI_WRONG_USAGE;
    if (!folder)
        return cli_wrong_usage(command, "name the folder for the weights with -o");
    g_autoptr(GError) error = NULL;
    g_autofree char *weights = psk_train_comparisons(labels[0], &error);
    g_autofree char *path = g_build_filename(folder, PSK_COMPARE_WEIGHTS_FILE, NULL);
    if (!weights || !cli_make_folder(folder, &error) ||
        !g_file_set_contents(path, weights, -1, &error))
        return cli_fail(error);
    cli_say("Wrote %s.", path);
    return CLI_SUCCESS;
}

const CliCommand cli_label_compare_command = {
    "label compare", "FILE", "Turn labelled pairs of texts into labels for compare", run_label};
const CliCommand cli_train_compare_command = {
    "train compare", "-o DIR [LABELS]", "Learn the weights of compare from labels", run_train};
