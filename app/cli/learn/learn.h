/* What the commands that label, train and evaluate share. */
#pragma once

#include "pipeline/learn/labels.h"

/* The options that say which labels to use. */
typedef struct {
    GStrv paths;
    char *project;
    gboolean without_shipped;
    gboolean as_published;
} CliLabelOptions;

/* clang-format off */
#define CLI_LABEL_OPTIONS(given) \
    {"labels", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(given).paths, "Add a label file", "FILE"}, \
    {"project", 0, 0, G_OPTION_ARG_FILENAME, &(given).project, "Add a project's labels", "PROJECT"}, \
    {"no-shipped", 0, 0, G_OPTION_ARG_NONE, &(given).without_shipped, "Leave out the shipped labels"}, \
    {"as-published", 0, 0, G_OPTION_ARG_NONE, &(given).as_published, "Use the events that were drawn with --as-published"}
/* clang-format on */

void cli_label_options_clear(CliLabelOptions *given);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliLabelOptions, cli_label_options_clear)

PskLabels *cli_gather_labels(const CliLabelOptions *given, const PskTask *task, GError **error);

gboolean cli_make_folder(const char *path, GError **error);
