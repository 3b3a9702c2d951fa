/* How the evaluating commands give their report. */
#pragma once

#include "pipeline/learn/assess.h"

typedef struct {
    gboolean json;
    char *curves; /* a folder */
} CliReportOptions;

/* clang-format off */
#define CLI_JSON_OPTION(given) \
    {"json", 0, 0, G_OPTION_ARG_NONE, &(given).json, "Print JSON, with the points of any curves"}
#define CLI_CURVES_OPTION(given) \
    {"curves", 0, 0, G_OPTION_ARG_FILENAME, &(given).curves, "Save the curves as SVG and PNG", "DIR"}
/* clang-format on */

/* Returns the exit status. */
int cli_give_report(const PskReport *report, const CliReportOptions *given);
