/* What the commands that label, train and evaluate share. */
#pragma once

#include "cli.h"
#include "pipeline/learn/labels.h"

/* The options that say which labels to use. */
typedef struct {
    PskLabelSources sources;
    char *project;
    PskMethod method; /* whose events count; it has no name */
} CliLabelOptions;

/* clang-format off */
#define CLI_LABEL_OPTIONS(given) \
    {"labels", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(given).sources.paths, "Add a label file", "FILE"}, \
    {"project", 0, 0, G_OPTION_ARG_FILENAME, &(given).project, "Add a project's labels", "PROJECT"}, \
    {"no-shipped", 0, 0, G_OPTION_ARG_NONE, &(given).sources.without_shipped, "Leave out the shipped labels"}, \
    CLI_PUBLISHED_OPTION((given).method, "Use the events that were drawn with --as-published")
/* clang-format on */

PskLabels *cli_gather_labels(const CliLabelOptions *given, const PskTask *task, GError **error);

gboolean cli_make_folder(const char *path, GError **error);
